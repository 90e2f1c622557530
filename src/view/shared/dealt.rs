//! What is said of a dealt board, and the button that sends it.

use crate::{
    engine::{Game, Rank},
    model::{Record, Route, Seat},
    view::{
        page::{Button, sentences},
        shell::{Host, Request},
        style::{Icon, Words},
    },
};

/// The headline and the sentence under it, before the first move.
pub fn promise(words: &Words, record: &Record) -> (String, String) {
    let id = if record.opponent == Seat::world(Rank::TOP) { "dealt-perfect" } else { "dealt-detail" };
    (words.get("dealt"), words.with(id, [("name", words.opponent(record.opponent).into())]))
}

/// The icon that shares the game's first board, and none of its moves.
pub fn send_button(words: &Words, game: &Game, host: &Host) -> Button {
    let title = format!("{} · {}", words.get("title"), words.rules(game.rules()));
    let mut message = words.with("dealt-message", [("title", title.into())]);
    if !host.has_site {
        message = sentences(&message, &words.get("friend-paste-it"));
    }
    let link = Route::Challenge(game.truncated(0)).to_string();
    Button::named(words, "send-board", Request::Share { message, link }).with_icon(Icon::Send)
}
