//! What is saved, and the changes made to it.

use super::{MAX_COUNT, Progress, Ranking, Score, Settings, Table, Tally};
use crate::{
    engine::{Level, Outcome, Rules, Side},
    model::{GameId, Matchup, Opponent, Record, Seat, Strength},
};

/// The number of finished games that are kept, and of games given up that are remembered.
pub const HISTORY_LENGTH: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    /// The unfinished games, latest first.
    pub unfinished: Vec<Record>,
    /// The last finished games, newest first.
    pub history: Vec<Record>,
    /// The last games given up, so that no other tab brings one back.
    pub given_up: Vec<GameId>,
    /// The games in the history whose result the player has not seen.
    pub unseen: Vec<GameId>,
    /// The games with friends in which the player's last move has not been sent.
    pub unsent: Vec<GameId>,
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

    /// The player's ranking. Until the first ranked game, it follows the results against the levels.
    pub fn ranking(&self, rules: Rules) -> Ranking {
        self.ranks.find(rules).cloned().unwrap_or_else(|| Ranking::fitting(rules, &self.stats.get(rules)))
    }

    /// The seat that the opponent of a new game takes.
    pub fn seat_for(&self, Matchup { rules, opponent }: Matchup) -> Seat {
        match opponent {
            Opponent::Seat(seat) => seat,
            Opponent::OwnRank => Seat::Bot(Strength::Rank(self.ranking(rules).rank)),
        }
    }

    /// Whether no game under these rules is known to have been finished.
    pub fn is_new_to(&self, rules: Rules) -> bool {
        let has_results = self.stats.find(rules).is_some() || self.ranking(rules).best > 1;
        !has_results && self.history.iter().all(|record| record.game.rules() != rules)
    }

    /// Whether losing the save would lose anything but settings.
    pub fn has_progress(&self) -> bool {
        self.games().any(|record| !record.is_blank()) || self.progress != Progress::default()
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

    pub fn numbered(&self, number: u32) -> Option<&Record> {
        self.games().find(|stored| stored.id.number == number)
    }

    /// The unfinished game that a new one of `matchup` would replace.
    pub fn unfinished_of(&self, matchup: Matchup) -> Option<&Record> {
        let mut replaceable =
            self.unfinished.iter().filter(|record| record.opponent != Seat::Distant || record.is_blank());
        replaceable.find(|record| record.matchup() == matchup.save_slot())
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
            self.note_sent(id);
            self.given_up.insert(0, id);
            self.given_up.truncate(HISTORY_LENGTH);
        }
    }

    pub fn start(&mut self, record: Record) {
        (self.started, self.rules) = (record.id.number, record.game.rules());
        if record.matchup().opponent == Opponent::OwnRank {
            *self.ranks.get_mut(self.rules) = self.ranking(self.rules);
        }
        self.keep(record);
    }

    /// Makes an unfinished game the latest one.
    pub fn keep(&mut self, record: Record) {
        if !self.is_closed(record.id) {
            self.note_unsent(&record);
            self.unfinished.retain(|stored| stored.id != record.id);
            self.unfinished.insert(0, record);
        }
    }

    /// Counts a finished game, once, and moves it to the history.
    pub fn finish(&mut self, record: Record, outcome: Outcome) {
        if self.is_closed(record.id) {
            return;
        }
        self.note_unsent(&record);
        self.unfinished.retain(|stored| stored.id != record.id);
        self.count(&record, outcome);
        self.unseen.insert(0, record.id);
        self.history.insert(0, record);
        for oldest in self.history.split_off(self.history.len().min(HISTORY_LENGTH)) {
            self.note_sent(oldest.id);
        }
        self.unseen.retain(|&id| self.history.iter().any(|finished| finished.id == id));
    }

    fn count(&mut self, record: &Record, outcome: Outcome) {
        let (rules, result) = (record.game.rules(), record.result_of(outcome));
        match record.opponent {
            Seat::Bot(Strength::Level(level)) if !record.practice => {
                self.stats.get_mut(rules).get_mut(level).add(result)
            }
            Seat::Bot(Strength::Rank(rank)) => {
                let mut ranking = self.ranking(rules);
                ranking.note_start(rank, record.player == Side::First);
                if !record.practice && rank == ranking.rank {
                    ranking.note_result(result);
                }
                *self.ranks.get_mut(rules) = ranking;
            }
            Seat::Local => *self.scores.get_mut(rules) = self.scores.get(rules).after(record),
            _ => {}
        }
    }
}
