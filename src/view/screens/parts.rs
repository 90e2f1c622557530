//! The parts that several screens are made of.

use bevy::prelude::*;

use crate::{
    engine::Rules,
    model::{Record, Route},
    view::{
        input::Control,
        page::{Block, Button, Card, Face, Header, Page, sentences},
        shell::{Action, Navigate, Request},
        style::Words,
    },
};

/// The header of every screen but home.
pub fn header(words: &Words, title: String) -> Header {
    let back = Button::named(words, "back", Navigate::Back).with_face(Face::Left);
    Header { back: Some(back), title, trailing: Vec::new() }
}

pub fn rules_tabs(words: &Words, chosen: Rules, action: impl Fn(Rules) -> Action) -> Block {
    let tab = |&rules| {
        Button::new(format!("rules-{rules}"), words.rules(rules), action(rules)).chosen(rules == chosen)
    };
    Block::Tabs(Rules::ALL.iter().map(tab).collect())
}

pub fn copy_link(words: &Words, link: Option<String>) -> Button {
    Button::named(words, "copy-link", Action::maybe(link.map(Request::CopyLink))).with_face(Face::Link)
}

pub fn row(id: String, title: String, note: String, route: Route) -> Block {
    let action = Navigate::To(route);
    let control = Control::new(id, sentences(&title, &note.replace('\n', ", ")), action);
    Block::Row(control, title, note)
}

/// A game with its picture.
pub fn card(id: String, title: String, note: String, record: &Record, action: Navigate) -> Block {
    let control = Control::new(id, sentences(&title, &note), action);
    Block::Card(Card { control, position: record.game.position(), starter: record.starter, title, note })
}

/// Asks before something is lost. `topic` starts the names of its four messages.
pub fn question(
    words: &Words,
    title: String,
    at_stake: impl IntoIterator<Item = Block>,
    topic: &str,
    action: Action,
) -> Page {
    let [headline, detail, no, yes] =
        ["question", "detail", "no", "yes"].map(|part| words.get(&format!("{topic}-{part}")));
    let answers =
        vec![Button::new("cancel", no, Navigate::Back), Button::new("confirm", yes, action).primary()];
    Page {
        header: header(words, title),
        body: at_stake
            .into_iter()
            .chain([Block::Gap, Block::Status { headline, detail }, Block::Gap, Block::Buttons(answers)])
            .collect(),
        focus: "cancel".into(),
        ..default()
    }
}
