//! The search for the player's mistakes in a finished match.
//!
//! The save lists the games that have yet to be searched, so if the app is killed during a search, the next
//! start takes it up again.

use bevy::prelude::*;

use super::Match;
use crate::{
    engine::{
        Outcome, Solver,
        coach::{HARDEST, Mistake, Skill, lapses},
    },
    model::{Record, Seat},
    play::{Ending, EngineTask, EngineTasks, Save, Table},
};

/// What the search has found of the player's moves.
#[derive(Clone, Copy, Debug)]
pub struct Findings {
    /// Whether no move was worse than another.
    pub is_flawless: bool,
    /// Whether the game has a mistake to learn from. In a game that was not lost, only a missed win counts.
    pub has_lesson: bool,
    /// Whether this is the player's first loss that looking ahead would have prevented.
    pub introduces_look_ahead: bool,
    /// Where the quickest missed win and the last missed block were, each as the number of moves before it.
    missed_win: Option<usize>,
    missed_block: Option<usize>,
}

/// Sent when a finished game has been counted and searched, so that the player's form (the saved summary of
/// recent games) can be updated.
#[derive(Message)]
pub struct Counted;

/// The search that is under way.
#[derive(Resource, Default)]
pub struct Debrief(Option<(Record, EngineTask<Findings>)>);

async fn search(solver: &Solver, Record { game, player, .. }: Record) -> Findings {
    let mut own = lapses(solver, &game).await;
    own.retain(|mistake| game.position_at(mistake.index).mover() == player);
    let (_, missed_block) = Skill::shown_in(solver, &game, player).await;
    let easiest = Mistake::lessons(&own, &game, player).first().map(|mistake| mistake.index);
    let is_lost = game.position().outcome() == Some(Outcome::Won(player.other()));
    let wins = own
        .iter()
        .filter(|lapse| lapse.is_clear())
        .filter_map(|mistake| Some((mistake.missed_win()?, mistake.index)));
    Findings {
        is_flawless: own.is_empty(),
        has_lesson: easiest.is_some(),
        introduces_look_ahead: is_lost && missed_block.is_some() && easiest == missed_block,
        missed_win: wins.filter(|&(moves, _)| moves <= HARDEST).min().map(|(_, index)| index),
        missed_block,
    }
}

/// Hands what a search has found to the match on the board, and to the save.
pub fn collect(
    mut debrief: ResMut<Debrief>,
    mut matches: Query<(&mut Match, &Table)>,
    mut save: ResMut<Save>,
    mut counted: MessageWriter<Counted>,
) {
    let Some(mut findings) = debrief.0.as_mut().and_then(|(_, task)| task.take()) else { return };
    let Some((record, _)) = debrief.0.take() else { return };
    findings.introduces_look_ahead &= !save.data().progress.has_met_look_ahead;
    for (mut state, table) in &mut matches {
        if table.record == record {
            state.findings = Some(findings);
        }
    }
    if save.data().is_unchecked(&record) {
        save.update(move |data| data.note_checked(&record, findings.missed_win, findings.missed_block));
        counted.write(Counted);
    }
}

/// Searches the game on the board first, and then those that wait in the save.
pub fn begin(
    mut debrief: ResMut<Debrief>,
    matches: Query<(&Match, &Table)>,
    save: Res<Save>,
    tasks: Res<EngineTasks>,
) {
    let on_the_board = matches.iter().find(|(state, table)| {
        let is_over = matches!(table.ending, Some(Ending::Over(_)));
        is_over && state.findings.is_none() && table.record.opponent != Seat::Local
    });
    let wanted =
        on_the_board.map(|(_, table)| &table.record).or_else(|| save.data().unchecked_games().next());
    if wanted != debrief.0.as_ref().map(|(record, _)| record) {
        debrief.0 = wanted.cloned().map(|record| {
            (record.clone(), tasks.spawn(|solver| async move { search(&solver, record).await }))
        });
    }
}
