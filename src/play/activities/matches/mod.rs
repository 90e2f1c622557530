//! A match: a game in the save, against the bot or a friend. Every other activity leaves those alone.

mod debrief;
mod keeping;
mod start;

use bevy::prelude::*;

use crate::{
    model::{
        Record, Route, Seat,
        save::{Earned, StaleLink},
    },
    play::{
        Ending, Hints, PlaySystems, Save, Table, Turns,
        bot::{Bot, BotStyle},
        destination::{Destination, WaitsBehind},
    },
};
pub use debrief::{Counted, Findings};
#[allow(unused_imports, reason = "only the browser has tabs")]
pub use keeping::SaveChangedElsewhere;
pub use start::{GameRng, receive, rematch, resume, start};

#[derive(Component)]
pub struct Match {
    /// What the finished game has earned, unless its result has been seen before.
    pub earned: Option<Earned>,
    /// What the solver says of the finished game, once it has looked.
    pub findings: Option<Findings>,
    /// Whether the last move was made in another tab.
    pub moved_elsewhere: bool,
    /// Why the friend's link that opened it changed nothing, until the next move.
    pub stale_link: Option<StaleLink>,
    /// The table's record as the save last had word of it.
    kept: Record,
}

impl Match {
    fn of(record: &Record) -> Self {
        Self { earned: None, findings: None, moved_elsewhere: false, stale_link: None, kept: record.clone() }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Counted>().init_resource::<debrief::Debrief>().add_plugins(keeping::plugin);
    let systems =
        (keeping::keep_game, detect_win, debrief::collect, debrief::begin, keeping::note_suspension);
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
    mut commands: Commands,
) {
    let (entity, mut state, mut table) = game.into_inner();
    let outcome = table.position().outcome();
    let Some(Ending::Over(outcome)) = table.end(outcome.map(Ending::Over)) else { return };
    commands
        .entity(entity)
        .insert(WaitsBehind(|route| matches!(route, Route::Moment(_) | Route::Review(..))));
    let record = table.record.clone();
    save.update(move |data| data.finish(record.clone(), outcome));
    state.earned = save.data().earned_by(table.record.id);
}
