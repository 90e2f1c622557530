//! Verdicts for looking back over a game.

use crate::engine::{Game, Move, Position, Side, Slide, Solver, Verdict};

/// Every move open in one position, with its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub verdicts: Vec<(Move, Verdict)>,
}

impl Analysis {
    pub async fn of(solver: &Solver, position: Position) -> Self {
        Self { verdicts: solver.analyse(position).await }
    }

    /// `None` if the move is not legal.
    pub fn verdict(&self, mv: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|(listed, _)| *listed == mv).map(|&(_, verdict)| verdict)
    }

    /// A best move, unless the game is over. Among equals, one with that slide, or else with none.
    pub fn best(&self, slide: Option<Slide>) -> Option<(Move, Verdict)> {
        self.verdicts
            .iter()
            .copied()
            .max_by_key(|&(mv, verdict)| (verdict, mv.slide == slide, mv.slide.is_none()))
    }

    /// Whether `mv` brings a worse result than the best move does.
    pub fn is_mistake(&self, mv: Move) -> bool {
        self.verdict(mv).zip(self.best(None)).is_some_and(|(made, (_, best))| made.result() < best.result())
    }
}

/// Whether `side` made no mistake in the game. It looks from the end, where positions are quickest solved.
pub async fn is_flawless(solver: &Solver, game: &Game, side: Side) -> bool {
    for (length, &mv) in game.moves().iter().enumerate().rev() {
        let position = game.truncated(length).position();
        if position.mover() == side && Analysis::of(solver, position).await.is_mistake(mv) {
            return false;
        }
    }
    true
}
