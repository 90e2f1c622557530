//! Keeps the save within its limits, both during play and when a file is read.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    SaveData,
    limits::{
        DAYS_KEPT, FORM_KEPT, HISTORY_LENGTH, LONGEST_NAME, MAX_FRIEND_GAMES, MAX_STORED_GAMES,
        MAX_UNFINISHED, MISSED_KEPT, OTHER_LESSONS, OTHER_STREAKS, PAIRS_KEPT, SPOILED_KEPT,
    },
};
use crate::{
    engine::coach::LESSONS,
    model::{GameId, Record, Seat, friend_link::pair_of},
};

/// The limit that keeps a game from being begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    Games,
    FriendGames,
}

impl SaveData {
    /// Checks that the game is in the save already, or may enter it.
    pub fn check_room_for(&self, record: &Record) -> Result<(), NoRoom> {
        let begun = self.unfinished.iter().filter(|stored| !stored.is_blank()).count();
        if self.find(record.id).is_some() || record.game.position().outcome().is_some() {
            Ok(())
        } else if record.opponent == Seat::Distant && self.friend_games().count() >= MAX_FRIEND_GAMES {
            Err(NoRoom::FriendGames)
        } else if begun >= MAX_UNFINISHED {
            Err(NoRoom::Games)
        } else {
            Ok(())
        }
    }

    /// Drops the oldest entries of each list that is too long, and the blank games that the limits would not
    /// allow to begin.
    pub(super) fn trim(&mut self) {
        let has_no_room = |record: &&Record| {
            record.is_blank()
                && self.check_room_for(&Record { id: GameId::default(), ..(*record).clone() }).is_err()
        };
        for id in Vec::from_iter(self.unfinished.iter().filter(has_no_room).map(|record| record.id)) {
            self.unfinished.retain(|record| record.id != id);
            self.given_up.insert(0, id);
        }
        for oldest in self.history.split_off(self.history.len().min(HISTORY_LENGTH)).into_iter().rev() {
            self.note_sent(oldest.id);
            self.note_seen(oldest.id);
            self.last_games.insert(0, oldest);
        }
        self.unchecked.retain(|&id| self.history.iter().any(|record| record.id == id));
        keep_last(&mut self.unchecked, HISTORY_LENGTH);
        keep_last(&mut self.earned, HISTORY_LENGTH);
        self.given_up.truncate(HISTORY_LENGTH);
        self.unseen.truncate(HISTORY_LENGTH);
        keep_last(&mut self.unsent, MAX_STORED_GAMES + HISTORY_LENGTH);
        self.changeable.retain(|id| self.unsent.contains(id));
        keep_last(&mut self.changeable, self.unsent.len());
        self.settings.language.take_if(|code| code.len() > LONGEST_NAME);
        self.form.values_mut().for_each(|form| keep_last(form, FORM_KEPT));
        keep_last(&mut self.last_with_friends, PAIRS_KEPT);
        // An older save does not know when it last played some friends. Their scores are dropped first.
        let order = BTreeMap::from_iter(self.last_with_friends.iter().copied().map(pair_of).zip(0..));
        self.pairs.keep_least(PAIRS_KEPT, |pair| Reverse(order.get(pair)));
        self.trim_last_games();
        self.progress.trim();
    }
}

impl super::Progress {
    pub(super) fn trim(&mut self) {
        keep_last(&mut self.missed_wins, MISSED_KEPT);
        keep_last(&mut self.missed_blocks, MISSED_KEPT);
        self.spoiled.retain(|name| name.len() <= LONGEST_NAME);
        keep_last(&mut self.spoiled, SPOILED_KEPT);
        self.other_streaks.truncate(OTHER_STREAKS);
        self.dailies.keep_least(DAYS_KEPT, |&day| Reverse(day));
        let mut others = 0..OTHER_LESSONS;
        self.lessons.retain(|name| {
            LESSONS.iter().any(|lesson| lesson.name == name)
                || name.len() <= LONGEST_NAME && others.next().is_some()
        });
    }
}

pub(super) fn keep_last<T>(list: &mut Vec<T>, count: usize) {
    list.drain(..list.len().saturating_sub(count));
}
