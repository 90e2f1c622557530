//! What earlier searches proved about positions.

use super::node::{Score, mirrored};

const KEY_BITS: u32 = 49;

/// A position with at least this many moves left to search is "far". Nearly all positions are "near", and
/// cheap to prove again. They share a small part of the table that fits in the processor's cache, which
/// leaves the large part to the costly far positions.
const FAR_FROM: i8 = 18;
const NEAR_BITS: u32 = 15;
const FEWEST_FAR_BITS: u32 = 17;

const BUCKETS_PER_SLICE: usize = 1 << 14;

/// A packed entry. From the low end: the floor, the ceiling and the cost in a byte each, and the check. The
/// bounds are stored so that all zeros say nothing.
type Entry = u64;

const CHECK_SHIFT: u32 = 24;
const BIAS: Score = 32;

/// The least and the most that a position can score.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub floor: Score,
    pub ceiling: Score,
}

/// Each bucket has two entries: the one that was costliest to prove, and the latest. The near part comes
/// first.
pub struct Table {
    buckets: Vec<[Entry; 2]>,
    far_bits: u32,
}

/// The bucket where a position's entry would be, and the check bits that identify the entry.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    bucket: usize,
    check: u64,
}

impl Table {
    /// A table whose far part takes `bytes`, and whose near part half a MiB more.
    pub fn new(bytes: usize) -> Self {
        let far_bits = (bytes / size_of::<[Entry; 2]>()).max(1).ilog2().clamp(FEWEST_FAR_BITS, 32);
        Self { buckets: Vec::with_capacity((1 << NEAR_BITS) + (1 << far_bits)), far_bits }
    }

    /// Zeroes another slice of the part that a search of `moves_left` needs, and returns whether it is ready.
    /// Zeroing it all at once would hold up a browser's frame.
    pub fn prepare(&mut self, moves_left: i8) -> bool {
        let wanted = (1 << NEAR_BITS) + (usize::from(moves_left >= FAR_FROM) << self.far_bits);
        if self.buckets.len() < wanted {
            self.buckets.resize((self.buckets.len() + BUCKETS_PER_SLICE).min(wanted), [0; 2]);
        }
        self.buckets.len() >= wanted
    }

    /// The key's slot. In the far part it is worth the time to give mirror images one entry.
    #[inline(always)]
    pub fn slot(&self, key: u64, moves_left: i8) -> Slot {
        let (key, first, bits) = match moves_left {
            ..FAR_FROM => (key, 0, NEAR_BITS),
            _ => (key.min(mirrored(key)), 1 << NEAR_BITS, self.far_bits),
        };
        // Multiplying by an odd number permutes the keys, so bucket and check name one position.
        let mixed = key.wrapping_mul(0x1_3c6e_f372_fe95) & ((1 << KEY_BITS) - 1);
        Slot { bucket: first + (mixed >> (KEY_BITS - bits)) as usize, check: mixed & u64::MAX >> CHECK_SHIFT }
    }

    #[inline(always)]
    pub fn bounds(&self, slot: Slot) -> Bounds {
        let [costlier, latest] = self.buckets[slot.bucket].map(|entry| own_or_blank(entry, slot));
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
            slot.check << CHECK_SHIFT | cost << 16 | ((BIAS - ceiling) as u64) << 8 | (floor + BIAS) as u64;
        let bucket = &mut self.buckets[slot.bucket];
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
    if entry >> CHECK_SHIFT == slot.check { entry } else { 0 }
}
