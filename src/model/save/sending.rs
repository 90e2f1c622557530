//! A move to a distant friend, from when it is made until it is known to be sent.

use super::{SaveData, count_up};
use crate::model::{FriendLink, GameId, Record};

impl SaveData {
    /// Whether the player's last move in that game can be changed, since its link has not left the app.
    pub fn is_changeable(&self, record: &Record) -> bool {
        self.changeable.contains(&record.id)
    }

    /// Notes that the move's link has left the app, or that it has not after all.
    pub fn set_changeable(&mut self, id: GameId, is_changeable: bool) {
        self.changeable.retain(|&other| other != id);
        self.changeable.extend((is_changeable && self.unsent.contains(&id)).then_some(id));
    }

    pub fn note_sent(&mut self, id: GameId) {
        self.unsent.retain(|&unsent| unsent != id);
        self.set_changeable(id, false);
    }

    /// The link to a friend's game, without a move that can still be changed.
    pub fn settled_link(&self, record: &Record) -> FriendLink {
        let length = record.game.moves().len().saturating_sub(self.is_changeable(record).into());
        FriendLink { seed: record.id.seed, game: record.game.truncated(length) }
    }

    /// Takes back the move that the player has `seen` to be changeable. If it ended the game, that is not counted.
    pub fn change_move(&mut self, seen: &Record) {
        if !self.is_changeable(seen) || self.find(seen.id) != Some(seen) {
            return;
        }
        let earlier = Record { game: self.settled_link(seen).game, ..*seen };
        for games in [&mut self.unfinished, &mut self.history, &mut self.last_games] {
            games.retain(|record| record.id != seen.id);
        }
        if let Some(outcome) = seen.game.position().outcome() {
            self.uncount_with_friend(seen, seen.result_of(outcome));
        }
        self.unfinished.insert(0, earlier);
        self.note_sent(seen.id);
        self.note_seen(seen.id);
        self.unchecked.retain(|&id| id != seen.id);
        count_up(&mut self.rewinds.take_backs);
    }
}
