//! What is saved, and the changes made to it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Progress, Settings};
use crate::{
    engine::{Level, Rules},
    play::{Opponent, Record, Standing},
};

/// How many finished games are kept.
pub const HISTORY_LENGTH: usize = 50;

/// Counts stop here, and a file with a higher one is refused.
pub const MAX_COUNT: u32 = 9_999_999;

pub fn count_up(count: &mut u32) {
    *count = (*count + 1).min(MAX_COUNT);
}

/// The player's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    /// The unfinished game.
    pub game: Option<Record>,
    pub stats: BTreeMap<(Rules, Level), Tally>,
    /// The last finished games, newest first.
    pub history: Vec<Record>,
    /// The number of the latest game.
    pub started: u32,
    /// The rules that the home screen shows.
    pub rules: Rules,
    /// Whether the app was suspended with the saved game on screen.
    pub reopen: bool,
    pub settings: Settings,
    pub progress: Progress,
}

impl SaveData {
    pub fn tally(&self, rules: Rules, level: Level) -> Tally {
        self.stats.get(&(rules, level)).copied().unwrap_or_default()
    }

    pub fn next_number(&self) -> u32 {
        self.started % MAX_COUNT + 1
    }

    pub fn start(&mut self, record: Record) {
        self.started = record.number;
        self.rules = record.game.rules();
        self.game = Some(record);
    }

    /// Makes an unfinished game the saved one, unless another tab has finished it.
    pub fn keep(&mut self, record: Record) {
        if !self.history.iter().any(|finished| is_same_game(finished, &record)) {
            self.game = Some(record);
        }
    }

    /// The stored state of the same game, finished or not.
    pub fn find(&self, record: &Record) -> Option<&Record> {
        self.history.iter().chain(&self.game).find(|stored| is_same_game(stored, record))
    }

    /// Counts a finished game, once, and moves it to the history.
    pub fn finish(&mut self, record: Record) {
        let Some(outcome) = record.game.position().outcome() else { return };
        self.game.take_if(|stored| is_same_game(stored, &record));
        if self.find(&record).is_some() {
            return;
        }
        if let (Opponent::Bot(level), false) = (record.opponent, record.practice) {
            let tally = self.stats.entry((record.game.rules(), level)).or_default();
            count_up(match record.standing(outcome) {
                Standing::Won => &mut tally.wins,
                Standing::Drew => &mut tally.draws,
                Standing::Lost => &mut tally.losses,
            });
        }
        self.history.insert(0, record);
        self.history.truncate(HISTORY_LENGTH);
    }
}

/// The seed tells apart two tabs that drew the same number while storage was full.
fn is_same_game(one: &Record, other: &Record) -> bool {
    (one.number, one.seed) == (other.number, other.seed)
}
