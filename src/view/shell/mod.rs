//! What every part of the view shares: the host, actions, navigation and the order of a frame.

mod action;
mod host;
mod navigation;
mod sound;
mod synth;

use bevy::prelude::*;

use crate::play::PlaySystems;
pub use action::{Action, ActionTaken};
pub use host::{Delivery, FileTrouble, Host, Insets, LaunchOptions, Links, Reply, Request, Touch};
#[allow(unused_imports, reason = "only the browser's history waits for it")]
pub use navigation::WayBack;
pub use navigation::{Navigate, Navigation, on};
pub use sound::Sound;
pub use synth::SAMPLE_RATE;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewSystems {
    /// Pointers, keys and screen readers become an action.
    Pick,
    /// The view handles the platform's replies, and the actions that do not involve `play`.
    Act,
    /// The board is told which game to show.
    Cue,
    /// The board catches up with that game, step by step.
    Animate,
    /// The screen says what it shows, following the board so as never to spoil a result.
    Describe,
    /// Entities are brought in line with the description.
    Draw,
    /// The pieces are put where the playback has them, and are heard. Long lists grow.
    Follow,
}

pub fn plugin(app: &mut App) {
    use ViewSystems::{Act, Animate, Cue, Describe, Draw, Follow, Pick};
    app.configure_sets(
        Update,
        (
            (Pick, Act).chain().before(PlaySystems::Edit),
            (Cue, Animate, Describe, Draw, Follow).chain().after(PlaySystems::Save),
        ),
    );
    app.add_message::<ActionTaken>().add_message::<Request>().add_message::<Reply>().add_message::<Touch>();
    app.add_plugins(navigation::plugin);
}
