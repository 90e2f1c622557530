//! Four in Orbit: four in a row on a board that spins after every move.
//!
//! [`engine`] is the game in plain Rust, and builds without Bevy. The rest is private, and imports
//! run one way: `platform` → `view` → `play` → `engine`.

pub mod engine;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
mod play;
#[cfg(feature = "game")]
mod view;

#[cfg(all(test, feature = "game"))]
mod tests;

#[cfg(feature = "game")]
pub use platform::run;
