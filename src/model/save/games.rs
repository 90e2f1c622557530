//! How games enter and leave the save. The save only moves forward: a stored move is removed only when a
//! player who has seen it takes it back, gives its game up, or restores a backup.

use std::collections::BTreeSet;

use super::{MAX_COUNT, SaveData, count_up, limits::HISTORY_LENGTH};
use crate::{
    engine::Outcome,
    model::{GameId, Record},
};

impl SaveData {
    /// The number for a new game. Once `MAX_COUNT` is reached, the lowest free number is used.
    pub fn next_number(&self) -> u32 {
        let taken = BTreeSet::from_iter(self.ids().map(|id| id.number));
        let mut numbers = (self.started + 1..=MAX_COUNT).chain(1..);
        numbers.find(|number| !taken.contains(number)).unwrap_or_default()
    }

    fn ids(&self) -> impl Iterator<Item = GameId> {
        self.games().map(|record| record.id).chain(self.given_up.iter().copied())
    }

    /// The id that a game has in this save, or will get. It differs from `id` if another tab took the number
    /// first.
    pub fn own_id(&self, id: GameId) -> GameId {
        if self.ids().any(|own| own == id) || self.ids().all(|own| own.number != id.number) {
            return id;
        }
        let moved = self.ids().filter(|own| own.seed == id.seed).max_by_key(|own| own.number);
        moved.unwrap_or(GameId { number: self.next_number(), ..id })
    }

    /// Makes a game the latest one, with any new moves, and counts it if it is over.
    pub fn keep(&mut self, record: Record) {
        let id = self.own_id(record.id);
        self.advance(record.game.position().outcome(), record);
        self.make_latest(id);
    }

    pub fn make_latest(&mut self, id: GameId) {
        self.unfinished.sort_by_key(|record| record.id != id);
    }

    /// Counts a finished game, once, and moves it to the history.
    pub fn finish(&mut self, record: Record, outcome: Outcome) {
        self.advance(Some(outcome), record);
    }

    /// The only way for a move to enter the save. The stored game is kept unless `record` continues it.
    fn advance(&mut self, outcome: Option<Outcome>, mut record: Record) {
        record.id = self.own_id(record.id);
        match self.unfinished.iter().position(|stored| stored.id == record.id) {
            Some(index) => {
                // A hint in any tab makes it practice, and ends its run.
                if record.practice {
                    self.note_run(&record, false);
                }
                let stored = &mut self.unfinished[index];
                stored.practice |= record.practice;
                record.practice = stored.practice;
                if !record.game.starts_with(&stored.game) || record.game == stored.game && outcome.is_none() {
                    return;
                }
                self.unfinished.remove(index);
            }
            // The game has already been finished or given up.
            None if self.ids().any(|id| id == record.id) => return,
            None => self.started = self.started.max(record.id.number),
        }
        self.note_sent(record.id);
        self.unsent.extend(record.is_friends_turn().then_some(record.id));
        self.set_changeable(record.id, !record.game.moves().is_empty());
        match outcome {
            Some(outcome) => {
                if let Some(earned) = self.count(&record, outcome) {
                    self.earned.push((record.id, earned));
                }
                // Only the owner's missed wins join their puzzles.
                if record.is_owners() {
                    self.unchecked.push(record.id);
                }
                self.unseen.insert(0, record.id);
                self.history.insert(0, record);
            }
            None => self.unfinished.insert(0, record),
        }
        self.trim();
    }

    /// The index in `unfinished` of the game `seen`, unless the stored game has a move that `seen` lacks.
    fn as_seen(&self, seen: &Record) -> Option<usize> {
        let id = self.own_id(seen.id);
        self.unfinished.iter().position(|stored| stored.id == id && seen.game.starts_with(&stored.game))
    }

    /// Gives a game up, unless it has gone on since the player saw it.
    pub fn give_up(&mut self, seen: &Record) {
        if let Some(index) = self.as_seen(seen) {
            let record = self.unfinished.remove(index);
            self.count_given_up(&record);
            self.given_up.insert(0, record.id);
            self.note_sent(record.id);
            self.trim();
        }
    }

    /// Cuts a game back to its first `length` moves, unless it has gone on since the player saw it.
    pub fn take_back(&mut self, seen: &Record, length: usize) {
        if let Some(index) = self.as_seen(seen) {
            self.unfinished[index].game = seen.game.truncated(length);
            count_up(&mut self.rewinds.take_backs);
        }
    }

    /// Adds what this tab knows (`known`) and the stored save lacks. Browser tabs can write at the same time,
    /// and the last write erases the others.
    pub fn merge(&mut self, known: &Self) {
        let may_have_dropped_out = |data: &Self, id: GameId| {
            let is_full = data.history.len().max(data.given_up.len()) >= HISTORY_LENGTH;
            is_full && id.number <= data.started && data.ids().all(|own| own.number != id.number)
        };
        let was_taken_back = self.rewinds.take_backs > known.rewinds.take_backs;
        for record in known.history.iter().rev().chain(known.unfinished.iter().rev()) {
            let outcome = record.game.position().outcome();
            let may_be_outdated = was_taken_back && outcome.is_none() && record.practice;
            let may_be_changed = was_taken_back && known.is_changeable(record);
            let is_left_out = match self.find(self.own_id(record.id)) {
                Some(stored) => may_be_outdated && stored.practice || may_be_changed,
                None => may_have_dropped_out(self, record.id),
            };
            if !is_left_out {
                self.advance(outcome, record.clone());
            }
            // A link that has left either tab has left for good.
            if self.find(record.id) == Some(record) && !known.is_changeable(record) {
                self.set_changeable(record.id, false);
            }
        }
        self.progress.merge(&known.progress);
        self.merge_revisions(known);
        self.trim();
    }

    /// Renumbers each game that shares its number with a later game, as in some saves of earlier releases.
    pub(super) fn part_shared_numbers(&mut self) {
        let ids: Vec<_> = self.games().map(|record| record.id).collect();
        for (index, &old) in ids.iter().enumerate() {
            if ids[..index].iter().any(|later| later.number == old.number && *later != old) {
                let number = self.next_number();
                self.started = self.started.max(number);
                let games = self
                    .unfinished
                    .iter_mut()
                    .chain(&mut self.history)
                    .chain(&mut self.last_games)
                    .map(|record| &mut record.id);
                let mentions =
                    games.chain(&mut self.unseen).chain(&mut self.unsent).chain(&mut self.changeable);
                mentions.filter(|id| **id == old).for_each(|id| id.number = number);
            }
        }
    }
}
