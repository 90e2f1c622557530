//! What adding a piece, or turning the rings, does to the rank of a colouring.

use super::index::Index;
use crate::engine::{
    Side,
    rules::rings::{INNER, OUTER, Turn, rotate},
};

/// A map per slot, from the ranks of colourings that lack one of `side`'s pieces, to the ranks in `layer`
/// once that piece stands in the slot.
pub fn insertions(index: &Index, layer: usize, side: Side) -> Vec<Vec<u16>> {
    let colour = u64::from(side == Side::First);
    let without = index.words(layer - 1, layer.div_ceil(2) - colour as usize);
    let insert = |word: u64, slot: usize| (word >> slot << 1 | colour) << slot | word & ((1 << slot) - 1);
    (0..layer)
        .map(|slot| without.iter().map(|&word| index.rank(insert(word.into(), slot))).collect())
        .collect()
}

/// The turns of one layer's colourings, each worked out when first asked for.
///
/// A turn rotates each ring's part of the colouring by the number of pieces that pass the ring's
/// last bit, so a hundred or so tables serve thousands of blocks.
pub struct Turns {
    layer: usize,
    /// The tables, by the pieces on the inner ring, and how many wrap on the inner and the outer ring.
    tables: [[[Vec<u16>; 12]; 4]; 5],
}

impl Turns {
    pub fn new(layer: usize) -> Self {
        Self { layer, tables: Default::default() }
    }

    /// A map from each rank in `occupancy` to its rank after `turn`.
    pub fn ranks(&mut self, index: &Index, occupancy: u64, turn: Turn) -> &[u16] {
        let (outer, inner) = (occupancy & OUTER, (occupancy & INNER) >> 12);
        let (outer_count, inner_count) = (outer.count_ones(), inner.count_ones());
        let wrapping =
            |passing: u64, count: u32| if passing.count_ones() == count { 0 } else { passing.count_ones() };
        let outer_by = wrapping(outer >> (12 - turn.outer), outer_count);
        let inner_by = wrapping(inner >> (4 - turn.inner), inner_count);
        let table = &mut self.tables[inner_count as usize][inner_by as usize][outer_by as usize];
        if table.is_empty() {
            table.extend(index.colourings(self.layer).iter().map(|&word| {
                let word = u64::from(word);
                let outer = rotate(word & ((1 << outer_count) - 1), outer_count, outer_by);
                index.rank(outer | rotate(word >> outer_count, inner_count, inner_by) << outer_count)
            }));
        }
        table
    }
}
