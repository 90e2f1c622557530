//! The rules, the notation, the solvers and the bot: no Bevy, no clock, no storage.
//!
//! ```
//! use orbita::engine::{Game, Rules, Solver, finish};
//!
//! let game = Game::parse(Rules::Orbit, "start")?;
//! let verdict = finish(Solver::new().verdict(game.position()));
//! assert_eq!(verdict.map(|verdict| verdict.to_string()).as_deref(), Some("W12"));
//! # Ok::<(), orbita::engine::NotationError>(())
//! ```

// The coach and the board's geometry serve the game alone, and stay out of the public API.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

mod bits;
mod bot;
mod cell;
pub(crate) mod coach;
mod deal;
mod diagram;
mod game;
mod moves;
mod notation;
mod position;
mod rules;
mod slices;
mod solver;
mod step;
mod text;
mod verdict;

pub use bot::{Chance, Level, Rank, choose_move};
pub use cell::{Cell, Side};
pub use coach::Puzzle;
#[doc(hidden)]
pub use coach::{BlockPuzzle, Mistake, Tier, mistakes};
pub use deal::{BadStage, Deal, Stage};
pub(crate) use deal::{MAX_HEAD_START, head_start, sketch_of_head_start};
pub use diagram::BadBoard;
pub(crate) use diagram::Diagram;
pub use game::Game;
pub use moves::{Illegal, Move, Slide, Target};
pub use notation::{MAX_GAME_BYTES, NotationError};
#[cfg(feature = "model")]
pub(crate) use notation::{is_dash, normalised};
pub use position::Position;
pub use rules::{Rules, UnknownName};
pub use slices::finish;
#[doc(hidden)]
pub use solver::Book;
pub use solver::Solver;
#[allow(unused_imports, reason = "only the browser searches elsewhere")]
pub(crate) use solver::{Delegate, Job};
pub use step::{FINAL_SPINS, Line, Outcome, Step};
pub use text::{TextLine, TextLines};
pub use verdict::Verdict;
