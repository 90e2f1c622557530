//! Everything seen and touched.
//!
//! Each frame, input becomes at most one [`Action`], the current screen acts on it, `play` runs,
//! and the screen describes itself as a [`Page`]. Only what differs from the last page is redrawn.

pub mod access;
mod blocks;
pub mod board;
mod control;
mod frame;
pub mod host;
pub mod input;
mod layout;
pub mod locale;
pub mod navigation;
mod pace;
pub mod page;
mod screens;
pub mod scroll;
mod shapes;
pub mod sound;
mod theme;

use bevy::prelude::*;

use crate::play::PlaySystems;
pub use control::Action;
pub use page::Page;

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
            (Pick, Act).chain().before(PlaySystems::Choose),
            (Cue, Animate, Describe, Draw).chain().after(PlaySystems::Save),
        ),
    );
    app.init_resource::<Page>();
    app.add_plugins((
        access::plugin,
        board::plugin,
        control::plugin,
        frame::plugin,
        host::plugin,
        input::plugin,
        layout::plugin,
        locale::plugin,
        navigation::plugin,
        pace::plugin,
        screens::plugin,
        scroll::plugin,
        sound::plugin,
        theme::plugin,
    ));
}
