//! All that passes between the game and the platform around it, so tests can stand in for one.

use bevy::prelude::*;

use crate::play::Matchup;

/// What the platform says about the device and its owner.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Host {
    /// Language tags, most wanted first.
    pub languages: Vec<String>,
    /// Logical pixels at each edge that are under a notch or a system bar.
    pub insets: Insets,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// What the game was asked to do at start-up, by flags or by the page's address.
#[derive(Resource, Clone, Debug, Default)]
pub struct Wishes {
    pub language: Option<super::locale::Language>,
    pub play: Option<Matchup>,
    /// Go straight back into the saved game.
    pub resume: bool,
    /// The names of settings whose values made no sense.
    pub ignored: Vec<&'static str>,
}

/// What the game asks of the platform.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Back was pressed on the home screen.
    Leave,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Host>().init_resource::<Wishes>().add_message::<Request>();
}
