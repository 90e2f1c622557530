//! Everything seen and touched.
//!
//! Each frame, input becomes at most one `Action`, the current screen acts on it, `play` runs,
//! and the screen describes itself as a `Page`. Only what differs from the last page is redrawn.

pub mod board;
pub mod input;
pub mod page;
pub mod screens;
mod shared;
pub mod shell;
pub mod style;
mod table;

use bevy::prelude::*;

/// Each folder imports only those before it.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        shell::plugin,
        style::plugin,
        input::plugin,
        board::plugin,
        page::plugin,
        shared::plugin,
        table::plugin,
        screens::plugin,
    ));
}
