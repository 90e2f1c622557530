//! The search for the player's mistakes in a match that is over.

use bevy::prelude::*;

use super::Match;
use crate::{
    engine::{
        Outcome,
        coach::{HARDEST, Mistake, Skill, mistakes},
    },
    model::{Record, Seat, Strength, save::Ranking},
    play::{EngineTask, EngineTasks, Save, Table},
};

/// One such search. That of a game just counted outlives its match, so that nothing it finds is lost.
#[derive(Component)]
pub struct Debrief {
    record: Record,
    /// The standing before the game, if that has just been counted and is not only being looked at again.
    before: Option<Ranking>,
    /// Both sides' mistakes, and the number of moves before the player's last missed block.
    task: EngineTask<(Vec<Mistake>, Option<usize>)>,
}

impl Debrief {
    pub fn of(record: &Record, before: Option<Ranking>, tasks: &EngineTasks) -> Self {
        let (game, player) = (record.game.clone(), record.player);
        let task = tasks.spawn(|solver| async move {
            (mistakes(&solver, &game).await, Skill::shown_in(&solver, &game, player).await.1)
        });
        Self { record: record.clone(), before, task }
    }
}

pub fn collect(
    mut debriefs: Query<(Entity, &mut Debrief)>,
    mut matches: Query<(&mut Match, &Table)>,
    mut save: ResMut<Save>,
    mut commands: Commands,
) {
    for (entity, debrief) in &mut debriefs {
        let Debrief { record, before, task } = debrief.into_inner();
        let Some((mut own, missed_block)) = task.take() else { continue };
        let (game, rules) = (&record.game, record.game.rules());
        own.retain(|mistake| game.position_at(mistake.index).mover() == record.player);
        let is_lost = game.position().outcome() == Some(Outcome::Won(record.player.other()));
        let easiest = Mistake::easiest(&own, game, record.player);
        for (mut state, _) in matches.iter_mut().filter(|(_, table)| table.record == *record) {
            state.earned = state.earned.take().map(|earned| earned.checked(own.is_empty()));
            state.has_missed_win = easiest.is_some();
            state.is_blameless = is_lost && own.is_empty();
            let was_preventable =
                is_lost && missed_block.is_some() && easiest.map(|it| it.index) == missed_block;
            let is_on_offer = rules.grid().spins() && save.data().settings.preview && before.is_some();
            if was_preventable && is_on_offer && !save.data().progress.has_met_look_ahead {
                state.introduces_look_ahead = true;
                save.update(|data| data.progress.has_met_look_ahead = true);
            }
        }
        commands.entity(entity).despawn();
        let Some(before) = before.take() else { continue };
        let is_ranked = record.opponent == Seat::Bot(Strength::Rank(before.rank)) && !record.practice;
        if is_ranked && is_lost && own.is_empty() {
            save.update(move |data| data.ranks.get_mut(rules).pardon(&before));
        }
        let missed = own.iter().filter_map(|mistake| Some((mistake.missed_win()?, mistake.index))).min();
        let win = missed.filter(|&(moves, _)| moves <= HARDEST).map(|(_, index)| game.truncated(index));
        let block = missed_block.map(|index| game.truncated(index));
        if win.is_some() || block.is_some() {
            save.update(move |data| {
                win.iter().for_each(|game| data.progress.note_missed_win(game));
                block.iter().for_each(|game| data.progress.note_missed_block(game));
            });
        }
    }
}
