//! What a match says and offers in a game with a distant friend.

use crate::{
    engine::Outcome,
    model::{
        Colour, FriendLink, Record, Route,
        save::{SaveData, Score, StaleLink, Tally},
    },
    play::{Intent, Table},
    view::{
        page::{Block, Button, Page, Phase, sentences},
        screens::friends,
        shell::{Host, Navigate, Request},
        style::{Icon, Words},
        table::moves,
    },
};

/// The headline and the sentence under it, while the next move is the friend's.
pub fn status(words: &Words, record: &Record, data: &SaveData) -> (String, String) {
    let id = match (data.unsent.contains(&record.id), record.game.moves().is_empty()) {
        (true, true) => "send-rematch",
        (true, false) => "send-now",
        (false, _) => "awaiting-friend",
    };
    (words.get(&format!("{id}-headline")), words.get(&format!("{id}-detail")))
}

/// Why the link that opened the game did nothing.
pub fn stale_link(words: &Words, stale: StaleLink) -> String {
    words.get(match stale {
        StaleLink::Older => "link-older",
        StaleLink::Own => "link-own",
        StaleLink::Repeated => "link-repeated",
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
    let (is_due, is_unsent) = (is_at_rest && record.is_friends_turn(), data.unsent.contains(&record.id));
    let label = words.get(if record.is_friends_turn() { "paste-reply" } else { "paste-link" });
    vec![
        step_back(words, record, 0).enabled_if(is_at_rest),
        Button { primary: is_due && !is_unsent, ..Button::new("paste-link", label, Request::Paste) },
        Button { primary: is_due && is_unsent, ..send_button(words, record, host).enabled_if(is_due) },
    ]
}

fn step_back(words: &Words, record: &Record, behind: usize) -> Button {
    let button = Button::named(words, "previous-move", Intent::LookBack(behind + 1));
    button.with_icon(Icon::Left).enabled_if(behind < record.game.moves().len())
}

/// The page while the player steps through the moves so far. It gives no verdict, since the game is still on.
pub fn look_back(words: &Words, table: &Table, page: Page) -> Page {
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
    Page {
        body: vec![Block::Status { headline, detail }],
        footer: vec![
            step_back(words, &table.record, table.behind),
            Button::named(words, "back-to-game", Intent::LookBack(0)).primary(),
            Button::named(words, "next-move", Intent::LookBack(table.behind - 1)).with_icon(Icon::Right),
        ],
        focus: "previous-move".into(),
        escape: Intent::LookBack(0).into(),
        phase: Phase::Review,
        ..page
    }
}

/// The pair's score as the cards show it. It holds the game's own result only once that has been shown.
pub fn score(record: &Record, is_shown: bool, data: &SaveData) -> Option<Score> {
    let Tally { mut wins, draws, mut losses } = friends::score(record, data)?;
    if let Some(Outcome::Won(side)) = record.game.position().outcome().filter(|_| !is_shown) {
        let count = if side == record.player { &mut wins } else { &mut losses };
        *count = count.saturating_sub(1);
    }
    let is_orange = record.starter.colour_of(record.player) == Colour::Orange;
    let (orange, blue) = if is_orange { (wins, losses) } else { (losses, wins) };
    Some(Score { orange, blue, draws, ..Score::default() }).filter(|score| score.games() > 0)
}

pub fn remove_button(words: &Words, record: &Record) -> Button {
    Button::named(words, "remove-game", Navigate::To(Route::Remove(record.id.number))).with_icon(Icon::Bin)
}
