//! A board and whose turn it is, under any rule set.

use super::{Cell, Illegal, Line, Move, Outcome, Rules, Side, Step, bits::Board};

/// The state of a game between two moves. It is never one that the rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    pub(super) board: Board,
    outcome: Option<Outcome>,
}

impl Position {
    /// The empty board.
    pub fn start(rules: Rules) -> Self {
        Self::new(rules, Board::default(), None)
    }

    pub(super) fn new(rules: Rules, board: Board, outcome: Option<Outcome>) -> Self {
        Self { rules, board, outcome }
    }

    /// The rules it is played under.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The side to move.
    pub fn mover(self) -> Side {
        self.board.mover()
    }

    /// The number of moves made, which is also the number of pieces on the board.
    pub fn played(self) -> u8 {
        self.board.count()
    }

    /// The result, once the game is over.
    pub fn outcome(self) -> Option<Outcome> {
        self.outcome
    }

    /// Every piece on the board, in reading order.
    pub fn pieces(self) -> impl Iterator<Item = (Cell, Side)> {
        self.rules().grid().pieces(self.board)
    }

    /// Every legal move. A finished game has none.
    pub fn moves(self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    /// The position after `mv`.
    ///
    /// # Errors
    /// The reason why the move is not legal here.
    pub fn try_play(self, mv: Move) -> Result<Self, Illegal> {
        self.check(mv)?;
        Ok(self.play(mv))
    }

    /// The steps that happen during `mv`, in order.
    ///
    /// # Errors
    /// The reason why the move is not legal here.
    pub fn steps(self, mv: Move) -> Result<Vec<Step>, Illegal> {
        self.check(mv)?;
        let mut steps = Vec::new();
        let after = self.advance(mv, Some(&mut steps));
        steps.extend(after.outcome.map(|outcome| Step::Ended { outcome, lines: after.lines() }));
        Ok(steps)
    }

    /// The number of sequences of exactly `depth` moves that start here. Finished games are not played on.
    pub fn count_sequences(self, depth: u8) -> u64 {
        let mut count = 0;
        match depth {
            0 => count = 1,
            1 => self.for_each_move(|_| count += 1),
            _ => self.for_each_move(|mv| count += self.play(mv).count_sequences(depth - 1)),
        }
        count
    }

    /// The cell where `mv` puts its piece, before any spin.
    pub(crate) fn placed_on(self, mv: Move) -> Option<Cell> {
        self.steps(mv).ok()?.into_iter().find_map(|step| match step {
            Step::Placed { cell, .. } => Some(cell),
            _ => None,
        })
    }

    /// The final spin on which `mv` ends the game, if it comes to those.
    pub(crate) fn final_spin(self, mv: Move) -> Option<u8> {
        let steps = (self.played() + 1 == self.rules.longest_game()).then(|| self.steps(mv).ok())??;
        steps.into_iter().rev().find_map(|step| match step {
            Step::Spun { final_spin, .. } => final_spin,
            _ => None,
        })
    }

    pub(crate) fn lines(self) -> Vec<Line> {
        self.rules.grid().lines_on(self.board)
    }

    /// The position after one of [`Self::moves`].
    pub(crate) fn play(self, mv: Move) -> Self {
        debug_assert_eq!(self.check(mv), Ok(()));
        self.advance(mv, None)
    }

    /// The most pieces `side` has in a line that holds none of the opponent's.
    pub(super) fn longest_run(self, side: Side) -> u32 {
        let open = self.rules.grid().line_masks().filter(|line| line & self.board.of(side.other()) == 0);
        open.map(|line| (line & self.board.of(side)).count_ones()).max().unwrap_or(0)
    }

    fn check(self, mv: Move) -> Result<(), Illegal> {
        match self.outcome {
            Some(_) => Err(Illegal::GameOver),
            None => self.rules.rule_set().check(self.board, mv),
        }
    }

    fn for_each_move(self, mut visit: impl FnMut(Move)) {
        if self.outcome.is_none() {
            self.rules.rule_set().for_each_move(self.board, &mut visit);
        }
    }

    fn advance(mut self, mv: Move, steps: Option<&mut Vec<Step>>) -> Self {
        self.outcome = self.rules.rule_set().play(&mut self.board, mv, steps);
        self
    }
}
