//! The reasoning behind hints, review, puzzles and lessons. Words are the view's business.

mod block;
mod habit;
mod hint;
mod idea;
mod jobs;
mod lessons;
mod moment;
mod pattern;
mod puzzle;
mod review;
mod search;
mod skill;
mod warning;

pub use block::BlockPuzzle;
pub use habit::Habit;
pub use hint::{Hint, hint, hint_for, next_in_line};
pub use idea::Idea;
pub use lessons::LESSONS;
pub use moment::{Moment, Task};
pub use pattern::{Pattern, Shape};
pub use puzzle::{HARDEST, Puzzle, Tier};
pub use review::{Analysis, Mistake, lapses, mistakes};
pub use skill::{GAMES_COMPARED, Share, Skill, Trend};
pub use warning::{Warning, loses_at_once, warning};

use super::{Chance, Level, Move, Position, Solver, Verdict, bot::best_by_ladder};

/// The quickest win, or else a draw, or else the slowest loss, with its verdict.
pub async fn best_move(solver: &Solver, position: Position, chance: &mut Chance) -> Option<(Move, Verdict)> {
    let verdicts = solver.analyse(position).await;
    let best = verdicts.iter().map(|&(_, verdict)| verdict).max()?;
    Some((chance.pick(&best_by_ladder(position, Level::Perfect, verdicts))?, best))
}
