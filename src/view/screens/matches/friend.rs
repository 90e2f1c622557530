//! What a match says and offers in a game with a distant friend.

use crate::{
    model::{
        FriendLink, Record, Route,
        save::{SaveData, StaleLink},
    },
    view::{
        page::{Button, sentences},
        shell::{Host, Navigate, Request},
        style::{Icon, Words},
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
    let news = words.with("friend-message", [("title", words.get("title").into()), ("stage", stage.into())]);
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
        Button { primary: is_due && !is_unsent, ..Button::new("paste-link", label, Request::Paste) },
        Button { primary: is_due && is_unsent, ..send_button(words, record, host).enabled_if(is_due) },
    ]
}

pub fn remove_button(words: &Words, record: &Record) -> Button {
    Button::named(words, "remove-game", Navigate::To(Route::Remove(record.id.number))).with_icon(Icon::Bin)
}
