//! What every part of the view shares: the host, actions, navigation and the order of a frame.

mod action;
mod host;
mod navigation;
mod sound;

use bevy::prelude::*;

use crate::play::PlaySystems;
pub use action::Action;
pub use host::{Host, Insets, LaunchOptions, Reply, Request};
#[allow(unused_imports, reason = "only the browser's history waits for it")]
pub use navigation::WayBack;
pub use navigation::{Navigation, on};
pub use sound::{SAMPLE_RATE, Sound};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewSystems {
    /// Pointers, keys and screen readers become an action.
    Pick,
    /// Screens respond to it.
    Act,
    /// The board is told which game to show.
    Cue,
    /// The board catches up with that game, step by step.
    Animate,
    /// The screen says what it shows, following the board so as never to spoil a result.
    Describe,
    /// Entities are brought in line with the description.
    Draw,
}

pub fn plugin(app: &mut App) {
    use ViewSystems::{Act, Animate, Cue, Describe, Draw, Pick};
    app.configure_sets(
        Update,
        (
            (Pick, Act).chain().before(PlaySystems::Open),
            (Cue, Animate, Describe, Draw).chain().after(PlaySystems::Save),
        ),
    );
    app.add_message::<Action>().add_message::<Request>().add_message::<Reply>();
    app.add_plugins(navigation::plugin);
}
