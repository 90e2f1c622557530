//! How a match opens: as a new game, from the save, by a friend's link, or as a rematch.

use bevy::prelude::*;

use super::{Match, open};
use crate::{
    engine::{Chance, Game, Side},
    model::{Colour, Day, FriendLink, GameId, Matchup, Record, Seat, Strength, save::SaveData},
    play::{Save, destination::Destination},
};

/// Why home opens, and not the game that was asked for.
#[derive(Message, Clone, Copy)]
pub enum NotOpened {
    /// The game is no longer in the save.
    Gone,
    TooManyFriends,
}

/// The source of each new game's colours, starter and seed.
#[derive(Resource, Deref, DerefMut)]
pub struct GameRng(pub Chance);

type Opening = Result<Destination, NotOpened>;

/// Opens the saved game of that number.
pub fn resume(number: u32, save: &Save) -> Opening {
    Ok(open(save.data().numbered(number).ok_or(NotOpened::Gone)?.clone(), default(), false))
}

/// Saves a new game, in place of the blank one of its matchup.
pub fn start(matchup: Matchup, today: Day, rng: &mut GameRng, save: &mut Save) -> Opening {
    let record = drawn(matchup, rng, save.data());
    let replaced = save.data().unfinished_of(matchup).map(|old| old.id);
    keep_new(record, replaced, today, save)
}

/// Draws the colours and the starter, unless the rank, the score or an invitation says who starts.
fn drawn(matchup: Matchup, rng: &mut GameRng, data: &SaveData) -> Record {
    let (rules, opponent) = (matchup.rules, data.seat_for(matchup));
    let player_starts = match opponent {
        Seat::Bot(Strength::Rank(rank)) => !data.ranking(rules).bot_starts.contains(&rank),
        Seat::Distant => loop {
            // A run with a fixed seed draws the same numbers again.
            let link = FriendLink::invitation(rules, rng.number());
            if data.friend_game(&link).is_none() {
                return link.record(Side::First);
            }
        },
        _ => rng.toss(),
    };
    let starter = if rng.toss() { Colour::Orange } else { Colour::Blue };
    let score = data.scores.find(rules).filter(|_| opponent == Seat::Local);
    Record {
        opponent,
        player: if player_starts { Side::First } else { Side::Second },
        starter: score.map_or(starter, |score| score.next_starter),
        id: GameId { number: 0, seed: rng.number() },
        ..Record::from_moves(Game::new(rules))
    }
}

/// The game after that one with a friend, which the friend may have begun already.
pub fn rematch(number: u32, today: Day, save: &mut Save) -> Opening {
    let played = save.data().numbered(number).filter(|record| record.opponent == Seat::Distant);
    let played = played.ok_or(NotOpened::Gone)?;
    let (link, player) = (FriendLink::of(played).rematch(), played.player.other());
    match save.data().friend_game(&link) {
        Some(begun) => Ok(open(begun.clone(), default(), false)),
        None => keep_new(link.record(player), None, today, save),
    }
}

fn keep_new(mut record: Record, replaced: Option<GameId>, today: Day, save: &mut Save) -> Opening {
    (record.id.number, record.started_on) = (save.data().next_number(), Some(today));
    if !save.data().has_room_for(&record) {
        return Err(NotOpened::TooManyFriends);
    }
    let saved = record.clone();
    save.update(move |data| {
        replaced.into_iter().for_each(|id| data.give_up(id));
        data.start(saved.clone());
    });
    Ok(open(record, default(), false))
}

/// Takes a friend's link into the save, if it brings anything new.
pub fn receive(link: &FriendLink, today: Day, save: &mut Save) -> Opening {
    let (record, stale) = save.data().after_link(link, today);
    if !save.data().has_room_for(&record) {
        return Err(NotOpened::TooManyFriends);
    }
    if stale.is_none() {
        let saved = record.clone();
        save.update(move |data| data.receive(saved.clone()));
    }
    let brings_a_move = stale.is_none() && !record.game.moves().is_empty();
    let state = Match { stale_link: stale, kept: Some(record.clone()), ..default() };
    Ok(open(record, state, brings_a_move))
}
