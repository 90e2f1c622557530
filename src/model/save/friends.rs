//! The games with distant friends, and what a link does to them.

use std::{cmp::Reverse, collections::BTreeSet};

use super::SaveData;
use crate::model::{Day, FriendLink, GameId, Record, Seat};

/// The reason why a link to a known game changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StaleLink {
    Older,
    Own,
    Repeated,
    /// The friend offers the rematch that the player has here already, and is to start.
    Rematch,
    Contradicting,
}

impl SaveData {
    pub fn friend_game(&self, link: &FriendLink) -> Option<&Record> {
        self.games().find(|record| {
            let known_by = (record.opponent, record.id.seed, record.game.rules());
            known_by == (Seat::Distant, link.seed, link.game.rules())
        })
    }

    /// The unfinished games with friends, but for blank invitations.
    pub fn friend_games(&self) -> impl Iterator<Item = &Record> {
        self.unfinished.iter().filter(|record| record.opponent == Seat::Distant && !record.is_blank())
    }

    /// The friends' links in a message that would change the save: for each game, the one with the most moves.
    /// Links to known games come first.
    pub fn news_in(&self, text: &str) -> Vec<FriendLink> {
        let links = FriendLink::all_in(text);
        // If any link is broken, trust only links to known games. Another link may be an older one from the
        // same conversation, which would put the player on the wrong side.
        let is_whole = links.iter().all(Option::is_some);
        let is_known = |link: &FriendLink| self.friend_game(link).is_some();
        let is_news = |link: &FriendLink| !self.has_outlived(link) && self.after_link(link, 0).1.is_none();
        let mut news = Vec::from_iter(links.into_iter().rev().flatten().filter(is_news));
        news.sort_by_key(|link| Reverse((is_known(link), link.game.moves().len())));
        let mut games = BTreeSet::new();
        news.retain(|link| (is_whole || is_known(link)) && games.insert((link.seed, link.game.rules())));
        news
    }

    /// The game after applying the link. If the link changes nothing: the stored game, and the reason.
    pub fn after_link(&self, link: &FriendLink, today: Day) -> (Record, Option<StaleLink>) {
        let (game, receiver) = (link.game.clone(), link.game.position().mover());
        let is_over = game.position().outcome().is_some();
        let Some(known) = self.friend_game(link) else {
            let (id, last_moved_on) =
                (GameId { number: self.next_number(), seed: link.seed }, is_over.then_some(today));
            return (Record { id, last_moved_on, ..link.record(receiver) }, None);
        };
        let stale = match (game.starts_with(&known.game), known.game.starts_with(&game)) {
            (false, false) => StaleLink::Contradicting,
            (false, true) => StaleLink::Older,
            (true, true) if known.is_friends_turn() => StaleLink::Own,
            (true, true) if game.moves().is_empty() && link.is_rematch() => StaleLink::Rematch,
            (true, true) => StaleLink::Repeated,
            (true, false) => {
                // Until a move is made on this device, the player's side is only a guess: the first link that
                // they opened may have been their own, and a friend may have moved first in their invitation.
                let is_seated = known.started_on.or(known.last_moved_on).is_some() && !known.is_blank();
                let player = if is_seated { known.player } else { receiver };
                let last_moved_on = (is_seated || is_over).then_some(today);
                return (Record { game, player, last_moved_on, ..*known }, None);
            }
        };
        (known.clone(), Some(stale))
    }

    /// Saves a game that came by a link, and notes that it has no move left to send.
    pub fn receive(&mut self, record: Record) {
        let id = self.own_id(record.id);
        self.keep(record);
        self.note_sent(id);
    }

    /// Whether `record` is a game with a friend in which the player has to move, or to send a move.
    pub fn waits_for_player(&self, record: &Record) -> bool {
        let is_on = record.opponent == Seat::Distant && record.game.position().outcome().is_none();
        self.unsent.contains(&record.id) || is_on && !record.is_friends_turn() && !record.is_blank()
    }
}
