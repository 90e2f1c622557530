//! The search for the player's mistakes in a match that has just ended.

use bevy::prelude::*;

use super::{EngineTask, EngineTasks, PlaySystems, Save, Session};
use crate::{
    engine::coach::{HARDEST, Mistake, mistakes},
    model::{Record, Seat},
};

/// It goes on after the player has left the result, so that no missed win is lost.
#[derive(Resource, Default)]
pub struct Debrief(Option<Search>);

struct Search {
    record: Record,
    /// Whether the game has just been counted, and is not only being looked at again.
    is_news: bool,
    task: EngineTask<Vec<Mistake>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Debrief>().add_systems(Update, collect.in_set(PlaySystems::DetectWin));
}

impl Debrief {
    /// Of two players at one device, nobody knows whose puzzles a missed win belongs to.
    pub fn of(record: &Record, is_news: bool, tasks: &EngineTasks) -> Self {
        Self((record.opponent != Seat::Local).then(|| {
            let game = record.game.clone();
            let task = tasks.spawn(|solver| async move { mistakes(&solver, &game).await });
            Search { record: record.clone(), is_news, task }
        }))
    }
}

fn collect(mut debrief: ResMut<Debrief>, session: Option<ResMut<Session>>, mut save: ResMut<Save>) {
    let Some(Search { record, is_news, task }) = &mut debrief.0 else { return };
    let Some(mut own) = task.poll().cloned() else { return };
    own.retain(|mistake| record.game.position_at(mistake.index).mover() == record.player);
    if let Some(mut session) = session.filter(|session| session.record == *record) {
        session.earned = session.earned.take().map(|earned| earned.checked(own.is_empty()));
        session.has_missed_win = Mistake::easiest(&own, &record.game, record.player).is_some();
    }
    let missed = own.iter().filter_map(|mistake| Some((mistake.missed_win()?, mistake.index))).min();
    if let Some((_, index)) = missed.filter(|&(moves, _)| *is_news && moves <= HARDEST) {
        let game = record.game.truncated(index);
        save.update(move |data| data.progress.note_missed_win(&game));
    }
    debrief.0 = None;
}
