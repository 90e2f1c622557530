//! Verdicts for looking back over a game.

use super::foresight;
use crate::engine::{Move, Position, Slide, Solver, Verdict, solver::EVERYTHING};

/// Every move open in one position. A verdict is exact, or else `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub verdicts: Vec<(Move, Option<Verdict>)>,
}

impl Analysis {
    pub async fn of(solver: &Solver, position: Position) -> Self {
        let solved = foresight(position) == EVERYTHING;
        let seen = solver.foresee_moves(position, foresight(position)).await;
        let known = |verdict| (solved || verdict != Verdict::Draw).then_some(verdict);
        Self { verdicts: seen.into_iter().map(|(mv, verdict)| (mv, known(verdict))).collect() }
    }

    pub fn verdict(&self, mv: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|(listed, _)| *listed == mv)?.1
    }

    /// A best move, if one is known. Among equals, one with that slide, or else with none.
    pub fn best(&self, slide: Option<Slide>) -> Option<(Move, Verdict)> {
        // An unknown verdict lies beyond the foresight: below every known win, above every known loss.
        let (mv, verdict) = self.verdicts.iter().max_by_key(|(mv, verdict)| {
            (verdict.unwrap_or(Verdict::Draw), mv.slide == slide, mv.slide.is_none())
        })?;
        Some((*mv, (*verdict)?))
    }

    /// Whether `mv` loses within the foresight, in a position too early to solve where some move does not.
    pub fn walks_into_loss(&self, mv: Move) -> bool {
        self.verdict(mv).is_some() && self.best(None).is_none()
    }

    /// Whether `mv` is known to bring a worse result than the best move does.
    pub fn is_mistake(&self, mv: Move) -> bool {
        self.verdict(mv).zip(self.best(None)).is_some_and(|(made, (_, best))| made.result() < best.result())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Rules, Target, finish};

    #[test]
    fn what_is_not_known_of_an_opening_is_never_guessed() {
        let analysis = |text| {
            finish(Analysis::of(&Solver::new(), Game::parse(Rules::Classic, text).unwrap().position()))
        };
        let must_block = analysis("17171");
        assert_eq!(must_block.verdict(Target::Column(0).into()), None);
        assert_eq!(must_block.verdict(Target::Column(3).into()), Some(Verdict::Loss(2)));
        assert!(must_block.best(None).is_none() && !must_block.is_mistake(Target::Column(3).into()));
        assert!(must_block.walks_into_loss(Target::Column(3).into()));
        assert_eq!(analysis("4455").best(None).unwrap().1, Verdict::Win(3));
    }
}
