//! The games with distant friends, and what a link does to them.

use std::{cmp::Ordering, collections::BTreeSet};

use super::SaveData;
use crate::model::{
    Day, FriendLink, GameId, Pair, Record, Seat,
    friend_link::{pair_of, rematches_between},
};

/// The reason why a link to a known game changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StaleLink {
    Older,
    Own,
    Repeated,
    Contradicting,
}

impl SaveData {
    pub fn friend_game(&self, link: &FriendLink) -> Option<&Record> {
        self.games().find(|record| {
            let known_by = (record.opponent, record.id.seed, record.game.rules());
            known_by == (Seat::Distant, link.seed, link.game.rules())
        })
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

    /// The unfinished games with friends, but for blank invitations.
    pub fn friend_games(&self) -> impl Iterator<Item = &Record> {
        self.unfinished.iter().filter(|record| record.opponent == Seat::Distant && !record.is_blank())
    }

    /// The best friend's link in a message, of those that would change the save. A link to a known game is
    /// preferred, and then the link with the most moves.
    pub fn news_in(&self, text: &str) -> Option<FriendLink> {
        let links = FriendLink::all_in(text);
        // If any link is broken, trust only links to known games. Another link may be an older one from the
        // same conversation, which would put the player on the wrong side.
        let is_whole = links.iter().all(Option::is_some);
        let is_known = |link: &FriendLink| self.friend_game(link).is_some();
        let is_news = |link: &FriendLink| !self.has_outlived(link) && self.after_link(link, 0).1.is_none();
        let news = links.into_iter().flatten().filter(is_news);
        news.filter(|link| is_whole || is_known(link))
            .max_by_key(|link| (is_known(link), link.game.moves().len()))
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
            (true, true) => StaleLink::Repeated,
            (true, false) => {
                // Until a move is made on this device, the player's side is only a guess: the first link that
                // they opened may have been their own.
                let is_seated = known.started_on.or(known.last_moved_on).is_some();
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

    pub fn note_sent(&mut self, id: GameId) {
        self.unsent.retain(|&unsent| unsent != id);
    }

    /// Whether `record` is a game with a friend in which the player has to move, or to send a move.
    pub fn waits_for_player(&self, record: &Record) -> bool {
        let is_on = record.opponent == Seat::Distant && record.game.position().outcome().is_none();
        self.unsent.contains(&record.id) || is_on && !record.is_friends_turn() && !record.is_blank()
    }
}
