//! A run through Deep space: dealt boards, each harder than the last, until one is not won.

use serde::{Deserialize, Serialize};

use super::MAX_COUNT;

/// One rule set's run, and its record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Run {
    /// The boards won in the run that is under way.
    pub won: u32,
    /// The most boards won in any run.
    pub best: u32,
}

impl Run {
    /// The number of the board to play next, from 1.
    pub fn depth(self) -> u32 {
        (self.won + 1).min(MAX_COUNT)
    }

    /// Goes on from the board of that number if it `is_won`, and otherwise ends the run. A board of an earlier
    /// run, as another tab may have, changes nothing.
    pub(super) fn note_board(&mut self, depth: u32, is_won: bool) {
        if depth == self.depth() {
            self.won = if is_won { depth } else { 0 };
            self.best = self.best.max(self.won);
        }
    }
}
