//! The record of a game.

use super::{Illegal, Move, Position, Rules};

/// A rule set and legal moves from its start. It prints in the notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules) -> Self {
        Self { moves: Vec::new(), position: Position::start(rules) }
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
    /// Why the move is not legal. The game is then unchanged.
    pub fn try_play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.position = self.position.try_play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// The game as it stood after `length` moves, or all of it if it is shorter.
    pub fn truncated(&self, length: usize) -> Self {
        let moves: Vec<Move> = self.moves.iter().copied().take(length).collect();
        let position = moves.iter().fold(Position::start(self.rules()), |position, &mv| position.play(mv));
        Self { moves, position }
    }
}
