//! The record of a game.

use super::{Illegal, Move, Position, Rules};

/// Legal moves from the empty board, or from one that was set up. It prints in the notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules) -> Self {
        Self::starting_at(Position::start(rules))
    }

    pub(crate) fn starting_at(start: Position) -> Self {
        Self { start, moves: Vec::new(), position: start }
    }

    /// The rules it is played under.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Adds a move.
    ///
    /// # Errors
    /// The reason why the move is not legal. The game is then unchanged.
    pub fn try_play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.position = self.position.try_play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// The game as it stood after `length` moves, or all of it if it is shorter.
    pub fn truncated(&self, length: usize) -> Self {
        let moves = self.moves.iter().copied().take(length).collect();
        Self { start: self.start, moves, position: self.position_at(length) }
    }

    /// The position after `length` moves.
    pub(crate) fn position_at(&self, length: usize) -> Position {
        self.moves.iter().take(length).fold(self.start, |position, &mv| position.play(mv))
    }

    /// Whether `other` is this game, or an earlier stage of it.
    pub(crate) fn starts_with(&self, other: &Self) -> bool {
        self.start == other.start && self.moves.starts_with(&other.moves)
    }
}
