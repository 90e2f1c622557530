//! The search for the player's mistakes in a match that is over.

use bevy::prelude::*;

use super::Match;
use crate::{
    engine::coach::{HARDEST, Mistake, mistakes},
    model::Record,
    play::{EngineTask, EngineTasks, Save, Table},
};

/// One such search. That of a game just counted outlives its match, so that no missed win is lost.
#[derive(Component)]
pub struct Debrief {
    record: Record,
    /// Whether the game has just been counted, and is not only being looked at again.
    is_just_counted: bool,
    task: EngineTask<Vec<Mistake>>,
}

impl Debrief {
    pub fn of(record: &Record, is_just_counted: bool, tasks: &EngineTasks) -> Self {
        let game = record.game.clone();
        let task = tasks.spawn(|solver| async move { mistakes(&solver, &game).await });
        Self { record: record.clone(), is_just_counted, task }
    }
}

pub fn collect(
    mut debriefs: Query<(Entity, &mut Debrief)>,
    mut matches: Query<(&mut Match, &Table)>,
    mut save: ResMut<Save>,
    mut commands: Commands,
) {
    for (entity, debrief) in &mut debriefs {
        let Debrief { record, is_just_counted, task } = debrief.into_inner();
        let Some(mut own) = task.take() else { continue };
        own.retain(|mistake| record.game.position_at(mistake.index).mover() == record.player);
        for (mut state, _) in matches.iter_mut().filter(|(_, table)| table.record == *record) {
            state.earned = state.earned.take().map(|earned| earned.checked(own.is_empty()));
            state.has_missed_win = Mistake::easiest(&own, &record.game, record.player).is_some();
        }
        let missed = own.iter().filter_map(|mistake| Some((mistake.missed_win()?, mistake.index))).min();
        if let Some((_, index)) = missed.filter(|&(moves, _)| *is_just_counted && moves <= HARDEST) {
            let game = record.game.truncated(index);
            save.update(move |data| data.progress.note_missed_win(&game));
        }
        commands.entity(entity).despawn();
    }
}
