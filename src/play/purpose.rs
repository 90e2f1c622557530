//! Why a game is being played.

use crate::engine::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The saved game. Every other purpose leaves that alone.
    Match,
    /// Begun from a review.
    Practice,
    /// By its place in `LESSONS`.
    Lesson(usize),
    /// With the number of moves that it takes.
    Puzzle(PuzzleName, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleName {
    /// Counted from 0.
    InSeries(Rules, u32),
    /// In days from 1970.
    Daily(u32),
}
