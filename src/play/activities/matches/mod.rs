//! A match: a saved game against the bot or a friend. No other activity changes the saved games.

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
        Ending, Hints, PlaySystems, Save, Table, Turns, Viewing,
        bot::{Bot, BotStyle},
        destination::{Destination, WaitsBehind},
    },
};
pub use debrief::{Counted, Findings};
#[allow(unused_imports, reason = "only the browser has tabs")]
pub use keeping::SaveChangedElsewhere;
pub use keeping::{keep_game, note_suspension};
pub use start::{GameRng, NewGame, prepare, receive, rematch, resume, reunion, start};

#[derive(Component)]
pub struct Match {
    /// What the finished game has earned, unless its result has been seen before.
    pub earned: Option<Earned>,
    /// What the solver says of the finished game, once it has looked.
    pub findings: Option<Findings>,
    /// Whether the last move was made in another tab.
    pub moved_elsewhere: bool,
    /// Why the friend's link that opened this match changed nothing. The next move clears it.
    pub stale_link: Option<StaleLink>,
    /// The game as it was last saved, to notice when this or another tab has changed it.
    kept: Record,
}

impl Match {
    fn of(record: &Record) -> Self {
        Self { earned: None, findings: None, moved_elsewhere: false, stale_link: None, kept: record.clone() }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<Counted>().init_resource::<debrief::Debrief>().add_plugins(keeping::plugin);
    let systems = (keeping::note_suspension, debrief::collect, debrief::begin);
    app.add_systems(Update, systems.chain().in_set(PlaySystems::Analyse));
}

fn open(record: Record, stale_link: Option<StaleLink>, viewing: Viewing) -> Destination {
    let state = Match { stale_link, ..Match::of(&record) };
    let route = Route::Game(record.id.number);
    let table = Table { viewing, ..Table::new(record, 0, Turns::BySeat) };
    match table.record.opponent {
        Seat::Distant => Destination::activity(route, (state, table)),
        _ => Destination::activity(route, (state, table, Bot::new(BotStyle::Seated), Hints::default())),
    }
}

pub fn detect_win(
    game: Single<(Entity, &mut Match, &mut Table)>,
    mut save: ResMut<Save>,
    mut commands: Commands,
) {
    let (entity, mut state, mut table) = game.into_inner();
    let Some(outcome) = table.new_outcome() else { return };
    table.end(Ending::Over(outcome));
    commands
        .entity(entity)
        .insert(WaitsBehind(|route| matches!(route, Route::Moment(_) | Route::Review(..))));
    let record = table.record.clone();
    save.update(move |data| data.finish(record.clone(), outcome));
    state.earned = save.data().earned_by(table.record.id);
}
