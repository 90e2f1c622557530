//! Cold solves of Orbit and Nudge, against plain memoised minimax.

use orbita::engine::{Position, Rules, Solver, Verdict, finish};

use crate::{HEAP, quantile, timed};

const ROUNDS: usize = 5;
const SOLVES_PER_ROUND: usize = 9;

/// No pruning and no symmetry, but no waste either: bitboards, and tables for spins, lines and
/// the index. Bit `4 * row + column` is a cell. A score is 17 less the number of the winning move.
struct Minimax {
    slides: bool,
    memo: Vec<i8>,
    spun: Vec<u16>,
    has_line: Vec<bool>,
    ternary: Vec<u32>,
}

const UNKNOWN: i8 = i8::MIN;

fn cells(mut set: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let cell = set & set.wrapping_neg();
        set ^= cell;
        (cell != 0).then_some(cell)
    })
}

impl Minimax {
    fn new(slides: bool) -> Self {
        const NEXT: [u32; 16] = [1, 2, 3, 7, 0, 6, 10, 11, 4, 5, 9, 15, 8, 12, 13, 14];
        const LINES: [u16; 10] = [0xf, 0xf0, 0xf00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];
        let indices = |set| cells(set).map(u16::trailing_zeros);
        Self {
            slides,
            memo: vec![UNKNOWN; 3usize.pow(16)],
            spun: (0..=u16::MAX)
                .map(|set| indices(set).map(|index| 1 << NEXT[index as usize]).sum())
                .collect(),
            has_line: (0..=u16::MAX).map(|set| LINES.iter().any(|line| line & !set == 0)).collect(),
            ternary: (0..=u16::MAX).map(|set| indices(set).map(|index| 3u32.pow(index)).sum()).collect(),
        }
    }

    fn score(&mut self, own: u16, other: u16) -> i8 {
        let index = (self.ternary[usize::from(own)] + 2 * self.ternary[usize::from(other)]) as usize;
        if self.memo[index] == UNKNOWN {
            let mut best = self.best_placement(own, other);
            for from in cells(if self.slides { other } else { 0 }) {
                let beside = from << 4 | from >> 4 | (from & 0x7777) << 1 | (from & 0xeeee) >> 1;
                for to in cells(beside & !(own | other)) {
                    best = best.max(self.best_placement(own, other ^ from ^ to));
                }
            }
            self.memo[index] = best;
        }
        self.memo[index]
    }

    fn best_placement(&mut self, own: u16, other: u16) -> i8 {
        cells(!(own | other)).map(|cell| self.after_placing(own | cell, other)).max().unwrap()
    }

    fn after_placing(&mut self, mut own: u16, mut other: u16) -> i8 {
        let full = own | other == u16::MAX;
        for _ in 0..if full { 6 } else { 1 } {
            (own, other) = (self.spun[usize::from(own)], self.spun[usize::from(other)]);
            let [won, lost] = [own, other].map(|pieces| i8::from(self.has_line[usize::from(pieces)]));
            if won + lost > 0 {
                return (won - lost) * (17 - (own | other).count_ones() as i8);
            }
        }
        if full { 0 } else { -self.score(other, own) }
    }
}

pub fn run() {
    for rules in [Rules::Orbit, Rules::Nudge] {
        let (mut plain_times, mut our_times, mut peak) = (Vec::new(), Vec::new(), 0);
        for _ in 0..ROUNDS {
            let (score, seconds) = timed(|| Minimax::new(rules == Rules::Nudge).score(0, 0));
            plain_times.push(seconds);
            for _ in 0..SOLVES_PER_ROUND {
                HEAP.reset_peak_usage();
                let (verdict, seconds) = timed(|| finish(Solver::new().verdict(Position::start(rules))));
                assert_eq!(verdict, Some(Verdict::Win(17 - score as u8)));
                our_times.push(seconds);
                peak = HEAP.peak_usage();
            }
        }
        let (plain, ours) = (quantile(&plain_times, 0.5), quantile(&our_times, 0.5));
        println!(
            "{rules}: {:.1} ms against {:.0} ms, {:.0} times as fast; peak heap {:.2} MB",
            ours * 1e3,
            plain * 1e3,
            plain / ours,
            peak as f64 / 1e6
        );
    }
}
