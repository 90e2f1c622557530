//! The game as an ECS, without pixels.
//!
//! One move's way through a frame:
//!
//! ```text
//! picking ─┐
//!          ├→ MoveChosen → placement → win detection → save → (view: animation → HUD)
//! bot task ┘
//! ```

mod bot;
mod coaching;
mod draft;
mod language;
mod placement;
mod purpose;
mod record;
mod review;
pub mod save;
mod session;
mod thinking;

use bevy::prelude::*;

pub use coaching::AskCoach;
pub use draft::{Draft, Tap};
pub use language::Language;
pub use placement::MoveChosen;
pub use purpose::{Purpose, PuzzleName};
pub use record::{Colour, Matchup, Opponent, Record, Standing};
pub use review::Review;
pub use session::{Draws, Help, Session};
pub use thinking::{Thinker, Thought};

/// The order of a frame, declared once. The view runs before and after these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaySystems {
    Choose,
    Place,
    DetectWin,
    Save,
}

/// Needs [`save::Save`], [`Draws`] and [`Thinker`], which say where and how the game runs.
pub fn plugin(app: &mut App) {
    use PlaySystems::{Choose, DetectWin, Place, Save};
    app.configure_sets(Update, (Choose, Place, DetectWin, Save).chain());
    app.add_plugins((
        bot::plugin,
        coaching::plugin,
        review::plugin,
        placement::plugin,
        save::plugin,
        thinking::plugin,
    ));
}
