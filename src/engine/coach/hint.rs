//! A best move, and a true reason for it.

use crate::engine::{
    Cell, Level, Line, Move, Position, Solver, Step, Verdict,
    bot::{best_by_ladder, keep_best},
    solver::EVERYTHING,
};

/// Further off, the line that one way of defending ends on tells a player nothing.
const LONGEST_WIN_DRAWN: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins on that move from here, against any defence.
    Wins(u8),
    /// It takes a cell, or a piece, out of a line that the opponent would finish with the next move.
    Blocks {
        /// Whether every other move loses by then.
        only: bool,
    },
    Draws {
        /// Whether every other move loses.
        only: bool,
    },
    /// The position is not solved, and nobody can force a win within that many moves.
    Safe(u8),
    /// Everything loses, and this on that move from here, which is the latest.
    Delays(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub reason: Reason,
    /// The line that is won with or stopped, where it would stand.
    pub line: Option<Line>,
    /// The cells that spins would carry into that line.
    pub sources: Vec<Cell>,
}

/// How a game goes on to end.
struct Ending {
    line: Line,
    spins: usize,
}

/// `None` if the game is over.
pub async fn hint(solver: &Solver, position: Position) -> Option<Hint> {
    let grid = position.rules().grid();
    let foresight = super::foresight(position);
    let verdicts = solver.foresee_moves(position, foresight).await;
    let best = verdicts.iter().map(|&(_, verdict)| verdict).max()?;
    let equals = if best == Verdict::Draw && foresight != EVERYTHING {
        // Nothing is known, and the middle columns are the best guess.
        let mut safe: Vec<_> =
            verdicts.iter().filter(|(_, verdict)| *verdict == best).map(|&(mv, _)| mv).collect();
        keep_best(&mut safe, |&mv| position.placed_on(mv).map(|cell| grid.lines_through(cell)));
        safe
    } else {
        best_by_ladder(position, Level::Perfect, verdicts.clone())
    };
    let mv = *equals.first()?;
    let others = || verdicts.iter().filter(|(other, _)| *other != mv).map(|&(_, verdict)| verdict);

    let (reason, ending) = match best {
        Verdict::Win(moves @ ..=LONGEST_WIN_DRAWN) => {
            (Reason::Wins(moves), play_out(solver, position, mv, moves).await)
        }
        Verdict::Win(moves) => (Reason::Wins(moves), None),
        Verdict::Loss(moves) => (Reason::Delays(moves), None),
        Verdict::Draw => match blocked_line(solver, position, mv, &verdicts).await {
            Some(ending) => {
                (Reason::Blocks { only: others().all(|other| other <= Verdict::Loss(2)) }, Some(ending))
            }
            None if foresight == EVERYTHING => {
                (Reason::Draws { only: others().count() > 0 && others().all(|other| other < best) }, None)
            }
            None => (Reason::Safe(foresight), None),
        },
    };
    let spun = ending.as_ref().filter(|ending| ending.spins > 0);
    let sources =
        grid.cells().filter(|&cell| spun.is_some_and(|ending| ending.takes(position, cell))).collect();
    Some(Hint { mv, reason, line: ending.map(|ending| ending.line), sources })
}

impl Ending {
    /// Whether a piece on `cell` now would be part of the line.
    fn takes(&self, position: Position, cell: Cell) -> bool {
        self.line
            .cells
            .contains(&(0..self.spins).fold(cell, |cell, _| position.rules().grid().after_spin(cell)))
    }
}

/// Follows best play from `mv`, which decides the game in `moves`.
async fn play_out(solver: &Solver, mut position: Position, mut mv: Move, moves: u8) -> Option<Ending> {
    let mut spins = 0;
    for moves_left in (0..moves).rev() {
        for step in position.steps(mv).ok()? {
            match step {
                Step::Spun { .. } => spins += 1,
                Step::Ended { lines, .. } => return Some(Ending { line: *lines.first()?, spins }),
                _ => {}
            }
        }
        position = position.play(mv);
        mv = solver
            .foresee_moves(position, moves_left)
            .await
            .into_iter()
            .max_by_key(|&(_, verdict)| verdict)?
            .0;
    }
    None
}

/// A line that some other move would allow two moves from now, and that `mv` breaks.
async fn blocked_line(
    solver: &Solver,
    position: Position,
    mv: Move,
    verdicts: &[(Move, Verdict)],
) -> Option<Ending> {
    let placed = position.placed_on(mv)?;
    // A threat that a slide of the player's own would create is not one that is there now.
    for &(careless, _) in
        verdicts.iter().filter(|(other, verdict)| *verdict == Verdict::Loss(2) && other.slide.is_none())
    {
        let ending = play_out(solver, position, careless, 2).await?;
        let breaks = |cell| ending.takes(position, cell);
        if ending.spins <= 2
            && (breaks(placed) || mv.slide.is_some_and(|slide| breaks(slide.from) && !breaks(slide.to)))
        {
            return Some(ending);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Chance, Game, Outcome, Rules, finish};

    #[test]
    fn every_reason_is_true() {
        let (solver, mut chance) = (Solver::new(), Chance::new(1));
        let mut kinds = std::collections::HashSet::new();
        for rules in Rules::ALL.repeat(40) {
            let mut game = Game::new(rules);
            while let Some(random) = chance.pick(&game.position().moves()) {
                if rules != Rules::Classic || game.moves().len() >= 16 {
                    kinds.insert(std::mem::discriminant(&check(&solver, &game)));
                }
                game.try_play(random).unwrap();
            }
        }
        assert_eq!(kinds.len(), 4);
    }

    fn check(solver: &Solver, game: &Game) -> Reason {
        let position = game.position();
        let Hint { mv, reason, line, .. } = finish(hint(solver, position)).unwrap();
        let (own, others): (Vec<_>, Vec<_>) =
            finish(solver.analyse(position)).into_iter().partition(|(other, _)| *other == mv);
        let (verdict, next_best) = (own[0].1, others.iter().map(|&(_, verdict)| verdict).max());
        let opponent_can_finish = |line: Line| {
            let replies = others
                .iter()
                .map(|&(other, _)| position.play(other))
                .flat_map(|after| after.moves().into_iter().map(move |reply| after.play(reply)));
            replies
                .into_iter()
                .any(|end| end.outcome() == Some(Outcome::Won(line.side)) && end.lines().contains(&line))
        };
        let is_true = match reason {
            Reason::Wins(moves) => {
                verdict == Verdict::Win(moves)
                    && line.map(|line| line.side) == (moves <= LONGEST_WIN_DRAWN).then_some(position.mover())
            }
            Reason::Delays(moves) => verdict == Verdict::Loss(moves),
            Reason::Draws { only } => verdict == Verdict::Draw && (!only || next_best < Some(verdict)),
            Reason::Blocks { only } => {
                let line = line.unwrap();
                line.side != position.mover()
                    && opponent_can_finish(line)
                    && only == (next_best <= Some(Verdict::Loss(2)))
            }
            Reason::Safe(_) => false,
        };
        assert!(is_true && next_best <= Some(verdict), "{}: {mv} {reason:?}", game.link());
        reason
    }

    #[test]
    fn an_unsolved_classic_opening_claims_only_what_was_searched() {
        let reason = |text| {
            finish(hint(&Solver::new(), Game::parse(Rules::Classic, text).unwrap().position()))
                .unwrap()
                .reason
        };
        assert_eq!(reason("4"), Reason::Safe(14));
        assert_eq!(reason("17171"), Reason::Blocks { only: true });
        assert_eq!(reason("4455"), Reason::Wins(3));
    }
}
