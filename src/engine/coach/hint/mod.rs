//! A best move, and a true reason for it.

use super::{
    Idea, Pattern,
    pattern::{FURTHEST, MOVES_TRIED},
};
use crate::engine::{
    Level, Move, Position, Solver, Verdict,
    bot::{best_by_ladder, keep_best},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub verdict: Verdict,
    pub idea: Idea,
    /// The opponent's pattern that wins whatever is played. It is looked for only if the move stops nothing.
    pub threat: Option<Pattern>,
}

/// The hint for the side to move, or `None` if the game is over.
pub async fn hint(solver: &Solver, position: Position) -> Option<Hint> {
    choose(solver, position, &needed_verdicts(solver, position).await, None).await
}

/// The hint that leads to `mv`, whether or not that is a best move.
pub async fn hint_for(solver: &Solver, position: Position, mv: Move) -> Hint {
    let verdict = solver.foresee(&[position.play(mv)], FURTHEST).await[0].one_move_earlier();
    Hint { mv, verdict, idea: Idea::of(solver, position, mv).await, threat: None }
}

/// A best move with its idea. If `made` is one of the best moves, or has the slide of one, that is chosen.
pub(super) async fn choose(
    solver: &Solver,
    position: Position,
    verdicts: &[(Move, Verdict)],
    made: Option<Move>,
) -> Option<Hint> {
    let (mut equals, verdict) = best_moves(position, verdicts)?;
    if let Some(made) = made {
        let is_best = |mv: &Move| verdicts.contains(&(*mv, verdict));
        equals.extend(verdicts.iter().map(|&(mv, _)| mv).filter(|mv| is_best(mv) && mv.slide == made.slide));
        keep_best(&mut equals, |&mv| (mv == made, mv.slide == made.slide));
    }
    equals.truncate(MOVES_TRIED);
    if let Some((mv, idea)) = Idea::near(solver, position, &equals, verdicts).await {
        return Some(Hint { mv, verdict, idea, threat: None });
    }
    let (mv, grid) = (equals[0], position.rules().grid());
    let on_border = verdicts.iter().filter(|(mv, _)| grid.spins() && !grid.is_central(mv.target));
    // If there is a quick win, the other moves may not have been searched to the end.
    let needs_centre = verdict < Verdict::Win(FURTHEST)
        && on_border.map(|(_, other)| other.result()).max().is_some_and(|best| best < verdict.result());
    let threat = match verdict {
        Verdict::Loss(moves) => Pattern::against(solver, position, moves).await,
        _ => None,
    };
    let idea = if needs_centre { Idea::CentreFirst } else { Idea::habit(position, mv) };
    Some(Hint { mv, verdict, idea, threat })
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
