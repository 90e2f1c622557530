//! The one saved value: what it holds, and how it is written. See `docs/save.md`.

mod attempt;
mod calendar;
mod counting;
mod dailies;
mod data;
mod default_map;
mod earned;
mod error;
mod form;
mod format;
mod friends;
mod games;
mod help;
mod import;
mod limits;
mod missed;
mod older_ranks;
mod pairs;
mod played;
mod progress;
mod puzzles;
mod ranking;
mod revisions;
mod room;
mod run;
mod score;
mod sending;
mod settings;
mod store;
mod studies;
mod tally;

pub use attempt::Attempt;
pub use calendar::{DAILY_TRIES, Daily, DayResult};
pub use data::{Rewinds, SaveData};
pub use default_map::DefaultMap;
pub use earned::Earned;
pub use error::{BadExport, Flaw, SaveError};
pub use friends::StaleLink;
pub use help::Help;
pub use limits::{MAX_COUNT, MAX_FRIEND_GAMES, MAX_IMPORT_BYTES, MAX_UNFINISHED};
pub use played::Played;
pub use progress::Progress;
pub use ranking::Ranking;
pub use room::NoRoom;
pub use run::Run;
pub use score::Score;
pub use settings::{Menu, Motion, Setting, Settings, TextScale, Theme};
pub use store::{Store, Stored};
pub use tally::Tally;

fn count_up(count: &mut u32) {
    *count = (*count + 1).min(MAX_COUNT);
}

fn within_limit(what: &str, count: u32) -> Result<(), String> {
    if count <= MAX_COUNT { Ok(()) } else { Err(format!("{what}: {count} is over the limit of {MAX_COUNT}")) }
}
