//! What a move sets in motion.

use std::fmt;

use super::{Cell, Side, Slide};

/// How many more times a full 4×4 board spins before the game is a draw.
pub const FINAL_SPINS: u8 = 5;

/// How a game ended. It prints as `first`, `second` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That side alone has a line.
    Won(Side),
    /// Both sides have a line, or the board is full and neither has.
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
    /// Whose pieces they are.
    pub side: Side,
    /// The cells, from one end to the other.
    pub cells: [Cell; 4],
}

/// One thing that happens during a move. A view plays these back and needs no rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A piece of the opponent's slid.
    Slid(Slide),
    /// The new piece arrived.
    Placed {
        /// Who put it.
        side: Side,
        /// Where it came to rest.
        cell: Cell,
        /// Whether it fell there from the top of its column.
        fell: bool,
    },
    /// Every piece went one cell along its ring.
    Spun {
        /// Each piece's old and new cell.
        motions: Vec<(Cell, Cell)>,
        /// Which final spin this is, from 1; `None` for a move's own spin.
        final_spin: Option<u8>,
    },
    /// The game ended.
    Ended {
        /// The result.
        outcome: Outcome,
        /// Every line on the board, of either side.
        lines: Vec<Line>,
    },
}
