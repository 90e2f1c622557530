//! The kind of board that each stage deals.
//!
//! The kinds were put in order by playing them: `docs/performance.md` says how often rank 9 wins each.

use std::ops::RangeInclusive;

use super::stage::{Place, Stage};
use crate::engine::Rules;
use FirstMove::{Any, Hidden, Share};

#[derive(Clone)]
pub struct Grade {
    /// The number of pieces, half of them for each side.
    pub pieces: u8,
    /// The length of the quickest win, in both sides' moves.
    pub length: RangeInclusive<u8>,
    pub first_move: FirstMove,
}

/// How hard it is to find a first move that keeps the win.
#[derive(Clone, Copy)]
pub enum FirstMove {
    Any,
    /// The least and the most of all moves that keep it, in percent.
    Share(usize, usize),
    /// No move that the level Hard would choose keeps it.
    Hidden,
}

const fn grade(pieces: u8, length: RangeInclusive<u8>, first_move: FirstMove) -> Grade {
    Grade { pieces, length, first_move }
}

const ORBIT_RANKS: [Grade; 3] =
    [grade(4, 8..=12, Share(0, 20)), grade(4, 9..=12, Share(0, 20)), grade(4, 9..=12, Share(0, 10))];
const ORBIT_DEPTHS: &[Grade] = &[
    grade(4, 5..=6, Share(36, 100)),
    grade(4, 5..=6, Share(0, 35)),
    grade(4, 7..=8, Share(36, 60)),
    grade(4, 7..=8, Share(21, 35)),
    grade(4, 7..=9, Share(11, 20)),
    grade(4, 7..=8, Share(0, 10)),
    grade(4, 9..=10, Share(11, 20)),
    grade(4, 9..=10, Share(0, 10)),
    grade(4, 11..=12, Share(0, 10)),
    grade(4, 12..=12, Share(0, 10)),
    grade(4, 7..=9, Hidden),
    grade(4, 10..=12, Hidden),
];

const NUDGE_RANKS: [Grade; 3] =
    [grade(6, 9..=10, Share(4, 18)), grade(6, 9..=10, Share(4, 15)), grade(4, 11..=11, Share(28, 60))];
const NUDGE_DEPTHS: &[Grade] = &[
    grade(8, 5..=5, Share(31, 100)),
    grade(8, 5..=6, Share(8, 30)),
    grade(8, 7..=8, Share(8, 100)),
    grade(6, 7..=7, Share(31, 60)),
    grade(6, 8..=10, Share(31, 60)),
    grade(6, 7..=8, Share(16, 30)),
    grade(6, 9..=10, Share(16, 30)),
    grade(6, 9..=10, Share(8, 15)),
    grade(4, 11..=11, Share(25, 45)),
    grade(4, 11..=11, Share(16, 30)),
    grade(4, 12..=12, Share(16, 30)),
    grade(4, 12..=12, Share(8, 15)),
    grade(4, 12..=12, Share(0, 7)),
];

/// Every verdict that these need is in the opening book, so that a deal searches nothing.
const CLASSIC_RANKS: [Grade; 3] =
    [grade(6, 25..=31, Share(0, 29)), grade(6, 25..=31, Share(0, 29)), grade(6, 27..=33, Share(0, 43))];
const CLASSIC_DEPTHS: &[Grade] = &[
    grade(8, 5..=5, Any),
    grade(8, 7..=9, Any),
    grade(8, 11..=11, Any),
    grade(6, 13..=17, Any),
    grade(6, 19..=27, Share(30, 100)),
    grade(6, 19..=27, Share(0, 29)),
    grade(6, 29..=31, Share(30, 100)),
    grade(6, 29..=31, Share(0, 29)),
    grade(6, 33..=35, Share(0, 29)),
    grade(6, 33..=35, Share(0, 15)),
    grade(6, 13..=35, Hidden),
];

impl Grade {
    /// Past the end of a rule set's depths, every board is of its hardest kind.
    pub fn of(rules: Rules, Stage(place): Stage) -> Self {
        let (ranks, depths) = match rules {
            Rules::Orbit => (ORBIT_RANKS, ORBIT_DEPTHS),
            Rules::Nudge => (NUDGE_RANKS, NUDGE_DEPTHS),
            Rules::Classic => (CLASSIC_RANKS, CLASSIC_DEPTHS),
        };
        match place {
            Place::Rank(number) => ranks[usize::from(number - Stage::FIRST_RANK)].clone(),
            Place::Depth(depth) => depths[depths.len().min(depth as usize) - 1].clone(),
        }
    }
}
