//! Four in Orbit: four in a row on a board that spins after every move.
//!
//! [`engine`] is the game in plain Rust, and builds without Bevy. The rest is no public API, and
//! imports run one way: `platform` → `view` → `play` → `model` → `engine`.

pub mod engine;

// Public only for the project's own tests and fuzzer. It may change in any release.
#[cfg(feature = "model")]
#[doc(hidden)]
pub mod model;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
mod play;
#[cfg(feature = "game")]
mod renderer;
#[cfg(feature = "game")]
mod view;

#[cfg(all(feature = "worker", target_family = "wasm"))]
mod worker;

#[cfg(all(test, feature = "game"))]
mod tests;

#[cfg(feature = "game")]
pub use platform::run;
