//! The one place where a route becomes an activity, and where the last one ends.

use bevy::prelude::*;

use super::{
    Address, EngineTask, EngineTasks, Front, NotOpened, OnScreen, PlaySystems, Save, Table, Today,
    activities::{
        defence, demo, lesson,
        matches::{self, GameRng},
        moment, practice, puzzle, review, set_up,
    },
    destination::{Destination, WaitsBehind},
};
use crate::model::{PuzzleName, Record, Route, save::SaveData};

/// The view's request for a screen.
#[derive(Message)]
pub struct Open(pub Route);

/// The screen to show now, which may differ from the request: a new game gives `Route::Game` with its number,
/// and a game that is gone gives `Route::Home`.
#[derive(Message)]
pub struct Opened(pub Route);

/// A screen that waits for the solver to find its position. A request for another screen cancels it.
#[derive(Resource, Default)]
pub struct Pending(Option<(Route, EngineTask<Destination>)>);

impl Pending {
    pub fn route(&self) -> Option<&Route> {
        self.0.as_ref().map(|(route, _)| route)
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Open>().add_message::<Opened>().add_message::<NotOpened>().init_resource::<Pending>();
    let systems =
        (demo::stop.run_if(on_message::<Open>.or_eager(on_message::<demo::Stop>)), resolve.pipe(show));
    app.add_systems(Update, systems.chain().in_set(PlaySystems::Open));
}

fn resolve(
    mut requests: MessageReader<Open>,
    addresses: Query<&Address>,
    (mut save, mut rng, mut pending): (ResMut<Save>, ResMut<GameRng>, ResMut<Pending>),
    (tasks, today): (Res<EngineTasks>, Res<Today>),
    mut refused: MessageWriter<NotOpened>,
) -> Option<Destination> {
    let Some(route) = requests.read().last().map(|Open(route)| route.clone()) else {
        let found = pending.0.as_mut()?.1.take()?;
        if let Some((asked @ Route::Puzzle(PuzzleName::Daily(_)), _)) = pending.0.take()
            && asked != found.route
        {
            refused.write(NotOpened::OtherDay);
        }
        return Some(found);
    };
    save.refresh();
    pending.0 = None;
    let today = today.0;
    let mut later = |route, task| {
        pending.0 = Some((route, task));
        None
    };
    let mut or_home = |opened: Result<_, _>| {
        opened.unwrap_or_else(|reason| {
            refused.write(reason);
            Route::Home.into()
        })
    };
    Some(match route {
        _ if is_aside(&route, save.data()) || addresses.iter().any(|open| open.0 == route) => route.into(),
        Route::NewGame(matchup) => or_home(matches::start(matchup, today, &mut rng, &mut save)),
        Route::Game(number) => or_home(matches::resume(number, &mut save)),
        Route::Friend(link) if save.data().has_outlived(&link) => {
            refused.write(NotOpened::Counted);
            let record = Record { starter: link.starter(), ..Record::from_moves(link.game.clone()) };
            review::open(record, link.game, usize::MAX)
        }
        Route::Friend(link) => or_home(matches::receive(&link, today, &mut save)),
        Route::Rematch(number) => or_home(matches::rematch(number, today, &mut save)),
        Route::Practice(record, start_ply) => practice::open(record, start_ply),
        Route::Lesson(index) => lesson::open(index),
        Route::Review(record, line, cursor) => review::open(record, *line, cursor),
        Route::SetUp(setup) => set_up::open(setup),
        Route::Moment(record) => return later(Route::Moment(record.clone()), moment::find(record, &tasks)),
        Route::Puzzle(_) | Route::Daily => {
            let name =
                if let Route::Puzzle(name) = route { name.as_of(today) } else { PuzzleName::Daily(today) };
            let progress = &save.data().progress;
            let task = match name {
                PuzzleName::Block(..) | PuzzleName::MissedBlock(_) => defence::find(name, progress, &tasks),
                _ => puzzle::find(name, today, progress, &tasks),
            };
            return later(route, task);
        }
        page => page.into(),
    })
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
