//! The game as an ECS, without pixels. The view asks, in messages, and this decides.
//!
//! Whatever is on the board is an entity with a [`Table`] and one of the [`activities`]. The one
//! with [`Front`] is on screen and gets the input.

pub mod activities;
mod bot;
mod destination;
mod draft;
mod edit;
mod hint;
mod insights;
mod intent;
mod open;
mod placement;
mod save;
mod table;
mod tasks;

use bevy::prelude::*;

pub use destination::{Address, NotOpened};
pub use draft::{Draft, Refusal, Tap};
pub use edit::{ChangeStudy, Restore, Restored, SaveEdit};
pub use hint::{HintRequest, HintState, Hints};
pub use insights::Insights;
pub use intent::Intent;
pub use open::{Open, Opened, Pending};
pub use save::Save;
pub use table::{Ending, FURTHEST_LOOK, Front, Pin, Table, Turns};
pub use tasks::{EngineTask, EngineTasks};

/// The local date, which the platform keeps current.
#[derive(Resource, Default, PartialEq)]
pub struct Today(pub crate::model::Day);

/// The order of a frame. The view runs before and after these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaySystems {
    /// Settings and other changes that need no board go into the save.
    Edit,
    /// Activities begin and end.
    Open,
    /// Taps, and the bot's answer, become a move.
    Choose,
    /// What another tab has done in the meantime comes first.
    CatchUp,
    /// The move enters the game.
    Place,
    /// Each activity answers its own buttons, and decides whether it has ended and what that counts.
    DetectWin,
    /// All that the frame has changed is written at once.
    Save,
}

/// Needs [`Save`], [`activities::matches::GameRng`] and [`EngineTasks`], which say where and how the game runs.
pub fn plugin(app: &mut App) {
    use PlaySystems::{CatchUp, Choose, DetectWin, Edit, Open, Place, Save};
    app.configure_sets(Update, (Edit, Open, Choose, CatchUp, Place, DetectWin, Save).chain());
    // Each activity's systems touch only its own tables.
    app.configure_sets(Update, DetectWin.ambiguous_with(DetectWin));
    app.init_resource::<Today>().add_plugins((
        edit::plugin,
        open::plugin,
        insights::plugin,
        intent::plugin,
        hint::plugin,
        bot::plugin,
        placement::plugin,
        activities::plugin,
        save::plugin,
        tasks::plugin,
    ));
}
