//! Where each position has its entry.

use crate::engine::{
    Side,
    bits::{Board, ones},
    rules::rings::Turn,
};

/// The number of layers: from no piece to sixteen.
pub const LAYERS: usize = 17;

const WORDS: usize = 1 << 16;

pub struct Index {
    /// Each occupancy's block number in the layer, times four, plus the quarter turns that bring it to that
    /// block's occupancy.
    block_and_quarters: Vec<u16>,
    /// The occupancy of each block, by layer.
    pub occupancies: [Vec<u16>; LAYERS],
    /// The words in rising order, by their number of set bits.
    words: [Vec<u16>; LAYERS],
    /// Each word's place in its list in `words`.
    ranks: Vec<u16>,
    /// The number of entries in a block, by layer.
    block_lengths: [usize; LAYERS],
    /// The start of each layer, and the end of the last.
    pub starts: [usize; LAYERS + 1],
}

impl Index {
    pub fn empty() -> Self {
        Self {
            block_and_quarters: vec![u16::MAX; WORDS],
            occupancies: Default::default(),
            words: Default::default(),
            ranks: Vec::with_capacity(WORDS),
            block_lengths: [0; LAYERS],
            starts: [0; LAYERS + 1],
        }
    }

    /// Takes in up to that many more words. Returns whether it now has them all, and can be used.
    pub fn grow(&mut self, most: usize) -> bool {
        for word in self.ranks.len()..WORDS.min(self.ranks.len() + most) {
            let count = word.count_ones() as usize;
            self.ranks.push(self.words[count].len() as u16);
            self.words[count].push(word as u16);
            if self.block_and_quarters[word] == u16::MAX {
                for quarters in (0..4).rev() {
                    let turned = Turn::NONE.then_quarters(4 - quarters).apply(word as u64);
                    self.block_and_quarters[turned as usize] =
                        self.occupancies[count].len() as u16 * 4 + quarters as u16;
                }
                self.occupancies[count].push(word as u16);
            }
        }
        for layer in 0..LAYERS {
            self.block_lengths[layer] = self.colourings(layer).len();
            self.starts[layer + 1] =
                self.starts[layer] + self.occupancies[layer].len() * self.block_lengths[layer];
        }
        self.ranks.len() == WORDS
    }

    /// Every word of `width` bits that has `count` of them set, by rank.
    pub fn words(&self, width: usize, count: usize) -> &[u16] {
        let words = &self.words[count];
        &words[..words.partition_point(|&word| u32::from(word) >> width == 0)]
    }

    /// The colourings of a layer. Bit n is set if the nth filled cell is the first player's.
    pub fn colourings(&self, layer: usize) -> &[u16] {
        self.words(layer, layer.div_ceil(2))
    }

    pub fn rank(&self, colouring: u64) -> u16 {
        self.ranks[colouring as usize]
    }

    /// The range in its layer of the block for `occupancy`, and the quarter turns that lead to it.
    pub fn block(&self, layer: usize, occupancy: u64) -> (std::ops::Range<usize>, u32) {
        let packed = self.block_and_quarters[occupancy as usize];
        let start = usize::from(packed / 4) * self.block_lengths[layer];
        (start..start + self.block_lengths[layer], u32::from(packed % 4))
    }

    pub fn entry(&self, board: Board) -> usize {
        let layer = usize::from(board.count());
        let (block, quarters) = self.block(layer, board.occupied());
        let turn = Turn::NONE.then_quarters(quarters);
        let colouring = squeeze(turn.apply(board.of(Side::First)), turn.apply(board.occupied()));
        self.starts[layer] + block.start + usize::from(self.rank(colouring))
    }
}

/// The bit of a colouring that belongs to the cell with this bit index.
pub fn slot(cell: u32, occupancy: u64) -> u32 {
    (occupancy & ((1 << cell) - 1)).count_ones()
}

/// The filled `cells` as bits of a colouring.
pub fn squeeze(cells: u64, occupancy: u64) -> u64 {
    ones(cells).map(|cell| 1 << slot(cell, occupancy)).sum()
}
