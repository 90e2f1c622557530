//! Every limit of the save. They hold for what is played and for what is read alike.

use super::SaveData;
use crate::{
    engine::coach::LESSONS,
    model::{GameId, Record, Seat},
};

/// The highest count. Counting stops here, and a file with a higher one is refused.
pub const MAX_COUNT: u32 = 9_999_999;

/// The size of the largest backup that is read. A full save takes about 25 KiB.
pub const MAX_IMPORT_BYTES: usize = 1 << 20;

/// The number of unfinished games at which no other can be begun, since home lists them all.
pub const MAX_UNFINISHED: usize = 200;

/// The same, of games with friends.
pub const MAX_FRIEND_GAMES: usize = 20;

/// The most unfinished games in a file. A begun game is never dropped, and two tabs, or an earlier
/// release, can begin a few past the limit.
pub(super) const MAX_STORED_GAMES: usize = MAX_UNFINISHED + 100;

/// The number of finished games that are kept, and of games given up that are remembered.
pub(super) const HISTORY_LENGTH: usize = 50;

pub(super) const MISSED_WINS_KEPT: usize = 20;

/// The number of days whose puzzles are remembered: more than are shown, in case the clock is wrong.
pub(super) const DAYS_KEPT: usize = 32;

pub(super) const OTHER_STREAKS: usize = 16;

/// The number of unsolved puzzles that are remembered to have had help or a miss.
const SPOILED_KEPT: usize = 2 * MISSED_WINS_KEPT;

/// The number of lessons of other releases that are remembered, and the longest name of one or of a language.
const OTHER_LESSONS: usize = 100;
const LONGEST_NAME: usize = 60;

/// The number of replaced saves that are kept, and the days for which the player can go back to them.
pub(super) const REPLACED_KEPT: usize = 3;
pub(super) const DAYS_TO_UNDO: u32 = 7;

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

    /// Drops the oldest of each list that is too long, and the blank games that have no room to be played.
    pub(super) fn trim(&mut self) {
        let has_no_room = |record: &&Record| {
            record.is_blank()
                && self.check_room_for(&Record { id: GameId::default(), ..(*record).clone() }).is_err()
        };
        for id in Vec::from_iter(self.unfinished.iter().filter(has_no_room).map(|record| record.id)) {
            self.unfinished.retain(|record| record.id != id);
            self.given_up.insert(0, id);
        }
        for oldest in self.history.split_off(self.history.len().min(HISTORY_LENGTH)) {
            self.note_sent(oldest.id);
            self.unseen.retain(|&id| id != oldest.id);
        }
        self.given_up.truncate(HISTORY_LENGTH);
        self.unseen.truncate(HISTORY_LENGTH);
        keep_last(&mut self.unsent, MAX_STORED_GAMES + HISTORY_LENGTH);
        self.settings.language.take_if(|code| code.len() > LONGEST_NAME);
        self.progress.trim();
    }
}

impl super::Progress {
    pub(super) fn trim(&mut self) {
        keep_last(&mut self.missed_wins, MISSED_WINS_KEPT);
        self.spoiled.retain(|name| name.len() <= LONGEST_NAME);
        keep_last(&mut self.spoiled, SPOILED_KEPT);
        self.other_streaks.truncate(OTHER_STREAKS);
        self.dailies.keep_least(DAYS_KEPT, |&day| std::cmp::Reverse(day));
        let mut others = 0..OTHER_LESSONS;
        self.lessons.retain(|name| {
            LESSONS.iter().any(|lesson| lesson.name == name)
                || name.len() <= LONGEST_NAME && others.next().is_some()
        });
    }
}

fn keep_last<T>(list: &mut Vec<T>, count: usize) {
    list.drain(..list.len().saturating_sub(count));
}
