//! Where the player stands among one rule set's ranks.

use std::{cmp::Ordering, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Table, Tally};
use crate::engine::{Level, Rank, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranking {
    pub rank: u8,
    pub best: u8,
    pub has_lost: bool,
    /// Whether the top rank has been beaten, which finishes the ladder.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_finished: bool,
    /// The ranks at which the bot starts the next game.
    pub bot_starts: BTreeSet<u8>,
}

impl Default for Ranking {
    fn default() -> Self {
        Self { rank: 1, best: 1, has_lost: false, is_finished: false, bot_starts: BTreeSet::new() }
    }
}

impl Ranking {
    /// The rank for a save that has these results against the levels, and no rank yet. One rank up
    /// about halves the odds, so each doubling of them against a level that was beaten is worth one.
    /// A draw counts half each way, and one loss is added so that luck proves little.
    pub(super) fn fitting(rules: Rules, tallies: &Table<Level, Tally>) -> Self {
        let shown_by = |(&level, tally): (&Level, &Tally)| {
            let [won, lost] = [tally.wins, tally.losses].map(|games| f64::from(2 * games + tally.draws));
            // One more loss than there was, so that a lucky game or two prove little.
            let doublings = (won / (lost + 2.0)).log2().round().min(1.0);
            (f64::from(Rank::like(level, rules).number()) + doublings) as u8
        };
        let beaten = tallies.iter().filter(|(_, tally)| tally.wins > 0);
        let rank = Rank::nearest(beaten.map(shown_by).max().unwrap_or(1)).number();
        Self { rank, best: rank, ..Self::default() }
    }

    /// Moves the rank after a game at it, which the player won if `result` is `Greater`.
    pub(super) fn note_result(&mut self, result: Ordering) {
        let rank = match result {
            Ordering::Greater => self.rank + if self.has_lost { 1 } else { 2 },
            Ordering::Equal => self.rank,
            Ordering::Less => self.rank - 1,
        };
        self.is_finished |= self.rank == Rank::TOP && result.is_gt();
        self.rank = Rank::nearest(rank).number();
        self.best = self.best.max(self.rank);
        self.has_lost |= result.is_lt();
    }

    /// Takes back what a loss did to the standing `before` it, unless the rank has moved on since.
    pub fn pardon(&mut self, before: &Self) {
        if self.rank == Rank::nearest(before.rank - 1).number() {
            (self.rank, self.has_lost) = (before.rank, before.has_lost);
        }
    }

    /// Notes who started a finished game at that rank, so that the other side starts the next.
    pub(super) fn note_start(&mut self, rank: u8, by_player: bool) {
        _ = if by_player { self.bot_starts.insert(rank) } else { self.bot_starts.remove(&rank) };
    }
}
