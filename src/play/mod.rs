//! The game as an ECS, without pixels. The view asks, in messages, and this decides.
//!
//! Whatever is on the board is an entity with a [`Table`] and one of the [`activities`]. The one
//! with [`Front`] is on screen and gets the input.

pub mod activities;
mod bot;
mod daily_boards;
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
mod viewing;

use bevy::prelude::*;

pub use daily_boards::DailyBoards;
pub use destination::{Address, NotOpened};
pub use draft::{Draft, Refusal, Tap};
pub use edit::{ChangeStudy, Restore, Restored, SaveEdit, TakeLinks};
pub use hint::{HintRequest, HintState, Hints};
pub use insights::Insights;
pub use intent::Intent;
pub use open::{Open, Opened, Pending};
pub use save::Save;
pub use table::{Ending, Front, Mover, OnScreen, Table, Turns};
pub use tasks::{EngineTask, EngineTasks};
pub use viewing::{FURTHEST_LOOK, Pin, Viewing};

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
    /// The save is read again, in case another tab has played on in the same game.
    CatchUp,
    /// The move enters the game.
    Place,
    /// The activity responds to its own buttons, and to the move.
    Respond,
    /// The activity decides whether it has ended, and counts the result.
    DetectWin,
    /// The solver's answers about games are collected, and new questions are put to it.
    Analyse,
    /// All that the frame has changed is written at once.
    Save,
}

/// Needs [`Save`], [`activities::matches::GameRng`] and [`EngineTasks`], which say where and how the game runs.
pub fn plugin(app: &mut App) {
    use PlaySystems::{Analyse, CatchUp, Choose, DetectWin, Edit, Open, Place, Respond, Save};
    app.configure_sets(
        Update,
        (Edit, Open, Choose, CatchUp, Place, Respond, DetectWin, Analyse, Save).chain(),
    );
    app.init_resource::<Today>().add_plugins((
        edit::plugin,
        open::plugin,
        daily_boards::plugin,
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
