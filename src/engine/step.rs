//! What a move sets in motion.

use std::fmt;

use super::{Cell, Side, Slide};

/// The number of further spins that a full 4×4 board makes before the game is a draw.
pub const FINAL_SPINS: u8 = 5;

/// The result of a game. It prints as `first`, `second` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A win: that side alone has a line.
    Won(Side),
    /// A draw: both sides have a line, or the board is full and neither has.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Won(Side::First) => "first",
            Self::Won(Side::Second) => "second",
            Self::Draw => "draw",
        })
    }
}

/// Four in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Line {
    /// The side whose pieces they are.
    pub side: Side,
    /// The cells, from one end to the other.
    pub cells: [Cell; 4],
}

/// One thing that happens during a move. A view plays these back and needs no rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The slide of a piece of the opponent's.
    Slid(Slide),
    /// The arrival of the new piece.
    Placed {
        /// The side that put it.
        side: Side,
        /// The cell where it came to rest.
        cell: Cell,
        /// Whether it fell there from the top of its column.
        fell: bool,
    },
    /// A spin, in which every piece went one cell along its ring.
    Spun {
        /// Each piece's old and new cell.
        motions: Vec<(Cell, Cell)>,
        /// The number of this final spin, from 1; `None` for a move's own spin.
        final_spin: Option<u8>,
    },
    /// The end of the game.
    Ended {
        /// The result.
        outcome: Outcome,
        /// Every line on the board, of either side.
        lines: Vec<Line>,
    },
}
