//! The ranks of a save that an older release wrote.

use super::{Ranking, SaveData, count_up};
use crate::{
    engine::{Outcome, Rank, Rules},
    model::{Seat, Stakes, Strength},
};

impl SaveData {
    /// Upgrades older saves. A save without ranks gets a rank that fits its stats. A save without counts of
    /// wins against ranks gets the wins that its history or a finished ladder proves.
    pub(super) fn migrate_ranks(&mut self) {
        for &rules in Rules::ALL {
            if let (None, Some(tallies)) = (self.ranks.find(rules), self.stats.find(rules)) {
                *self.ranks.get_mut(rules) = Ranking::fitting(rules, tallies);
            }
            if self.ranks.find(rules).is_none_or(|ranking| !ranking.wins.is_empty()) {
                continue;
            }
            let ranking = self.ranks.get_mut(rules);
            for record in
                self.history.iter().filter(|record| record.game.rules() == rules && !record.practice)
            {
                if let Seat::Bot(Strength::Rank(rank)) = record.opponent
                    && record.stakes == Stakes::Usual
                    && record.game.position().outcome() == Some(Outcome::Won(record.player))
                {
                    count_up(ranking.wins.get_mut(rank));
                }
            }
            if ranking.is_finished && !ranking.has_beaten(Rank::TOP) {
                count_up(ranking.wins.get_mut(Rank::TOP));
            }
        }
    }
}
