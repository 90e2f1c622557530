//! One bot for all rule sets. A level sets how far it foresees, and the rules of thumb in `ladder` break
//! ties.

#[cfg(test)]
mod by_heart;
mod chance;
mod ladder;
mod rank;
mod traps;

use std::{fmt, str::FromStr};

use super::{Move, Position, Solver, UnknownName, Verdict, rules::by_name, solver::EVERYTHING};
pub use chance::Chance;
pub use rank::Rank;

/// A level of the bot's play. It prints and parses as `easy`, `medium`, `hard` or `perfect`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// The level that foresees one move.
    Easy,
    /// The level that foresees three moves.
    Medium,
    /// The level that foresees six moves, and everything once 8 pieces are down. In Classic: twelve, and 16.
    Hard,
    /// The level that foresees everything, and sets traps of many kinds when it cannot win.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    fn foresight(self, position: Position) -> u8 {
        let abilities = position.rules().abilities();
        match self {
            Self::Easy => 1,
            Self::Medium => 3,
            Self::Hard if position.played() < abilities.hard_exact_from => abilities.hard_foresight,
            Self::Hard | Self::Perfect => EVERYTHING,
        }
    }
}

/// The bot's move, or `None` if the game is over. Only `chance` makes it vary.
pub async fn choose_move(
    solver: &Solver,
    position: Position,
    level: Level,
    chance: &mut Chance,
) -> Option<Move> {
    chance.pick(&choices(solver, position, level).await)
}

/// The moves of which the level picks one at random. A move that it likes may be there several times.
pub(super) async fn choices(solver: &Solver, position: Position, level: Level) -> Vec<Move> {
    let known = solver.foresee_moves(position, level.foresight(position)).await;
    if level == Level::Perfect && !known.iter().any(|(_, verdict)| matches!(verdict, Verdict::Win(_))) {
        traps::most_treacherous(solver, position, known).await
    } else {
        best_by_ladder(position, level, known)
    }
}

/// The moves with the best verdict, narrowed down by the ladder's rules of thumb.
pub(super) fn best_by_ladder(position: Position, level: Level, mut known: Vec<(Move, Verdict)>) -> Vec<Move> {
    keep_best(&mut known, |&(_, verdict)| verdict);
    ladder::climb(position, level, known.into_iter().map(|(mv, _)| mv).collect())
}

/// Keeps the items that tie for the greatest merit, so it never empties a list.
pub(super) fn keep_best<T, M: Ord>(items: &mut Vec<T>, merit: impl Fn(&T) -> M) {
    let best = items.iter().map(&merit).max();
    items.retain(|item| Some(merit(item)) == best);
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        by_name(Self::ALL, name)
    }
}
