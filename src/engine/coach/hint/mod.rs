//! A best move, and a true reason for it.

use super::pattern::{FURTHEST, Pattern, stopped_by};
use crate::engine::{
    Level, Move, Position, Solver, Verdict,
    bot::{best_by_ladder, keep_best},
};

/// How many equally good moves are tried in the search for a move that has a pattern.
const MOVES_TRIED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub verdict: Verdict,
    /// Whether the move draws, while there are other moves and they all lose.
    pub is_only_draw: bool,
    /// Whether the board spins and every move on the border has a worse result, so that the centre is needed.
    pub needs_centre: bool,
    /// The pattern that the move makes or stops. Failing that, in a lost position, the opponent's winning
    /// pattern.
    pub pattern: Option<Pattern>,
}

/// The hint for the side to move, or `None` if the game is over.
pub async fn hint(solver: &Solver, position: Position) -> Option<Hint> {
    choose(solver, position, &needed_verdicts(solver, position).await).await
}

pub(super) async fn choose(
    solver: &Solver,
    position: Position,
    verdicts: &[(Move, Verdict)],
) -> Option<Hint> {
    let (equals, verdict) = best_moves(position, verdicts)?;
    let draws = verdicts.iter().filter(|&&(_, other)| other == Verdict::Draw).count();
    let is_only_draw = verdict == Verdict::Draw && draws == 1 && verdicts.len() > 1;
    let grid = position.rules().grid();
    let on_border = verdicts.iter().filter(|(mv, _)| grid.spins() && !grid.is_central(mv.target));
    // If there is a quick win, the other moves may not have been searched to the end.
    let needs_centre = verdict < Verdict::Win(FURTHEST)
        && on_border.map(|(_, other)| other.result()).max().is_some_and(|best| best < verdict.result());
    let explained = |mv, pattern| Hint { mv, verdict, is_only_draw, needs_centre, pattern };
    let tried = || equals.iter().copied().take(MOVES_TRIED);
    for mv in tried() {
        if let Some(pattern) = Pattern::made_by(solver, position, mv, verdict).await {
            return Some(explained(mv, Some(pattern)));
        }
    }
    if let Some((mv, pattern)) = tried().find_map(|mv| Some((mv, stopped_by(position, mv)?))) {
        return Some(explained(mv, Some(pattern)));
    }
    let pattern = match verdict {
        Verdict::Loss(moves) => Pattern::against(solver, position, moves).await,
        _ => None,
    };
    Some(explained(equals[0], pattern))
}

/// The next move of a line of best play. It is always the same.
pub async fn next_in_line(solver: &Solver, position: Position) -> Option<Move> {
    Some(best_moves(position, &needed_verdicts(solver, position).await)?.0[0])
}

/// The verdicts that a hint needs. If there is a quick win, the other moves are not searched to the end.
async fn needed_verdicts(solver: &Solver, position: Position) -> Vec<(Move, Verdict)> {
    let near = solver.foresee_moves(position, FURTHEST).await;
    if near.iter().any(|&(_, verdict)| verdict > Verdict::Draw) {
        near
    } else {
        solver.analyse(position).await
    }
}

/// The best moves, the most natural first, and their verdict.
fn best_moves(position: Position, verdicts: &[(Move, Verdict)]) -> Option<(Vec<Move>, Verdict)> {
    let best = verdicts.iter().map(|&(_, verdict)| verdict).max()?;
    // The winner hurries and the loser delays, through the final spins too.
    let haste = |mv| -best.result() * i16::from(position.final_spin(mv).unwrap_or(0));
    let mut equals = verdicts.to_vec();
    keep_best(&mut equals, |&(mv, verdict)| (verdict, haste(mv), mv.slide.is_none()));
    let natural = best_by_ladder(position, Level::Perfect, equals.clone());
    equals.sort_by_key(|(mv, _)| !natural.contains(mv));
    Some((equals.into_iter().map(|(mv, _)| mv).collect(), best))
}

#[cfg(test)]
mod tests;
