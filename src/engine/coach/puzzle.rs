//! Positions with exactly one right move, and the series that they come in.

use super::{BlockPuzzle, jobs::find};
use crate::engine::{
    Game, Move, Rules, Solver, Verdict,
    solver::{Goal, Wanted},
};

const EASIEST: u8 = 3;
pub const HARDEST: u8 = 9;
const PUZZLES_PER_STEP: u64 = 3;
const DAILY_SEED: u64 = 0xda17;

/// One of a day's three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// A win in 3.
    Easy,
    /// A win in 4 to 6.
    Medium,
    /// A win in 7 to 9.
    Hard,
}

impl Tier {
    /// The three, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A position from a legal game in which exactly one move is right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game so far.
    pub game: Game,
    /// The right move.
    pub solution: Move,
    /// The solution's verdict.
    pub verdict: Verdict,
}

impl Puzzle {
    /// One of an endless series in which exactly one move wins, counted from 0. The series starts at `W3`,
    /// and every third puzzle is a move longer, up to `W9`. In Classic every sixth is two moves longer.
    pub async fn in_series(solver: &Solver, rules: Rules, seed: u64, index: u64) -> Self {
        let length = Self::length(rules, (index / PUZZLES_PER_STEP).min(HARDEST.into()) as u8);
        Self::find(solver, rules, length, seed, index).await
    }

    /// One of an endless series of blocks, counted from 0. Every move but the solution loses within 2, or
    /// within 4 in Classic. The solution does not lose, and does not win at once.
    pub async fn block(solver: &Solver, rules: Rules, seed: u64, index: u64) -> Self {
        let goal = Goal::Block(BlockPuzzle::depth_for(rules, EASIEST));
        let (game, solution) = find(solver, Wanted { rules, goal, seed, index }).await;
        let verdict = solver.verdict(game.position()).await.expect("a puzzle's game is not over");
        Self { game, solution, verdict }
    }

    /// The puzzle length `steps` above the easiest, up to `HARDEST`. In Classic it is rounded down to an odd
    /// number, since a win there comes on the winner's own move.
    pub(crate) fn length(rules: Rules, steps: u8) -> u8 {
        let length = HARDEST.min(EASIEST + steps);
        length - u8::from(rules.abilities().wins_by_own_move && length.is_multiple_of(2))
    }

    /// The puzzle that everybody gets on that day, counted from 1970.
    #[doc(hidden)]
    pub async fn of_the_day(solver: &Solver, day: u32, tier: Tier) -> Self {
        let (length, seed) = match tier {
            Tier::Easy => (EASIEST, DAILY_SEED + 1),
            Tier::Medium => (4 + (day % 3) as u8, DAILY_SEED),
            Tier::Hard => (7 + (day % 3) as u8, DAILY_SEED + 2),
        };
        Self::find(solver, Rules::Orbit, length, seed, day.into()).await
    }

    /// A win in `length`, which must be one that [`Self::length`] gives.
    pub(crate) async fn find(solver: &Solver, rules: Rules, length: u8, seed: u64, index: u64) -> Self {
        let (game, solution) = find(solver, Wanted { rules, goal: Goal::Win(length), seed, index }).await;
        Self { game, solution, verdict: Verdict::Win(length) }
    }
}
