//! Four in Orbit: four in a row on a board that spins after every move.
//!
//! [`engine`] is the game in plain Rust, and builds without Bevy.

pub mod engine;
