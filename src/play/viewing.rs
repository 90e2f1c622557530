//! How the player is looking at a game. None of this changes the game itself.

use crate::engine::Cell;

/// The most spins that the player can look ahead.
pub const FURTHEST_LOOK: u8 = 3;

/// A cell that the player has marked while looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    /// Where the cell is now.
    pub cell: Cell,
    /// How many spins ahead the board was turned when the cell was marked.
    pub spins: u8,
}

/// Which moment of its game a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewing {
    /// The position before a friend's new move, so that the player sees that move being played.
    BeforeLastMove,
    /// The board is on its way to the present, as it is while a move plays.
    Settling(Option<Pin>),
    /// The present, at rest.
    Now(Option<Pin>),
    /// The board is turned that many spins ahead. A tap marks a cell, and plays nothing.
    Ahead(u8, Option<Pin>),
    /// The game as it stood that many moves ago.
    Behind(usize),
}

impl Viewing {
    /// The number of spins by which the board is turned ahead.
    pub fn spins_ahead(self) -> u8 {
        if let Self::Ahead(spins, _) = self { spins } else { 0 }
    }

    /// The number of the game's last moves that are not on the board.
    pub fn moves_hidden(self) -> usize {
        match self {
            Self::BeforeLastMove => 1,
            Self::Behind(moves) => moves,
            Self::Settling(_) | Self::Now(_) | Self::Ahead(..) => 0,
        }
    }

    /// Whether the view has yet to report that it has shown the position.
    pub fn is_catching_up(self) -> bool {
        matches!(self, Self::BeforeLastMove | Self::Settling(_))
    }

    /// The cell that the player has marked.
    pub fn pin(mut self) -> Option<Pin> {
        self.take_pin()
    }

    pub(super) fn take_pin(&mut self) -> Option<Pin> {
        match self {
            Self::Settling(pin) | Self::Now(pin) | Self::Ahead(_, pin) => pin.take(),
            Self::BeforeLastMove | Self::Behind(_) => None,
        }
    }
}
