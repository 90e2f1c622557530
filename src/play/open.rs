//! The one place where a [`Session`], a [`Review`] or an [`Editor`] begins and ends.

use bevy::prelude::*;

use super::{
    Demo, Editor, EngineTasks, Mode, PendingExercise, PlaySystems, Review, Save, Session, Today,
    exercise::Exercise, matches,
};
use crate::{
    engine::{Chance, Game, Level, coach::LESSONS},
    model::{
        Colour, Day, Matchup, PuzzleName, Record, Route, Seat,
        save::{DAYS_OPEN, SaveData},
    },
};

/// The view asks for a screen.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Open {
    Route(Route),
    /// A new game, whatever that gives up.
    StartOver(Matchup),
}

/// The screen to show now. A new game answers with its number, and one that is gone with home.
#[derive(Message)]
pub struct Opened(pub Route);

/// Why home opens, and not the game that was asked for.
#[derive(Message, Clone, Copy)]
pub enum NotOpened {
    /// It is no longer in the save.
    Gone,
    TooManyFriends,
}

/// The source of each new game's colours, starter and seed.
#[derive(Resource, Deref, DerefMut)]
pub struct GameRng(pub Chance);

pub fn plugin(app: &mut App) {
    app.add_message::<Open>()
        .add_message::<Opened>()
        .add_message::<NotOpened>()
        .init_resource::<PendingExercise>();
    app.add_systems(Update, open.in_set(PlaySystems::Open));
}

fn open(
    mut requests: MessageReader<Open>,
    (session, review): (Option<Res<Session>>, Option<Res<Review>>),
    (mut save, mut rng, mut pending): (ResMut<Save>, ResMut<GameRng>, ResMut<PendingExercise>),
    (tasks, today): (Res<EngineTasks>, Res<Today>),
    (mut opened, mut refused): (MessageWriter<Opened>, MessageWriter<NotOpened>),
    mut commands: Commands,
) {
    let request = requests.read().last().cloned();
    if request.is_some() {
        save.refresh();
        *pending = default();
        commands.remove_resource::<Demo>();
    }
    let is_open = |route: &Route| session.as_ref().is_some_and(|session| session.route() == *route);
    let mut or_home = |reason| {
        refused.write(reason);
        Route::Home
    };
    let in_save = |record| Session::new(record, Mode::Match, 0);
    let next = match request {
        Some(Open::Route(route)) if stays_open_behind(&route, save.data()) || is_open(&route) => {
            opened.write(Opened(route));
            return;
        }
        Some(Open::Route(Route::NewGame(matchup)) | Open::StartOver(matchup)) => {
            matches::start(matchup, today.0, &mut rng, &mut save).map(in_save).map_err(or_home)
        }
        Some(Open::Route(Route::Game(number))) => {
            save.data().numbered(number).cloned().map(in_save).ok_or_else(|| or_home(NotOpened::Gone))
        }
        Some(Open::Route(Route::Friend(link))) => matches::receive(&link, today.0, &mut save)
            .map(|(record, arrival)| Session { arrival, ..in_save(record) })
            .map_err(or_home),
        Some(Open::Route(Route::Rematch(number))) => {
            matches::rematch(number, today.0, &mut save).map(in_save).map_err(or_home)
        }
        Some(Open::Route(Route::Practice(record, given))) => {
            Ok(Session::new(Record { practice: true, ..record }, Mode::Practice, given))
        }
        Some(Open::Route(Route::Lesson(index))) => Ok(exercise(LESSONS[index].game(), Mode::Lesson(index))),
        Some(Open::Route(route @ (Route::Puzzle(_) | Route::Daily))) => {
            let name = match route {
                Route::Puzzle(name @ (PuzzleName::InSeries(..) | PuzzleName::Missed(_))) => name,
                Route::Puzzle(name @ PuzzleName::Daily(day))
                    if day <= today.0 && today.0 - day < DAYS_OPEN =>
                {
                    name
                }
                _ => PuzzleName::Daily(today.0),
            };
            *pending = PendingExercise::puzzle(name, &save.data().progress, &tasks);
            return;
        }
        Some(Open::Route(Route::Moment(record))) => {
            *pending = PendingExercise::moment(record, &tasks);
            return;
        }
        Some(Open::Route(route)) => Err(route),
        None => match pending.take_found() {
            Some(found) => begin(found, today.0),
            None => return,
        },
    };
    let route = next.as_ref().map_or_else(Route::clone, Session::route);
    match next {
        Ok(session) => commands.insert_resource(session),
        Err(_) => commands.remove_resource::<Session>(),
    }
    // A review, with all that it has worked out, waits behind the practice that it began.
    match &route {
        _ if review.is_some_and(|review| review.route() == route) => {}
        Route::Practice(..) => {}
        Route::Review(record, shown) => {
            commands.insert_resource(Review::new(record.clone(), Game::clone(shown)))
        }
        _ => commands.remove_resource::<Review>(),
    }
    match route {
        Route::SetUp(setup) => commands.insert_resource(Editor::new(setup)),
        _ => commands.remove_resource::<Editor>(),
    }
    opened.write(Opened(route));
}

/// Whether the game on screen goes on behind that route: the rules, or the question before a game
/// is given up.
fn stays_open_behind(route: &Route, data: &SaveData) -> bool {
    match route {
        &Route::NewGame(matchup) => data.unfinished_of(matchup).is_some_and(|record| !record.is_blank()),
        route => matches!(route, Route::Rules(_)),
    }
}

/// A position to solve, in which the player is to move and plays orange.
fn exercise(game: Game, mode: Mode) -> Session {
    let (player, given) = (game.position().mover(), game.moves().len());
    let (opponent, starter) = (Seat::bot(Level::Perfect), Colour::Orange.of(player));
    Session::new(
        Record { opponent, player, starter, practice: true, ..Record::from_moves(game) },
        mode,
        given,
    )
}

fn begin(found: Exercise, today: Day) -> Result<Session, Route> {
    match found {
        Exercise::Puzzle(name, game, length) => {
            let mut session = exercise(game, Mode::Puzzle(name, length));
            session.record.started_on = Some(today);
            Ok(session)
        }
        Exercise::Moment(whole, moment) => {
            let record = Record { game: whole.game.truncated(moment.index), practice: true, ..whole };
            let session = Session::new(record, Mode::Moment, moment.index);
            Ok(Session { moment: Some((whole, moment)), ..session })
        }
        Exercise::Missing(instead) => Err(instead),
    }
}
