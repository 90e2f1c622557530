//! The 4×4 board as 16 bits that run along its rings, so that a spin is two small rotates.
//!
//! ```text
//! 4    9   8   7   6
//! 3   10  15  14   5
//! 2   11  12  13   4
//! 1    0   1   2   3
//!      a   b   c   d
//! ```

use std::sync::LazyLock;

use super::Grid;
use crate::engine::{Cell, FINAL_SPINS, Outcome, Side, bits::Board};

pub const OUTER: u64 = 0x0fff;
pub const INNER: u64 = 0xf000;
pub const ALL: u64 = OUTER | INNER;

const BIT_BY_ROW_AND_COLUMN: [[u8; 4]; 4] = [[0, 1, 2, 3], [11, 12, 13, 4], [10, 15, 14, 5], [9, 8, 7, 6]];

pub static GRID: LazyLock<Grid> = LazyLock::new(|| {
    Grid {
        columns: 4,
        rows: 4,
        by_column: false,
        bit_of: bit,
        spin: Some(spin),
        centre: INNER,
        lines: Vec::new(),
    }
    .with_lines()
});

pub fn bit(cell: Cell) -> u64 {
    1 << BIT_BY_ROW_AND_COLUMN[usize::from(cell.row)][usize::from(cell.column)]
}

/// Rotates the low `width` bits of `word` upwards by `by`, which is at most `width`.
pub const fn rotate(word: u64, width: u32, by: u32) -> u64 {
    (word << by | word >> (width - by)) & ((1 << width) - 1)
}

/// A counter-clockwise turn of each ring, in cells.
#[derive(Clone, Copy)]
pub struct Turn {
    pub outer: u32,
    pub inner: u32,
}

impl Turn {
    pub const NONE: Self = Self { outer: 0, inner: 0 };
    pub const SPIN: Self = Self { outer: 1, inner: 1 };

    /// This turn, and then quarter turns of the whole board.
    pub const fn then_quarters(self, quarters: u32) -> Self {
        Self { outer: (self.outer + 3 * quarters) % 12, inner: (self.inner + quarters) % 4 }
    }

    pub const fn apply(self, cells: u64) -> u64 {
        rotate(cells & OUTER, 12, self.outer) | rotate(cells >> 12, 4, self.inner) << 12
    }
}

pub const fn spin(cells: u64) -> u64 {
    Turn::SPIN.apply(cells)
}

/// Spins the board after a placement, and on through the final spins if it is full.
/// `before_spin` sees the board and the spin's number, which is 0 for the move's own.
pub fn spin_and_judge(board: &mut Board, mut before_spin: impl FnMut(Board, u8)) -> Option<Outcome> {
    let full = board.occupied() == ALL;
    for number in 0..=if full { FINAL_SPINS } else { 0 } {
        before_spin(*board, number);
        *board = Board(board.0.map(spin));
        match board.0.map(has_line) {
            [true, true] => return Some(Outcome::Draw),
            [true, false] => return Some(Outcome::Won(Side::First)),
            [false, true] => return Some(Outcome::Won(Side::Second)),
            [false, false] => {}
        }
    }
    full.then_some(Outcome::Draw)
}

fn has_line(pieces: u64) -> bool {
    static LINES: LazyLock<[u16; 10]> =
        LazyLock::new(|| std::array::from_fn(|line| GRID.lines[line].0 as u16));
    // No early exit, so that all ten lines are tested in a few vector instructions.
    LINES.iter().fold(false, |found, &line| found | (line & !pieces as u16 == 0))
}
