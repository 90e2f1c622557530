//! What a match says and offers in a game with a distant friend.

use bevy::prelude::default;

use crate::{
    model::{
        Colour, FriendLink, Record, Route,
        save::{SaveData, Score, StaleLink, Tally},
    },
    play::{Intent, SaveEdit, Table},
    view::{
        page::{Button, sentences},
        screens::friends,
        shared::parts::{copy_link, next_move, previous_move},
        shell::{Host, Links, Navigate, Request},
        style::{Icon, Words},
        table::{HudContent, moves},
    },
};

/// The headline and the sentence under it, while the next move is the friend's.
pub fn status(words: &Words, record: &Record, data: &SaveData, host: &Host) -> (String, String) {
    let id = match (data.unsent.contains(&record.id), record.game.moves().is_empty()) {
        (true, true) => "send-rematch",
        (true, false) => "send-now",
        (false, _) => "awaiting-friend",
    };
    let detail = match host.links {
        _ if data.is_changeable(record) => "change-move",
        Links::Pasted if id == "awaiting-friend" => "awaiting-paste",
        Links::Shared if id == "awaiting-friend" => "awaiting-share",
        _ => id,
    };
    (words.get(&format!("{id}-headline")), words.get(&format!("{detail}-detail")))
}

/// Why the link that opened the game did nothing.
pub fn stale_link(words: &Words, stale: StaleLink) -> String {
    words.get(match stale {
        StaleLink::Older => "link-older",
        StaleLink::Own => "link-own",
        StaleLink::Repeated => "link-repeated",
        StaleLink::Rematch => "link-rematch",
        StaleLink::Contradicting => "link-contradicting",
    })
}

/// The words before the link. They do not give a result away.
fn message(words: &Words, record: &Record, host: &Host) -> String {
    let stage = match (record.game.position().outcome(), record.game.moves().len()) {
        (Some(_), _) => "last",
        (_, 0..=1) if FriendLink::of(record).is_rematch() => "rematch",
        (_, 0..=1) => "first",
        _ => "next",
    };
    let title = format!("{} · {}", words.get("title"), FriendLink::of(record).pair().name());
    let news = words.with("friend-message", [("title", title.into()), ("stage", stage.into())]);
    if host.has_site { news } else { sentences(&news, &words.get("friend-paste-it")) }
}

pub fn send_button(words: &Words, record: &Record, host: &Host) -> Button {
    let is_offer = record.game.moves().is_empty() && record.is_friends_turn();
    let (message, link) = (message(words, record, host), FriendLink::of(record).to_string());
    let label = words.get(if is_offer { "send-rematch" } else { "send-move" });
    Button::new("send-move", label, Request::Send { game: record.id, message, link })
}

/// The buttons until the end has been shown.
pub fn buttons(
    words: &Words,
    record: &Record,
    is_at_rest: bool,
    data: &SaveData,
    host: &Host,
) -> Vec<Button> {
    let can_look_back = is_at_rest && !record.game.moves().is_empty();
    let look_back = Button::new("previous-move", words.get("earlier-moves"), Intent::LookBack(1));
    let look_back = look_back.with_icon(Icon::Clock).enabled_if(can_look_back);
    let (send, label) = (
        send_button(words, record, host),
        if record.is_friends_turn() { "paste-reply" } else { "paste-link" },
    );
    let paste = Button::new("paste-link", words.get(label), Request::Paste);
    let others = match (unsent_buttons(words, record, data, host), next_game_button(words, record, data)) {
        (Some(buttons), _) => buttons.map(|button| button.enabled_if(is_at_rest)).into(),
        _ if !record.is_friends_turn() => vec![paste, send.enabled_if(false)],
        (None, Some(next)) => vec![send.with_icon(Icon::Send), paste, next.primary()],
        (None, None) => {
            vec![paste.primary(), Button::new("send-move", words.get("send-again"), send.control.action)]
        }
    };
    [vec![look_back], others].concat()
}

/// The buttons while the player's last move has yet to be sent.
pub fn unsent_buttons(words: &Words, record: &Record, data: &SaveData, host: &Host) -> Option<[Button; 2]> {
    let other = if data.is_changeable(record) {
        Button::named(words, "change-move", SaveEdit::ChangeMove(record.id))
    } else {
        // The link may have left by a way that the game cannot see, such as the address bar.
        Button::named(words, "mark-sent", SaveEdit::NoteSent(record.id))
    };
    data.unsent.contains(&record.id).then(|| [other, send_button(words, record, host).primary()])
}

/// Opens the other game that has waited longest for the player.
pub fn next_game_button(words: &Words, record: &Record, data: &SaveData) -> Option<Button> {
    let next = data.games().filter(|other| other.id != record.id && data.waits_for_player(other)).last()?;
    let mut button =
        Button::new("next-friend", words.get("next-game"), Navigate::Replace(Route::Game(next.id.number)));
    button.control.label = sentences(&button.control.label, &words.game_name(next));
    Some(button)
}

/// The header's icon for a finished game's last link, once that is not waiting to be sent.
pub fn last_link_button(words: &Words, record: &Record, data: &SaveData, host: &Host) -> Option<Button> {
    match record.is_friends_turn() {
        _ if data.unsent.contains(&record.id) => None,
        true => Some(send_button(words, record, host).with_icon(Icon::Send)),
        false => Some(copy_link(words, Some(FriendLink::of(record).to_string()))),
    }
}

fn step_back(words: &Words, record: &Record, behind: usize) -> Button {
    previous_move(words, (behind < record.game.moves().len()).then_some(Intent::LookBack(behind + 1)))
}

/// The status and buttons while the player looks `behind` moves back. No verdict is shown, since the game is
/// still being played.
pub fn look_back(words: &Words, table: &Table, behind: usize) -> HudContent {
    let (shown, total) = (Record { game: table.shown(), ..table.record }, table.record.game.moves().len());
    let last = shown
        .game
        .moves()
        .last()
        .map(|&mv| moves::played(words, &shown, shown.game.position().mover().other(), mv));
    let detail =
        last.map(|(played, slide)| sentences(&played, &slide.unwrap_or_default())).unwrap_or_default();
    let headline =
        words.with("look-back", [("number", shown.game.moves().len().into()), ("total", total.into())]);
    let previous = step_back(words, &table.record, behind);
    HudContent {
        status: Some((headline, detail)),
        focus: Some(previous.control.id.clone()),
        footer: vec![
            previous,
            Button::named(words, "back-to-game", Intent::LookBack(0)).primary(),
            next_move(words, Some(Intent::LookBack(behind - 1))),
        ],
        ..default()
    }
}

/// The score against this friend, for the players' cards. It includes this game only once its result
/// `is_shown`.
pub fn score(record: &Record, is_shown: bool, data: &SaveData) -> Option<Score> {
    let mut tally = friends::score(record, data)?;
    if !is_shown && let Some(outcome) = record.game.position().outcome() {
        tally.remove(record.result_of(outcome));
    }
    let Tally { wins, draws, losses } = tally;
    let is_orange = record.starter.colour_of(record.player) == Colour::Orange;
    let (orange, blue) = if is_orange { (wins, losses) } else { (losses, wins) };
    Some(Score { orange, blue, draws, ..Score::default() }).filter(|score| score.games() > 0)
}

pub fn remove_button(words: &Words, record: &Record) -> Button {
    Button::named(words, "remove-game", Navigate::To(Route::Remove(record.id.number))).with_icon(Icon::Bin)
}
