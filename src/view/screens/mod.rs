//! One module for each screen: how it responds to actions, and how it describes itself.

mod clipboard;
mod daily;
mod demo;
mod games;
mod home;
mod learn;
mod links;
mod patterns;
mod phrases;
mod play;
mod review;
mod rules;
mod set_up;
mod settings;

use bevy::prelude::*;

use crate::{
    engine::Rules,
    view::{
        input::Control,
        page::{Block, Button, Face, Header, Page, sentences},
        shell::Action,
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        clipboard::plugin,
        demo::plugin,
        games::plugin,
        home::plugin,
        learn::plugin,
        links::plugin,
        review::plugin,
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

/// Asks before something is lost. `topic` starts the names of its four messages.
fn question(words: &Words, title: String, at_stake: Option<Block>, topic: &str, action: Action) -> Page {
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
