//! The value of a position or a move.

use std::{cmp::Ordering, fmt};

/// The result of best play on both sides, for the player to move. It prints as `W7`, `D` or `L4`.
///
/// The number counts both players' moves, with this one as the first. Better verdicts compare
/// greater: a quick win is the greatest and a quick loss the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// A win on the given move, counting from here.
    Win(u8),
    /// A draw.
    Draw,
    /// A loss on the given move, counting from here.
    Loss(u8),
}

impl Verdict {
    /// Turns the opponent's verdict after a move into the verdict on that move: `Loss(2)` becomes `Win(3)`.
    pub(crate) const fn one_move_earlier(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves + 1),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves + 1),
        }
    }

    /// The result, however far off: 1 for a win, 0 for a draw and -1 for a loss.
    pub(crate) const fn result(self) -> i16 {
        self.merit().signum()
    }

    /// The number of the mover's own moves until the game is decided, as players count. It is 0 for a draw.
    pub(crate) const fn own_moves(self) -> u8 {
        match self {
            Self::Win(moves) | Self::Loss(moves) => moves.div_ceil(2),
            Self::Draw => 0,
        }
    }

    /// Whether somebody wins within that many moves.
    pub(crate) const fn is_decided_within(self, foresight: u8) -> bool {
        matches!(self, Self::Win(moves) | Self::Loss(moves) if moves <= foresight)
    }

    /// A number that is greater for a better verdict, and 0 for a draw.
    pub(crate) const fn merit(self) -> i16 {
        match self {
            Self::Win(moves) => 256 - moves as i16,
            Self::Draw => 0,
            Self::Loss(moves) => moves as i16 - 256,
        }
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "W{moves}"),
            Self::Draw => f.write_str("D"),
            Self::Loss(moves) => write!(f, "L{moves}"),
        }
    }
}
