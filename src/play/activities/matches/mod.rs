//! A match: a game in the save, against the bot or a friend. Every other activity leaves those alone.

mod debrief;
mod earned;
mod keeping;
mod start;

use bevy::prelude::*;

use crate::{
    model::{Record, Route, Seat, save::StaleLink},
    play::{
        Ending, EngineTasks, Hints, PlaySystems, Save, Table, Turns,
        bot::{Bot, BotStyle},
        destination::{Destination, WaitsBehind},
    },
};
use debrief::Debrief;
pub use earned::Earned;
#[allow(unused_imports, reason = "only the browser has tabs")]
pub use keeping::SaveChangedElsewhere;
pub use start::{GameRng, NotOpened, receive, rematch, resume, start};

/// Word that a game has been counted, so that the form in the save is to be brought up to date.
#[derive(Message)]
pub struct Counted;

#[derive(Component)]
pub struct Match {
    pub earned: Option<Earned>,
    /// Whether the finished game holds a missed win to learn from.
    pub has_missed_win: bool,
    /// Whether the game was lost without a mistake.
    pub is_blameless: bool,
    /// Whether it is the first loss that looking ahead would have prevented.
    pub introduces_look_ahead: bool,
    /// Whether the last move was made in another tab.
    pub moved_elsewhere: bool,
    /// Why the friend's link that opened it changed nothing, until the next move.
    pub stale_link: Option<StaleLink>,
    /// The table's record as the save last had word of it.
    kept: Record,
}

impl Match {
    fn of(record: &Record) -> Self {
        Self {
            earned: None,
            has_missed_win: false,
            is_blameless: false,
            introduces_look_ahead: false,
            moved_elsewhere: false,
            stale_link: None,
            kept: record.clone(),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<NotOpened>().add_message::<Counted>().add_plugins(keeping::plugin);
    let systems = (keeping::keep_game, detect_win, debrief::collect, keeping::note_suspension);
    app.add_systems(Update, systems.chain().in_set(PlaySystems::DetectWin));
}

fn open(record: Record, stale_link: Option<StaleLink>, hides_last_move: bool) -> Destination {
    let state = Match { stale_link, ..Match::of(&record) };
    let route = Route::Game(record.id.number);
    let table = Table { hides_last_move, ..Table::new(record, 0, Turns::BySeat) };
    match table.record.opponent {
        Seat::Distant => Destination::activity(route, (state, table)),
        _ => Destination::activity(route, (state, table, Bot::new(BotStyle::Seated), Hints::default())),
    }
}

fn detect_win(
    game: Single<(Entity, &mut Match, &mut Table)>,
    mut save: ResMut<Save>,
    tasks: Res<EngineTasks>,
    mut counted: MessageWriter<Counted>,
    mut commands: Commands,
) {
    let (entity, mut state, mut table) = game.into_inner();
    let outcome = table.position().outcome();
    let Some(Ending::Over(outcome)) = table.end(outcome.map(Ending::Over)) else { return };
    commands
        .entity(entity)
        .insert(WaitsBehind(|route| matches!(route, Route::Moment(_) | Route::Review(..))));
    let (record, before) = (table.record.clone(), save.data().clone());
    save.update(move |data| data.finish(record.clone(), outcome));
    // A link's game is saved as it arrives.
    let is_just_counted = table.hides_last_move || before.history.iter().all(|old| old.id != table.record.id);
    state.earned = Earned::by(&table.record, &before, save.data()).filter(|_| is_just_counted);
    counted.write_batch(is_just_counted.then_some(Counted));
    // Of two players at one device, nobody knows whose puzzles a missed win belongs to.
    if table.record.opponent != Seat::Local {
        let debrief = Debrief::of(
            &table.record,
            is_just_counted.then(|| before.ranking(table.position().rules())),
            &tasks,
        );
        commands.spawn((Name::new("debrief"), debrief)).insert_if(ChildOf(entity), || !is_just_counted);
    }
}
