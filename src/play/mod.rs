//! The game as an ECS, without pixels. The view asks, with [`Open`] and [`Intent`], and this decides.
//!
//! ```text
//! open → intent, bot → placement → win detection → count → save → (view: animation → HUD)
//! ```

mod bot;
mod debrief;
mod demo;
mod draft;
mod earned;
mod editor;
mod ending;
mod exercise;
mod intent;
mod matches;
mod open;
mod placement;
mod review;
mod save;
mod session;
mod tasks;

use bevy::prelude::*;

pub use demo::Demo;
pub use draft::{Draft, Refusal, Tap};
pub use earned::Earned;
pub use editor::Editor;
pub use ending::Ending;
pub use exercise::PendingExercise;
pub use intent::Intent;
pub use open::{GameRng, NotOpened, Open, Opened};
pub use review::Review;
pub use save::Save;
#[allow(unused_imports, reason = "only the browser has tabs")]
pub use save::SaveChangedElsewhere;
pub use session::{Arrival, HintState, Mode, Session};
pub use tasks::{EngineTask, EngineTasks};

/// The local date, which the platform keeps current.
#[derive(Resource, Default)]
pub struct Today(pub crate::model::Day);

/// The order of a frame, declared once. The view runs before and after these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaySystems {
    Open,
    Choose,
    Place,
    DetectWin,
    Count,
    Save,
}

/// Needs [`Save`], [`GameRng`] and [`EngineTasks`], which say where and how the game runs.
pub fn plugin(app: &mut App) {
    use PlaySystems::{Choose, Count, DetectWin, Open, Place, Save};
    app.configure_sets(Update, (Open, Choose, Place, DetectWin, Count, Save).chain());
    app.init_resource::<Today>().add_plugins((
        open::plugin,
        intent::plugin,
        bot::plugin,
        review::plugin,
        placement::plugin,
        ending::plugin,
        debrief::plugin,
        demo::plugin,
        save::plugin,
        tasks::plugin,
    ));
}
