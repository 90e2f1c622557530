//! The warning before a move that loses at once. It looks two moves ahead, and so needs no solver.

use crate::engine::{Cell, Move, Outcome, Position, Step};

/// Why a move should be looked at again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub mv: Move,
    /// The opponent's pieces that would make the line, where they stand now.
    pub threat: Vec<Cell>,
}

/// The warning before `mv`, if that is `L1` or `L2` and another move is not.
pub fn warning(position: Position, mv: Move) -> Option<Warning> {
    let line = way_to_lose(position, mv)?;
    let has_choice = position.moves().into_iter().any(|other| !loses_at_once(position, other));
    has_choice.then(|| Warning { mv, threat: winning_pieces(position, &line) })
}

/// Whether the move is `L1` or `L2`.
pub fn loses_at_once(position: Position, mv: Move) -> bool {
    way_to_lose(position, mv).is_some()
}

/// The move, and the reply that beats it unless it loses by itself.
fn way_to_lose(position: Position, mv: Move) -> Option<Vec<Move>> {
    let (after, loss) = (position.play(mv), Some(Outcome::Won(position.mover().other())));
    if after.outcome() == loss {
        return Some(vec![mv]);
    }
    let reply = after.moves().into_iter().find(|&reply| after.play(reply).outcome() == loss)?;
    Some(vec![mv, reply])
}

/// The pieces of `position` that stand in a line once those moves have ended the game.
fn winning_pieces(mut position: Position, moves: &[Move]) -> Vec<Cell> {
    // Each piece's cell at the start, and its cell as the moves go on.
    let mut pieces = Vec::from_iter(position.pieces().map(|(cell, _)| (cell, cell)));
    for &mv in moves {
        for step in position.steps(mv).unwrap_or_default() {
            let motions = match step {
                Step::Slid(slide) => vec![(slide.from, slide.to)],
                Step::Spun { motions, .. } => motions,
                Step::Placed { .. } | Step::Ended { .. } => continue,
            };
            for (_, now) in &mut pieces {
                *now = motions.iter().find(|(from, _)| from == now).map_or(*now, |&(_, to)| to);
            }
        }
        position = position.play(mv);
    }
    let lines = position.lines();
    pieces.retain(|(_, now)| lines.iter().any(|line| line.cells.contains(now)));
    pieces.into_iter().map(|(start, _)| start).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Chance, Rules, Solver, Verdict, finish};

    #[test]
    fn it_comes_before_just_the_moves_that_lose_within_two_when_another_does_not() {
        let (solver, mut chance) = (Solver::new(), Chance::new(1));
        for &rules in Rules::ALL {
            let (mut position, mut warned) = (Position::start(rules), 0);
            while warned < 300 {
                let verdicts = finish(solver.foresee_moves(position, 2));
                let has_choice = verdicts.iter().any(|&(_, verdict)| verdict > Verdict::Loss(2));
                for (mv, verdict) in verdicts {
                    let warning = warning(position, mv);
                    assert_eq!(warning.is_some(), has_choice && verdict <= Verdict::Loss(2), "{mv}");
                    let Some(Warning { threat, .. }) = warning else { continue };
                    let is_theirs =
                        |&cell| position.pieces().any(|it| it == (cell, position.mover().other()));
                    assert!(threat.len() >= 3 && threat.iter().all(is_theirs), "{threat:?} before {mv}");
                    warned += 1;
                }
                position =
                    chance.pick(&position.moves()).map_or(Position::start(rules), |mv| position.play(mv));
            }
        }
    }
}
