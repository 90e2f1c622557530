//! The one place where a route becomes an activity, and where the last one ends.

use bevy::prelude::*;

use super::{
    Address, EngineTask, EngineTasks, Front, NotOpened, OnScreen, PlaySystems, Save, Table, Today,
    activities::{
        defence, demo, lesson,
        matches::{self, GameRng, NewGame},
        moment, practice, puzzle, review, set_up,
    },
    destination::{Destination, Found, WaitsBehind},
};
use crate::{
    engine::Tier,
    model::{Day, PuzzleName, Record, Route, is_open_yet, save::SaveData},
};

/// The view's request for a screen.
#[derive(Message)]
pub struct Open(pub Route);

/// The screen to show now, which may differ from the request: a new game gives `Route::Game` with its number,
/// and a game that is gone gives `Route::Home`.
#[derive(Message)]
pub struct Opened(pub Route);

/// A screen that waits for the solver to find its position, with the notice to give once it opens. A request for another
/// screen cancels it.
#[derive(Resource, Default)]
pub struct Pending(Option<(Option<NotOpened>, EngineTask<Found>)>);

impl Pending {
    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Open>().add_message::<Opened>().add_message::<NotOpened>().init_resource::<Pending>();
    let systems =
        (demo::stop.run_if(on_message::<Open>.or_eager(on_message::<demo::Stop>)), resolve.pipe(show));
    app.add_systems(Update, systems.chain().in_set(PlaySystems::Open));
}

/// A screen that opens in this frame, or one that waits for the solver.
enum Way {
    Now(Result<Destination, NotOpened>),
    Later(EngineTask<Found>),
}

fn resolve(
    mut requests: MessageReader<Open>,
    addresses: Query<&Address>,
    (mut save, mut rng, mut pending): (ResMut<Save>, ResMut<GameRng>, ResMut<Pending>),
    (tasks, today): (Res<EngineTasks>, Res<Today>),
    mut notices: MessageWriter<NotOpened>,
) -> Option<Destination> {
    let today = today.0;
    let (notice, opened) = match requests.read().last() {
        Some(Open(asked)) => {
            save.refresh();
            pending.0 = None;
            let (route, notice) = instead_of(asked.clone(), today, save.data());
            let is_open = is_aside(&route, save.data()) || addresses.iter().any(|open| open.0 == route);
            let way = if is_open {
                Way::Now(Ok(route.into()))
            } else {
                way_to(route, today, &mut save, &mut rng, &tasks)
            };
            match way {
                Way::Now(opened) => (notice, opened),
                Way::Later(task) => {
                    pending.0 = Some((notice, task));
                    return None;
                }
            }
        }
        None => {
            let found = pending.0.as_mut()?.1.take()?;
            let (notice, _) = pending.0.take()?;
            let opened = match found {
                Found::Screen(destination) => Ok(destination),
                Found::Game(record) => matches::start(record, today, &mut save),
                Found::Nothing(reason) => Err(reason),
            };
            (notice, opened)
        }
    };
    notices.write_batch(opened.as_ref().err().copied().or(notice));
    Some(opened.unwrap_or_else(|_| Route::Home.into()))
}

/// The route to open when `asked` is asked for, and the reason if the player should be told of the difference.
fn instead_of(asked: Route, today: Day, data: &SaveData) -> (Route, Option<NotOpened>) {
    let todays = |tier| Route::Puzzle(PuzzleName::Daily(today, tier));
    match asked {
        Route::Daily => (todays(Tier::Medium), None),
        Route::Puzzle(PuzzleName::Daily(day, tier)) if !is_open_yet(day, today) => {
            (todays(tier), Some(NotOpened::OtherDay))
        }
        Route::Dailies(Some(day)) if !is_open_yet(day, today) => {
            (Route::Dailies(None), Some(NotOpened::OtherDay))
        }
        Route::NewGame(matchup) if let Some(record) = data.to_go_on_with(matchup) => {
            (Route::Game(record.id.number), None)
        }
        // Practice on the board of one's own unfinished game would give its hints for nothing.
        Route::Challenge(ref game)
            if let Some(own) = data
                .unfinished
                .iter()
                .find(|own| own.is_dealt() && own.game.starts_with(&game.truncated(0))) =>
        {
            (Route::Game(own.id.number), None)
        }
        Route::Friend(link) if data.has_outlived(&link) => {
            let record = Record { starter: link.starter(), ..Record::from_moves(link.game) };
            (Route::review(&record), Some(NotOpened::Counted))
        }
        Route::Finished(rules) if !data.ranking(rules).is_finished => (Route::Ladder(rules), None),
        route => (route, None),
    }
}

fn way_to(route: Route, today: Day, save: &mut Save, rng: &mut GameRng, tasks: &EngineTasks) -> Way {
    let progress = &save.data().progress;
    match route {
        Route::NewGame(matchup) => match matches::prepare(matchup, rng, save.data(), tasks) {
            NewGame::Ready(record) => Way::Now(matches::start(record, today, save)),
            NewGame::Dealing(task) => Way::Later(task),
        },
        Route::Game(number) => Way::Now(matches::resume(number, save)),
        Route::Friend(link) => Way::Now(matches::receive(&link, today, save)),
        Route::Rematch(number) => Way::Now(matches::rematch(number, today, save)),
        Route::Reunion(pair) => Way::Now(matches::reunion(pair, today, save)),
        Route::Practice(record, start_ply) => Way::Now(Ok(practice::open(record, start_ply))),
        Route::Lesson(index) => Way::Now(Ok(lesson::open(index))),
        Route::Review(record, line, cursor) => Way::Now(Ok(review::open(record, *line, cursor))),
        Route::SetUp(setup) => Way::Now(Ok(set_up::open(setup))),
        Route::Challenge(game) => Way::Later(practice::check_challenge(game, tasks)),
        Route::Moment(record) => Way::Later(moment::find(record, tasks)),
        Route::Puzzle(name @ (PuzzleName::Block(..) | PuzzleName::MissedBlock(_))) => {
            Way::Later(defence::find(name, progress, tasks))
        }
        Route::Puzzle(name) => Way::Later(puzzle::find(name, today, progress, tasks)),
        page => Way::Now(Ok(page.into())),
    }
}

/// Whether the current activity stays alive behind `route`. It does for the rules page, and for the question
/// whether to give up a game for a new one.
fn is_aside(route: &Route, data: &SaveData) -> bool {
    match route {
        &Route::NewGame(matchup) => data.unfinished_of(matchup).is_some_and(|record| !record.is_blank()),
        route => matches!(route, Route::Rules(_)),
    }
}

fn show(
    In(destination): In<Option<Destination>>,
    mut activities: Query<(Entity, &Address, &mut Table, Option<&WaitsBehind>)>,
    save: Res<Save>,
    mut opened: MessageWriter<Opened>,
    mut commands: Commands,
) {
    let Some(Destination { route, activity }) = destination else { return };
    for (entity, address, mut table, waits) in &mut activities {
        table.entry.refusal = None;
        let waits = is_aside(&route, save.data()) || waits.is_some_and(|waits| waits.0(&route));
        if address.0 == route && activity.is_none() {
            commands.entity(entity).insert((Front, OnScreen));
        } else if waits {
            commands.entity(entity).remove::<(Front, OnScreen)>();
        } else {
            commands.entity(entity).despawn();
        }
    }
    if let Some(insert_activity) = activity {
        let name = Name::new(route.to_string());
        insert_activity(&mut commands.spawn((name, Address(route.clone()), Front, OnScreen)));
    }
    opened.write(Opened(route));
}
