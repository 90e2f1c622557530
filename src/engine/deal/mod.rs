//! Boards to begin a game from, on which the first player has a forced win.

mod grades;
mod head_start;
mod stage;

use super::{Chance, Game, Level, Position, Rules, Solver, Verdict, bot::choices, slices::pause};
use grades::{FirstMove, Grade};
pub(crate) use head_start::{MAX_HEAD_START, head_start, sketch_of_head_start};
pub use stage::{BadStage, Stage};

/// A dealt board. The first player is to move, and has a forced win that takes at least three of their moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// A game without moves, which begins with the board.
    pub game: Game,
    /// The first player's verdict.
    pub verdict: Verdict,
}

impl Deal {
    /// A board that is as hard as `stage` asks. Only `chance` makes it vary.
    pub async fn new(solver: &Solver, rules: Rules, stage: Stage, chance: &mut Chance) -> Self {
        let grade = Grade::of(rules, stage);
        loop {
            let position = scattered(rules, grade.pieces, chance);
            if let Some(verdict @ Verdict::Win(length)) = solver.verdict(position).await
                && grade.length.contains(&length)
                && has_first_move(solver, position, grade.first_move).await
            {
                return Self { game: Game::starting_at(position), verdict };
            }
            pause().await;
        }
    }
}

/// The position after that many random moves without slides, or a finished one that was met on the way.
fn scattered(rules: Rules, pieces: u8, chance: &mut Chance) -> Position {
    let (mut position, targets) = (Position::start(rules), rules.grid().targets());
    while position.played() < pieces && position.outcome().is_none() {
        let after = chance.pick(&targets).and_then(|target| position.try_play(target.into()).ok());
        position = after.unwrap_or(position);
    }
    position
}

async fn has_first_move(solver: &Solver, position: Position, wanted: FirstMove) -> bool {
    match wanted {
        FirstMove::Any => true,
        FirstMove::Share(least, most) => {
            let winning = solver.moves_that_keep(position, 1).await.len();
            (least..=most).contains(&(100 * winning / position.moves().len()))
        }
        FirstMove::Hidden => {
            let winning = solver.moves_that_keep(position, 1).await;
            choices(solver, position, Level::Hard).await.iter().all(|mv| !winning.contains(mv))
        }
    }
}
