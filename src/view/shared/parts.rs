//! The parts that several screens are made of.

use bevy::prelude::*;

use crate::{
    engine::{Position, Rules},
    model::{Colour, Record, Seat, Strength, save::Setting},
    play::SaveEdit,
    view::{
        input::{Control, Shortcut},
        page::{Block, Button, Header, Page, Row, RowEnd, sentences},
        shell::{Action, Navigate, Request},
        style::{Art, Icon, Words},
    },
};

/// The header of every screen but home.
pub fn header(words: &Words, title: String) -> Header {
    let back = Button::named(words, "back", Navigate::Back).with_icon(Icon::Left);
    Header { back: Some(back), title, trailing: Vec::new() }
}

pub fn rules_tabs(words: &Words, chosen: Rules, action: impl Fn(Rules) -> Action) -> Block {
    let tab = |&rules| {
        Button::new(format!("rules-{rules}"), words.rules(rules), action(rules)).chosen(rules == chosen)
    };
    Block::Tabs(Rules::ALL.iter().map(tab).collect())
}

pub fn copy_link(words: &Words, link: Option<String>) -> Button {
    Button::named(words, "copy-link", Action::maybe(link.map(Request::CopyLink))).with_icon(Icon::Link)
}

/// The arrow that steps back through a game. The left arrow key presses it too.
pub fn previous_move(words: &Words, action: Option<impl Into<Action>>) -> Button {
    let button = Button::named(words, "previous-move", Action::maybe(action));
    button.with_icon(Icon::Left).with_shortcut(Shortcut::Left)
}

/// The arrow that steps on through a game. The right arrow key presses it too.
pub fn next_move(words: &Words, action: Option<impl Into<Action>>) -> Button {
    let button = Button::named(words, "next-move", Action::maybe(action));
    button.with_icon(Icon::Right).with_shortcut(Shortcut::Right)
}

pub fn row(id: String, title: String, note: String, action: Navigate) -> Row {
    let control = Control::new(id, sentences(&title, &note.replace('\n', ", ")), action);
    Row { control: Some(control), title, note, ..default() }
}

/// A row with a switch, whose id says what pressing it does: `sound-on` while the sound is off.
pub fn switch(words: &Words, name: &str, is_on: bool, flipped: Setting) -> Row {
    let (id, title) =
        (format!("{name}-{}", if is_on { "off" } else { "on" }), words.get(&format!("setting-{name}")));
    let control = Control { chosen: Some(is_on), ..Control::new(id, title.clone(), SaveEdit::Set(flipped)) };
    Row { control: Some(control), title, end: RowEnd::Switch(is_on), ..default() }
}

/// A game with its picture, and its opponent's world or its friends' emblem.
pub fn game_row(id: String, title: String, note: String, record: &Record, action: Navigate) -> Row {
    let badge = if let Seat::Bot(Strength::Rank(rank)) = record.opponent {
        Some(Art::Portrait(rank))
    } else {
        record.pair().map(Art::Emblem)
    };
    let picture = Some(Art::Thumbnail(record.game.position(), record.starter));
    Row { picture, badge, ..row(id, title, note, action) }
}

/// A thumbnail of a puzzle, with the side to move in orange.
pub fn puzzle_picture(position: Position) -> Art {
    Art::Thumbnail(position, Colour::Orange.colour_of(position.mover()))
}

/// A page that asks before something is lost. Its messages are `TOPIC-question`, `-detail`, `-no` and `-yes`.
pub fn question(
    words: &Words,
    title: String,
    at_stake: impl IntoIterator<Item = Block>,
    topic: &str,
    action: Action,
) -> Page {
    let [headline, detail, no, yes] =
        ["question", "detail", "no", "yes"].map(|part| words.get(&format!("{topic}-{part}")));
    // The orange button is the one that loses nothing.
    let answers =
        vec![Button::new("confirm", yes, action), Button::new("cancel", no, Navigate::Back).primary()];
    Page {
        header: header(words, title),
        body: [Block::Spring(2.0)]
            .into_iter()
            .chain(at_stake)
            .chain([Block::Gap, Block::Status { headline, detail }, Block::Gap, Block::Buttons(answers)])
            .chain([Block::Spring(3.0)])
            .collect(),
        focus: "cancel".into(),
        ..default()
    }
}
