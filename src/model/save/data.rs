//! What is saved, and the changes made to it.

use serde::{Deserialize, Serialize};

use super::{MAX_COUNT, Progress, Settings, Table, count_up};
use crate::{
    engine::{Level, Outcome, Rules},
    model::{Colour, GameId, Matchup, Record, Seat, Strength},
};

/// How many finished games are kept, and how many given up are remembered.
pub const HISTORY_LENGTH: usize = 50;

/// The player's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// Where the player stands among one rule set's ranks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranking {
    pub rank: u8,
    pub best: u8,
    pub has_lost: bool,
    /// The ranks at which the bot starts the next game.
    pub bot_starts: Vec<u8>,
}

/// The running score of two players at one device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    pub orange: u32,
    pub blue: u32,
    pub draws: u32,
    pub next_starter: Colour,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    /// The latest first.
    pub unfinished: Vec<Record>,
    /// The last finished games, newest first.
    pub history: Vec<Record>,
    /// The last games given up, so that no other tab brings one back.
    pub given_up: Vec<GameId>,
    /// The games in the history whose result the player has not seen.
    pub unseen: Vec<GameId>,
    pub stats: Table<Rules, Table<Level, Tally>>,
    pub ranks: Table<Rules, Ranking>,
    pub scores: Table<Rules, Score>,
    /// The number of the latest game.
    pub started: u32,
    /// The rules that the home screen shows.
    pub rules: Rules,
    /// Whether the app was suspended with the latest game on screen.
    pub reopen: bool,
    pub settings: Settings,
    pub progress: Progress,
}

impl SaveData {
    pub fn tally(&self, rules: Rules, level: Level) -> Tally {
        self.stats.get(rules).get(level)
    }

    pub fn next_number(&self) -> u32 {
        self.started % MAX_COUNT + 1
    }

    /// The unfinished games, and then the finished ones.
    pub fn games(&self) -> impl Iterator<Item = &Record> {
        self.unfinished.iter().chain(&self.history)
    }

    pub fn find(&self, id: GameId) -> Option<&Record> {
        self.games().find(|stored| stored.id == id)
    }

    /// The unfinished game that a new one of `matchup` would replace.
    pub fn unfinished_of(&self, matchup: Matchup) -> Option<&Record> {
        self.unfinished.iter().find(|record| record.matchup() == matchup)
    }

    /// Whether the game has been finished or given up, perhaps in another tab.
    fn is_closed(&self, id: GameId) -> bool {
        self.given_up.contains(&id) || self.history.iter().any(|finished| finished.id == id)
    }

    /// The finished games whose result the player has not seen, newest first.
    pub fn unseen_games(&self) -> impl Iterator<Item = &Record> {
        self.history.iter().filter(|finished| self.unseen.contains(&finished.id))
    }

    pub fn give_up(&mut self, id: GameId) {
        if !self.is_closed(id) {
            self.unfinished.retain(|stored| stored.id != id);
            self.given_up.insert(0, id);
            self.given_up.truncate(HISTORY_LENGTH);
        }
    }

    pub fn start(&mut self, record: Record) {
        (self.started, self.rules) = (record.id.number, record.game.rules());
        self.keep(record);
    }

    /// Makes an unfinished game the latest one.
    pub fn keep(&mut self, record: Record) {
        if !self.is_closed(record.id) {
            self.unfinished.retain(|stored| stored.id != record.id);
            self.unfinished.insert(0, record);
        }
    }

    /// Counts a finished game, once, and moves it to the history.
    pub fn finish(&mut self, record: Record, outcome: Outcome) {
        if self.is_closed(record.id) {
            return;
        }
        self.unfinished.retain(|stored| stored.id != record.id);
        if let (Seat::Bot(Strength::Level(level)), false) = (record.opponent, record.practice) {
            let tally = self.stats.get_mut(record.game.rules()).get_mut(level);
            count_up(match outcome {
                Outcome::Won(side) if side == record.player => &mut tally.wins,
                Outcome::Won(_) => &mut tally.losses,
                Outcome::Draw => &mut tally.draws,
            });
        }
        self.unseen.insert(0, record.id);
        self.history.insert(0, record);
        self.history.truncate(HISTORY_LENGTH);
        self.unseen.retain(|&id| self.history.iter().any(|finished| finished.id == id));
    }
}
