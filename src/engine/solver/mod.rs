//! Exact values for every rule set, behind one interface.

mod classic;
mod layers;

use super::{Move, Outcome, Position, Rules, Verdict};

/// A foresight that reaches past the end of any game.
pub(super) const EVERYTHING: u8 = 64;

/// Knows the value of every position.
///
/// Its tables are made when first needed, and kept. Its methods are futures that work in short
/// slices; [`finish`](super::finish) runs one to its end. Several may share a solver, and
/// dropping one loses nothing.
pub struct Solver {
    orbit: layers::Solution,
    nudge: layers::Solution,
    classic: classic::Searcher,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver whose Classic table takes 16 MiB.
    pub fn new() -> Self {
        Self::with_classic_table(16 << 20)
    }

    /// A solver whose Classic table takes `bytes`, rounded down to a power of two of at least
    /// 2 MiB. A larger table solves openings sooner, and changes no answer.
    pub fn with_classic_table(bytes: usize) -> Self {
        Self {
            orbit: layers::Solution::new(false),
            nudge: layers::Solution::new(true),
            classic: classic::Searcher::new(bytes),
        }
    }

    /// The verdict for the player to move, or `None` if the game is over.
    pub async fn verdict(&self, position: Position) -> Option<Verdict> {
        match position.outcome() {
            Some(_) => None,
            None => Some(self.foresee(position, EVERYTHING).await),
        }
    }

    /// Every legal move, with the verdict for the player who makes it.
    pub async fn analyse(&self, position: Position) -> Vec<(Move, Verdict)> {
        self.foresee_moves(position, EVERYTHING).await
    }

    /// Like [`Self::analyse`], but what is not decided within `foresight` moves passes for a draw.
    pub(crate) async fn foresee_moves(&self, position: Position, foresight: u8) -> Vec<(Move, Verdict)> {
        let mut verdicts = Vec::new();
        for mv in position.moves() {
            let after = position.play(mv);
            let verdict = match after.outcome() {
                Some(Outcome::Won(side)) if side == position.mover() => Verdict::Win(1),
                Some(Outcome::Won(_)) => Verdict::Loss(1),
                Some(Outcome::Draw) => Verdict::Draw,
                None => self.foresee(after, foresight - 1).await.one_move_earlier(),
            };
            verdicts.push((mv, verdict));
        }
        verdicts
    }

    async fn foresee(&self, position: Position, foresight: u8) -> Verdict {
        if foresight == 0 {
            return Verdict::Draw;
        }
        let verdict = match position.rules() {
            Rules::Orbit => self.orbit.verdict(position.board).await,
            Rules::Nudge => self.nudge.verdict(position.board).await,
            Rules::Classic => self.classic.verdict(position.board, foresight).await,
        };
        if verdict.is_decided_within(foresight) { verdict } else { Verdict::Draw }
    }
}
