//! What earlier searches proved about positions.

use super::node::Score;

const KEY_BITS: u32 = 49;
/// With fewer buckets, an entry's 32 check bits would not tell all keys apart.
const FEWEST_BUCKETS: usize = 1 << (KEY_BITS - 32);

const BUCKETS_PER_SLICE: usize = 1 << 14;

/// From the low end: the floor, the ceiling and the cost in a byte each, a spare byte, and the
/// check. The bounds are stored so that all zeros say nothing.
type Entry = u64;

const BIAS: Score = 32;

/// The least and the most that a position can score.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub floor: Score,
    pub ceiling: Score,
}

impl Bounds {
    pub const NONE: Self = Self { floor: -BIAS, ceiling: BIAS };
}

/// Buckets of two entries: the costlier to prove, and the latest.
pub struct Table {
    buckets: Vec<[Entry; 2]>,
    shift: u32,
}

/// Where a position's entry would be, and how to know it.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    bucket: u32,
    check: u32,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let bits = (bytes / size_of::<[Entry; 2]>()).max(FEWEST_BUCKETS).ilog2().min(32);
        Self { buckets: Vec::with_capacity(1 << bits), shift: KEY_BITS - bits }
    }

    /// Clears some more of the table, which in one go would hold up a browser's frame. Returns
    /// whether it is ready for use.
    pub fn prepare(&mut self) -> bool {
        let wanted = 1 << (KEY_BITS - self.shift);
        self.buckets.resize((self.buckets.len() + BUCKETS_PER_SLICE).min(wanted), [0; 2]);
        self.buckets.len() == wanted
    }

    /// Multiplying by an odd number permutes the keys, so bucket and check name one position.
    #[inline(always)]
    pub fn slot(&self, key: u64) -> Slot {
        let mixed = key.wrapping_mul(0x1_3c6e_f372_fe95) & ((1 << KEY_BITS) - 1);
        Slot { bucket: (mixed >> self.shift) as u32, check: mixed as u32 }
    }

    #[inline(always)]
    pub fn bounds(&self, slot: Slot) -> Bounds {
        let [costlier, latest] = self.buckets[slot.bucket as usize].map(|entry| own_or_blank(entry, slot));
        let entry = costlier | latest;
        Bounds { floor: entry as Score - BIAS, ceiling: BIAS - (entry >> 8) as Score }
    }

    /// Notes whether the position reached `threshold`, which took `nodes` to find out.
    #[inline(always)]
    pub fn record(&mut self, slot: Slot, threshold: Score, reached: bool, nodes: u64) {
        let Bounds { mut floor, mut ceiling } = self.bounds(slot);
        if reached {
            floor = floor.max(threshold);
        } else {
            ceiling = ceiling.min(threshold - 1);
        }
        let cost = u64::from(u64::BITS - nodes.leading_zeros());
        let entry =
            u64::from(slot.check) << 32 | cost << 16 | ((BIAS - ceiling) as u64) << 8 | (floor + BIAS) as u64;
        let bucket = &mut self.buckets[slot.bucket as usize];
        if own_or_blank(bucket[0], slot) != 0 {
            bucket[0] = entry;
        } else if cost >= bucket[0] >> 16 & 0xff {
            *bucket = [entry, bucket[0]];
        } else {
            bucket[1] = entry;
        }
    }
}

#[inline(always)]
fn own_or_blank(entry: Entry, slot: Slot) -> Entry {
    if (entry >> 32) as u32 == slot.check { entry } else { 0 }
}
