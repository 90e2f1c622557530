//! Wins, draws and losses.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::count_up;

/// The player's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// The number of games that it counts.
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Counts a game, which the player won if `result` is `Greater`.
    pub fn add(&mut self, result: Ordering) {
        count_up(self.count_of(result));
    }

    /// Takes off a game that [`Self::add`] has counted.
    pub fn remove(&mut self, result: Ordering) {
        let count = self.count_of(result);
        *count = count.saturating_sub(1);
    }

    fn count_of(&mut self, result: Ordering) -> &mut u32 {
        match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        }
    }
}
