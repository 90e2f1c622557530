//! What the play screen says and offers in a game with a distant friend.

use crate::{
    model::{
        Record, Route,
        save::{SaveData, StaleLink},
    },
    play::{Arrival, Session},
    view::{
        page::{Button, Face},
        shell::Action,
        style::Words,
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
pub fn stale_link(words: &Words, session: &Session) -> Option<String> {
    let Some(Arrival::Stale(stale)) = session.arrival else { return None };
    Some(words.get(match stale {
        StaleLink::Older => "link-older",
        StaleLink::Own => "link-own",
        StaleLink::Repeated => "link-repeated",
        StaleLink::Contradicting => "link-contradicting",
    }))
}

pub fn send_button(words: &Words, record: &Record, is_at_rest: bool) -> Button {
    let is_offer = record.game.moves().is_empty() && record.is_for_friend();
    let send = (is_at_rest && record.is_for_friend()).then_some(Action::SendMove(record.id));
    Button::new("send-move", words.get(if is_offer { "send-rematch" } else { "send-move" }), send)
}

/// Until the end has been shown.
pub fn buttons(words: &Words, record: &Record, is_at_rest: bool, data: &SaveData) -> Vec<Button> {
    let (is_due, is_unsent) = (is_at_rest && record.is_for_friend(), data.unsent.contains(&record.id));
    let label = words.get(if record.is_for_friend() { "paste-reply" } else { "paste-link" });
    vec![
        Button { primary: is_due && !is_unsent, ..Button::new("paste-link", label, Action::Paste) },
        Button { primary: is_due && is_unsent, ..send_button(words, record, is_at_rest) },
    ]
}

pub fn remove_button(words: &Words, record: &Record) -> Button {
    Button::named(words, "remove-game", Action::Open(Route::Remove(record.id.number))).with_face(Face::Bin)
}
