//! The games with distant friends, and what a link does to them.

use super::{SaveData, Tally};
use crate::model::{Day, FriendLink, GameId, Pair, Record, Seat};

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

    /// The player's results against that friend. Until one is counted, they are those in the history.
    pub fn score_of(&self, pair: Pair) -> Tally {
        self.pairs.find(pair).copied().unwrap_or_else(|| {
            let (mut score, games) =
                (Tally::default(), self.history.iter().filter(|it| it.pair() == Some(pair)));
            games
                .filter_map(|it| Some(it.result_of(it.game.position().outcome()?)))
                .for_each(|it| score.add(it));
            score
        })
    }

    /// The unfinished games with friends, but for blank invitations.
    pub fn friend_games(&self) -> impl Iterator<Item = &Record> {
        self.unfinished.iter().filter(|record| record.opponent == Seat::Distant && !record.is_blank())
    }

    /// The link in a message that tells the save something new: for a game that it knows, or else
    /// for any. Of those it is the one that is furthest on.
    pub fn news_in(&self, text: &str) -> Option<FriendLink> {
        let links = FriendLink::all_in(text);
        // Beside a broken link, one to an unknown game may be an older one, for the other side.
        let is_whole = links.iter().all(Option::is_some);
        let is_known = |link: &FriendLink| self.friend_game(link).is_some();
        let news = links.into_iter().flatten().filter(|link| self.after_link(link, 0).1.is_none());
        news.filter(|link| is_whole || is_known(link))
            .max_by_key(|link| (is_known(link), link.game.moves().len()))
    }

    /// The game as the link leaves it, or as it stays.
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
                // Until a move is made here, the side is only a guess: the first link may have been the player's own.
                let is_seated = known.started_on.or(known.last_moved_on).is_some();
                let player = if is_seated { known.player } else { receiver };
                let last_moved_on = (is_seated || is_over).then_some(today);
                return (Record { game, player, last_moved_on, ..*known }, None);
            }
        };
        (known.clone(), Some(stale))
    }

    /// Keeps a game that came by a link, so that nothing in it is left to send.
    pub fn receive(&mut self, record: Record) {
        let id = self.own_id(record.id);
        self.keep(record);
        self.note_sent(id);
    }

    pub fn note_sent(&mut self, id: GameId) {
        self.unsent.retain(|&unsent| unsent != id);
    }

    /// Whether it is a game with a friend in which the player has to move, or to send a move.
    pub fn waits_for_player(&self, record: &Record) -> bool {
        let is_on = record.opponent == Seat::Distant && record.game.position().outcome().is_none();
        self.unsent.contains(&record.id) || is_on && !record.is_friends_turn() && !record.is_blank()
    }
}
