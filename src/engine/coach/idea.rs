//! What a move does, in the terms that the lessons teach.

use super::{
    Habit, Pattern,
    pattern::{FURTHEST, stopped_by},
};
use crate::engine::{Cell, Move, Position, Solver, Verdict};

/// How many losing moves are tried in the search for the pattern that another move stops.
const LOSING_MOVES_TRIED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The move wins by this pattern.
    Makes(Pattern),
    /// The move stops this pattern of the opponent's, which would otherwise win.
    Stops(Pattern),
    /// The move is in the centre of a board that spins, and every move on the border has a worse result.
    CentreFirst,
    /// No search has proved any of those, so this only says what can be seen, and of which pieces.
    Habit(Habit, Vec<Cell>),
}

impl Idea {
    /// The idea of any legal move, as far as a short search shows it.
    pub async fn of(solver: &Solver, position: Position, mv: Move) -> Self {
        let verdicts = solver.foresee_moves(position, FURTHEST + 1).await;
        let near = Self::near(solver, position, &[mv], &verdicts).await;
        near.map_or_else(|| Self::habit(position, mv), |(_, idea)| idea)
    }

    pub fn habit(position: Position, mv: Move) -> Self {
        let (habit, pieces) = Habit::of(position, mv);
        Self::Habit(habit, pieces)
    }

    /// The first of `moves` that makes a pattern, or else the first that stops one. `verdicts` has every move.
    pub(super) async fn near(
        solver: &Solver,
        position: Position,
        moves: &[Move],
        verdicts: &[(Move, Verdict)],
    ) -> Option<(Move, Self)> {
        let &(_, verdict) = verdicts.iter().find(|(mv, _)| Some(mv) == moves.first())?;
        for &mv in moves {
            if let Some(pattern) = Pattern::made_by(solver, position, mv, verdict).await {
                return Some((mv, Self::Makes(pattern)));
            }
        }
        if let Some(block) = moves.iter().find_map(|&mv| Some((mv, Self::Stops(stopped_by(position, mv)?)))) {
            return Some(block);
        }
        // A threat that is further off counts if most moves lose to something, and these outlast it.
        let loses_sooner = |other: Verdict| match other {
            Verdict::Loss(length) => length <= FURTHEST + 1 && verdict > Verdict::Loss(length + 1),
            _ => false,
        };
        let losing = Vec::from_iter(verdicts.iter().filter(|&&(_, other)| loses_sooner(other)));
        if 2 * losing.len() <= verdicts.len() {
            return None;
        }
        for &(other, brings) in
            losing.into_iter().filter(|(mv, _)| mv.slide.is_none()).take(LOSING_MOVES_TRIED)
        {
            if let Some(threat) = Pattern::allowed_by(solver, position, other, brings).await
                && let Some(&mv) = moves.iter().find(|&&mv| threat.is_touched_by(position, mv))
            {
                return Some((mv, Self::Stops(threat)));
            }
        }
        None
    }

    /// Whether a search has proved it.
    pub fn is_proved(&self) -> bool {
        !matches!(self, Self::Habit(..))
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        match self {
            Self::Makes(pattern) | Self::Stops(pattern) => Some(pattern),
            Self::CentreFirst | Self::Habit(..) => None,
        }
    }
}
