//! Verdicts for looking back over a game, and what counts as a mistake.

use super::{Hint, hint::choose, pattern::FURTHEST};
use crate::engine::{Game, Move, Position, Solver, Verdict, solver::EVERYTHING};

/// Every move open in one position, with its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub verdicts: Vec<(Move, Verdict)>,
    /// The position's hint, or `None` if the game is over.
    pub hint: Option<Hint>,
}

impl Analysis {
    /// Analyses the position, and calls `on_move` as each move is done. The hint stays close to the move `made`.
    pub async fn of(solver: &Solver, position: Position, made: Option<Move>, on_move: impl Fn()) -> Self {
        let mut verdicts = Vec::new();
        for mv in position.moves() {
            verdicts.push((mv, solver.foresee(&[position.play(mv)], EVERYTHING).await[0].one_move_earlier()));
            on_move();
        }
        Self { hint: choose(solver, position, &verdicts, made).await, verdicts }
    }

    /// The move's verdict, or `None` if it is not legal.
    pub fn verdict(&self, mv: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|(listed, _)| *listed == mv).map(|&(_, verdict)| verdict)
    }
}

/// A move that is worse than the best one. Most uses keep only those that a person could see to be worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of moves that came before it.
    pub index: usize,
    pub(crate) made: Verdict,
    pub(crate) best: Verdict,
}

impl Mistake {
    /// Whether a move is a mistake, by its verdict and the best there was.
    pub(crate) fn is_one(made: Verdict, best: Verdict) -> bool {
        match (made, best) {
            (Verdict::Loss(moves), Verdict::Loss(longest)) => moves <= 4 && longest >= moves + 2,
            (Verdict::Win(moves), Verdict::Win(quickest)) => quickest <= 3 && moves >= quickest + 2,
            _ => made < best,
        }
    }

    /// The move at `index`, if it is worse than the best by however little.
    pub(crate) fn lapse(index: usize, made: Verdict, best: Verdict) -> Option<Self> {
        (made < best).then_some(Self { index, made, best })
    }

    /// Whether this lapse is a mistake, and not only a slightly slower win or a slightly quicker loss.
    pub(crate) fn is_clear(self) -> bool {
        Self::is_one(self.made, self.best)
    }

    /// The lapse that cost most: the last that changed the result, or else the one that lost most moves.
    pub(crate) fn costliest(lapses: impl Iterator<Item = Self>) -> Option<Self> {
        lapses.max_by_key(|lapse| {
            if lapse.changes_result() { i16::MAX } else { lapse.best.merit() - lapse.made.merit() }
        })
    }

    /// Whether the mistake changed the result, such as a win to a draw, and not only how soon it comes.
    pub(crate) fn changes_result(self) -> bool {
        self.made.result() < self.best.result()
    }

    /// The length of the win that it missed, in moves.
    pub(crate) fn missed_win(self) -> Option<u8> {
        if let Verdict::Win(moves) = self.best { Some(moves) } else { None }
    }

    /// How many moves ahead a player had to look to see the mistake.
    pub(crate) fn depth(self) -> u8 {
        let loss = if let Verdict::Loss(moves) = self.made { moves } else { u8::MAX };
        self.missed_win().map_or(loss, |win| win.min(loss))
    }

    /// Whether a person could have seen it, without calculating like the solver.
    pub(crate) fn is_plain(self) -> bool {
        self.depth() <= FURTHEST
    }

    /// Whether the mistake is best taught as a missed win: the win is no harder to see than the loss that
    /// followed.
    pub(crate) fn is_about_a_win(self) -> bool {
        self.missed_win() == Some(self.depth())
    }
}

/// Both sides' mistakes, in order.
pub async fn mistakes(solver: &Solver, game: &Game) -> Vec<Mistake> {
    lapses(solver, game).await.into_iter().filter(|lapse| lapse.is_clear()).collect()
}

/// Both sides' moves that were worse than another, in order.
pub async fn lapses(solver: &Solver, game: &Game) -> Vec<Mistake> {
    // From the end, so that each search helps the next.
    let positions: Vec<_> = (0..=game.moves().len()).rev().map(|length| game.position_at(length)).collect();
    let mut verdicts = solver.foresee(&positions, EVERYTHING).await;
    verdicts.reverse();
    let judge = |(index, &[best, after]): (usize, &[Verdict; 2])| {
        Mistake::lapse(index, after.one_move_earlier(), best)
    };
    verdicts.array_windows().enumerate().filter_map(judge).collect()
}
