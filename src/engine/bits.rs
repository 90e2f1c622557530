//! Sets of cells as bits.

use super::Side;

/// The index of each set bit, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(index)
    })
}

/// Each side's pieces, in the bit order that the rule set chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Board(pub [u64; 2]);

impl Board {
    pub fn of(self, side: Side) -> u64 {
        self.0[side.index()]
    }

    pub fn occupied(self) -> u64 {
        self.0[0] | self.0[1]
    }

    pub fn count(self) -> u8 {
        self.occupied().count_ones() as u8
    }

    /// Every move adds one piece, so the count says whose turn it is.
    pub fn mover(self) -> Side {
        Side::BOTH[usize::from(self.count() % 2)]
    }

    pub fn toggle(&mut self, side: Side, bits: u64) {
        self.0[side.index()] ^= bits;
    }
}
