//! How a match opens: as a new game, from the save, by a friend's link, or as a rematch.

use bevy::prelude::*;

use super::open;
use crate::{
    engine::{Chance, Deal, Game, Side, Stage, head_start},
    model::{
        Colour, Day, FriendLink, GameId, Matchup, Pair, Record, Seat, Stakes, Strength,
        save::{MAX_FRIEND_GAMES, SaveData},
    },
    play::{
        EngineTask, EngineTasks, NotOpened, Save, Viewing,
        destination::{Destination, Found},
    },
};

/// The source of each new game's colours, starter and seed.
#[derive(Resource, Deref, DerefMut)]
pub struct GameRng(pub Chance);

type Opening = Result<Destination, NotOpened>;

/// Opens the saved game of that number. An unfinished one becomes the latest.
pub fn resume(number: u32, save: &mut Save) -> Opening {
    let record = save.data().numbered(number).ok_or(NotOpened::Gone)?.clone();
    let (id, rules) = (record.id, record.game.rules());
    if save.data().unfinished.iter().skip(1).any(|other| other.id == id) {
        save.update(move |data| {
            data.rules = rules;
            data.make_latest(id);
        });
    }
    Ok(open(record, None, Viewing::Settling(None)))
}

/// A new game, before it is saved.
pub enum NewGame {
    Ready(Record),
    /// One whose board is being dealt in the background.
    Dealing(EngineTask<Found>),
}

/// Makes a new game. At the top ranks and in Deep space, it begins from a dealt board that the player can win.
/// So does a head start.
pub fn prepare(matchup: Matchup, rng: &mut GameRng, data: &SaveData, tasks: &EngineTasks) -> NewGame {
    let (rules, record) = (matchup.rules, drawn(matchup, rng, data));
    let help = data.help(rules);
    if let (Seat::Local, Some(starter)) = (record.opponent, help.ahead()) {
        return NewGame::Dealing(tasks.spawn(|solver| async move {
            let game =
                head_start(&solver, rules, help.head_start, &mut Chance::new(record.id.seed.into())).await;
            Found::Game(Record { game, starter, ..record })
        }));
    }
    let stage = match (record.stakes, record.opponent) {
        (Stakes::Deep(depth), _) => Some(Stage::depth(depth)),
        (_, Seat::Bot(Strength::Rank(rank))) => Stage::rank(rank),
        _ => None,
    };
    let Some(stage) = stage else { return NewGame::Ready(record) };
    let record = Record { player: Side::First, starter: Colour::Orange, ..record };
    if record.stakes == Stakes::Usual
        && let Some(board) = data.ranking(rules).given_up_board
        && let Ok(game) = Game::parse(rules, &board)
    {
        return NewGame::Ready(Record { game, ..record });
    }
    NewGame::Dealing(tasks.spawn(|solver| async move {
        let deal = Deal::new(&solver, rules, stage, &mut Chance::new(record.id.seed.into())).await;
        Found::Game(Record { game: deal.game, ..record })
    }))
}

/// Saves and opens a new game. It replaces the matchup's blank game (no moves yet), if there is one.
pub fn start(record: Record, today: Day, save: &mut Save) -> Opening {
    let replaced = save.data().unfinished_of(record.matchup()).filter(|old| old.is_blank()).cloned();
    keep_new(record, replaced, today, save)
}

/// Makes a new game with random colours and a random first mover, except where the ranking, the two-player
/// score or an invitation decides who starts.
fn drawn(matchup: Matchup, rng: &mut GameRng, data: &SaveData) -> Record {
    let (rules, opponent, stakes) = (matchup.rules, data.seat_for(matchup), data.stakes_for(matchup));
    let player_starts = match opponent {
        Seat::Bot(Strength::Rank(rank)) if stakes == Stakes::Usual => {
            !data.ranking(rules).bot_starts.contains(&rank)
        }
        Seat::Distant => loop {
            // Retry if the game exists already: a run with a fixed seed draws the same numbers again.
            let link = FriendLink::invitation(rules, rng.number());
            // Also avoid the star name, such as "Vega", of a game in progress.
            let is_alike = |game: &Record| game.pair().is_some_and(|pair| pair.star() == link.pair().star());
            if data.friend_game(&link).is_none() && !data.friend_games().take(MAX_FRIEND_GAMES).any(is_alike)
            {
                return link.record(Side::First);
            }
        },
        _ => rng.toss(),
    };
    let starter = if rng.toss() { Colour::Orange } else { Colour::Blue };
    let score = if opponent == Seat::Local { data.scores.find(rules) } else { None };
    Record {
        opponent,
        stakes,
        player: if player_starts { Side::First } else { Side::Second },
        starter: score.map_or(starter, |score| score.next_starter),
        id: GameId { number: 0, seed: rng.number() },
        ..Record::from_moves(Game::new(rules))
    }
}

/// Opens the rematch of game `number` against a friend. The friend may have begun it already.
pub fn rematch(number: u32, today: Day, save: &mut Save) -> Opening {
    let played = save.data().numbered(number).filter(|record| record.opponent == Seat::Distant);
    let played = played.ok_or(NotOpened::Gone)?;
    let (link, player) = (FriendLink::of(played).rematch(), played.player.other());
    match save.data().friend_game(&link) {
        Some(begun) => resume(begun.id.number, save),
        None => keep_new(link.record(player), None, today, save),
    }
}

/// Opens the pair's latest game. If none is left, it begins a rematch in which the player moves first.
pub fn reunion(pair: Pair, today: Day, save: &mut Save) -> Opening {
    match save.data().latest_of(pair) {
        Some(latest) => resume(latest.id.number, save),
        None if save.data().pairs.find(pair).is_none() => Err(NotOpened::Gone),
        None => keep_new(save.data().rematch_of(pair).record(Side::First), None, today, save),
    }
}

fn keep_new(mut record: Record, replaced: Option<Record>, today: Day, save: &mut Save) -> Opening {
    record.id.number = save.data().next_number();
    record.started_on = Some(today);
    save.data().check_room_for(&record).map_err(NotOpened::NoRoom)?;
    let saved = record.clone();
    save.update(move |data| {
        replaced.iter().for_each(|blank| data.give_up(blank));
        data.rules = saved.game.rules();
        data.keep(saved.clone());
    });
    Ok(open(record, None, Viewing::Settling(None)))
}

/// Opens the game in a friend's link, and saves it if the link brings anything new.
pub fn receive(link: &FriendLink, today: Day, save: &mut Save) -> Opening {
    let (record, stale) = save.take_link(link, today).map_err(NotOpened::NoRoom)?;
    let brings_a_move = stale.is_none() && !record.game.moves().is_empty();
    let viewing = if brings_a_move { Viewing::BeforeLastMove } else { Viewing::Settling(None) };
    Ok(open(record, stale, viewing))
}
