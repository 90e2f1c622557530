//! One module for each screen: how it responds to actions, and how it describes itself.

mod home;
mod phrases;
mod play;
mod rules;

use bevy::prelude::*;

use super::{
    Action,
    blocks::{Button, Face, Header},
    control::Control,
    locale::Words,
    navigation::Screen,
};
use crate::engine::Rules;

pub fn plugin(app: &mut App) {
    app.add_plugins((home::plugin, play::plugin, rules::plugin));
}

/// The header of every screen but home.
fn header(words: &Words, title: String) -> Header {
    let back = Button::with_face(Face::Left, Control::new("back", words.get("back"), Action::Back));
    Header { back: Some(back), title, trailing: Vec::new() }
}

fn help(words: &Words, rules: Rules) -> Button {
    Button::with_face(Face::Help, Control::new("help", words.get("help"), Action::Open(Screen::Rules(rules))))
}
