//! Where the player stands among one rule set's ranks.

use std::{cmp::Ordering, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use super::{DefaultMap, Earned, Tally, count_up};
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
    /// The games won against each rank.
    #[serde(default, skip_serializing_if = "DefaultMap::is_empty")]
    pub wins: DefaultMap<u8, u32>,
    /// The dealt board of a game that was given up. It is dealt again until a game on it is finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_up_board: Option<String>,
}

impl Default for Ranking {
    fn default() -> Self {
        Self {
            rank: 1,
            best: 1,
            has_lost: false,
            is_finished: false,
            bot_starts: BTreeSet::new(),
            wins: DefaultMap::default(),
            given_up_board: None,
        }
    }
}

impl Ranking {
    /// Estimates a rank from results against the levels, for a save that has no rank yet.
    ///
    /// Each level that was beaten suggests the rank most like it, plus one for each doubling of the player's
    /// odds against it (at most one up), since one rank up about halves the odds. A draw counts as half a win
    /// and half a loss.
    pub(super) fn fitting(rules: Rules, tallies: &DefaultMap<Level, Tally>) -> Self {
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

    /// Counts a game against the rank `opponent`, which the player won if `result` is `Greater`. The player's
    /// rank changes only after a game against that same rank.
    pub(super) fn note_result(&mut self, opponent: u8, result: Ordering) -> Earned {
        let Self { rank: before, best, .. } = *self;
        if result.is_gt() {
            count_up(self.wins.get_mut(opponent));
        }
        if opponent == before {
            let rank = match result {
                Ordering::Greater => before + if self.has_lost { 1 } else { 2 },
                Ordering::Equal => before,
                Ordering::Less => before - 1,
            };
            self.rank = Rank::nearest(rank).number();
            self.best = best.max(self.rank);
            self.has_lost |= result.is_lt();
            if before == Rank::TOP && result.is_gt() && !self.is_finished {
                self.is_finished = true;
                return Earned::Top;
            }
        }
        Earned::Rank { before, now: self.rank, is_record: self.best > best }
    }

    /// Whether the player is known to have won against that rank.
    pub fn has_beaten(&self, rank: u8) -> bool {
        self.wins.get(rank) > 0
    }

    /// Notes who started a finished game at that rank, so that the other side starts the next.
    pub(super) fn note_start(&mut self, rank: u8, by_player: bool) {
        _ = if by_player { self.bot_starts.insert(rank) } else { self.bot_starts.remove(&rank) };
    }
}
