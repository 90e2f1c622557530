//! One module for each screen: how it responds to actions, and how it describes itself.

mod backup;
mod clipboard;
mod daily;
mod demo;
mod friends;
mod games;
mod home;
mod learn;
mod links;
mod patterns;
mod phrases;
mod play;
mod review;
mod rules;
mod score;
mod set_up;
mod settings;

use bevy::prelude::*;

use crate::{
    engine::Rules,
    model::Record,
    view::{
        input::Control,
        page::{Block, Button, Card, Face, Header, Page, sentences},
        shell::Action,
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backup::plugin,
        clipboard::plugin,
        demo::plugin,
        friends::plugin,
        games::plugin,
        home::plugin,
        learn::plugin,
        links::plugin,
        review::plugin,
        score::plugin,
        set_up::plugin,
        settings::plugin,
        play::plugin,
        rules::plugin,
    ));
}

/// The header of every screen but home.
fn header(words: &Words, title: String) -> Header {
    let back = Button::named(words, "back", Action::Back).with_face(Face::Left);
    Header { back: Some(back), title, trailing: Vec::new() }
}

fn rules_tabs(words: &Words, chosen: Rules, action: impl Fn(Rules) -> Action) -> Block {
    let tab = |&rules| {
        Button::new(format!("rules-{rules}"), words.rules(rules), action(rules)).chosen(rules == chosen)
    };
    Block::Tabs(Rules::ALL.iter().map(tab).collect())
}

fn copy_link(words: &Words, link: Option<String>) -> Button {
    Button::named(words, "copy-link", link.map(Action::CopyLink)).with_face(Face::Link)
}

fn row(id: String, title: String, note: String, action: Action) -> Block {
    let control = Control::new(id, sentences(&title, &note.replace('\n', ", ")), action);
    Block::Row(control, title, note)
}

/// A game with its picture.
fn card(id: String, title: String, note: String, record: &Record, action: Action) -> Block {
    let control = Control::new(id, sentences(&title, &note), action);
    Block::Card(Card { control, position: record.game.position(), starter: record.starter, title, note })
}

/// Asks before something is lost. `topic` starts the names of its four messages.
fn question(
    words: &Words,
    title: String,
    at_stake: impl IntoIterator<Item = Block>,
    topic: &str,
    action: impl Into<Option<Action>>,
) -> Page {
    let [headline, detail, no, yes] =
        ["question", "detail", "no", "yes"].map(|part| words.get(&format!("{topic}-{part}")));
    let answers =
        vec![Button::new("cancel", no, Action::Back), Button::new("confirm", yes, action).primary()];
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
