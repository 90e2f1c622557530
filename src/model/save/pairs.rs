//! What is kept of each pair of distant friends: their score, and their last game.

use std::{cmp::Ordering, collections::BTreeSet};

use super::{SaveData, Tally};
use crate::model::{
    FriendLink, Pair, Record,
    friend_link::{pair_of, rematches_between, seed_before},
};

impl SaveData {
    /// Every pair that has a game or a score, the latest first.
    pub fn known_pairs(&self) -> Vec<Pair> {
        let playing = self.games().filter(|record| !record.is_blank()).filter_map(Record::pair);
        let scored = self.pairs.iter().map(|(&pair, _)| pair);
        let mut seen = BTreeSet::new();
        playing.chain(scored).filter(|&pair| seen.insert(pair)).collect()
    }

    /// The pair's unfinished game, or else their last one. An older save may have neither.
    pub fn latest_of(&self, pair: Pair) -> Option<&Record> {
        self.games().find(|record| record.pair() == Some(pair))
    }

    /// The rematch for a pair of which no game is left, under the chosen rules.
    pub fn rematch_of(&self, pair: Pair) -> FriendLink {
        FriendLink::reunion(self.rules, pair, self.last_with(pair))
    }

    /// Of the games that have left the history, keeps those that are the last of a pair with a score.
    pub(super) fn trim_last_games(&mut self) {
        let mut seen = BTreeSet::from_iter(self.history.iter().filter_map(Record::pair));
        let mut is_last = |pair| self.pairs.find(pair).is_some() && seen.insert(pair);
        self.last_games.retain(|record| record.pair().is_some_and(&mut is_last));
    }

    /// Takes a game that was counted off the pair's score.
    pub(super) fn uncount_with_friend(&mut self, record: &Record, result: Ordering) {
        let (seed, pair) = (record.id.seed, pair_of(record.id.seed));
        self.pairs.get_mut(pair).remove(result);
        if self.pairs.get(pair) == Tally::default() {
            self.pairs.reset(pair);
            self.last_with_friends.retain(|&last| pair_of(last) != pair);
        } else if let Some(last) = self.last_with_friends.iter_mut().find(|last| **last == seed) {
            *last = seed_before(seed);
        }
    }

    /// Whether the link is to a game that was counted, and has since left the history.
    pub fn has_outlived(&self, link: &FriendLink) -> bool {
        if self.friend_game(link).is_some() {
            return false;
        }
        let counted = self.pairs.get(link.pair()).games();
        match self.last_with(link.pair()) {
            Some(last) => rematches_between(link.seed, last) < counted,
            // An older save has the score but no last seed. A finished game must be old: a new one would
            // arrive unfinished.
            None => counted > 0 && link.game.position().outcome().is_some(),
        }
    }

    fn last_with(&self, pair: Pair) -> Option<u32> {
        self.last_with_friends.iter().copied().find(|&seed| pair_of(seed) == pair)
    }

    pub(super) fn count_with_friend(&mut self, record: &Record, result: Ordering) {
        self.pairs.get_mut(pair_of(record.id.seed)).add(result);
        self.note_last_with_friend(record.id.seed);
    }

    fn note_last_with_friend(&mut self, seed: u32) {
        let pair = pair_of(seed);
        // A game can end after its rematch, if its last link is opened late.
        let later = self
            .last_with(pair)
            .filter(|&last| rematches_between(seed, last) < rematches_between(last, seed));
        self.last_with_friends.retain(|&last| pair_of(last) != pair);
        self.last_with_friends.push(later.unwrap_or(seed));
    }

    /// Fills in an older save's scores and last games with friends, from its history.
    pub(super) fn migrate_friends(&mut self) {
        let scored = self.pairs.clone();
        let noted = BTreeSet::from_iter(self.last_with_friends.iter().copied().map(pair_of));
        for record in self.history.clone().iter().rev() {
            let (Some(pair), Some(outcome)) = (record.pair(), record.game.position().outcome()) else {
                continue;
            };
            if scored.find(pair).is_none() {
                self.pairs.get_mut(pair).add(record.result_of(outcome));
            }
            if !noted.contains(&pair) {
                self.note_last_with_friend(record.id.seed);
            }
        }
    }
}
