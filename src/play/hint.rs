//! Help with the move at hand.

use bevy::prelude::*;

use super::{
    Draft, EngineTask, EngineTasks, Front, Mover, PlaySystems, Table, Viewing, intent::apply_intents,
};
use crate::engine::{
    Position,
    coach::{self, Hint},
};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum HintRequest {
    /// Asks for a hint. If a hint has a cost, the first request only shows a warning.
    Ask,
    Decline,
}

#[derive(Default)]
pub enum HintState {
    #[default]
    None,
    /// The warning of what a hint costs, which the player has yet to answer.
    Offered,
    Coming(EngineTask<Option<Hint>>),
    Given(Hint),
}

/// The hint state of an activity that offers hints. Taking a hint always turns the game into practice.
#[derive(Component, Default)]
pub struct Hints {
    pub state: HintState,
    /// The position that the state is about.
    position: Option<Position>,
    /// Whether the next hint has a cost even though the game is practice, as in an unsolved daily puzzle.
    pub(super) has_price: bool,
    pub(super) is_just_taken: bool,
}

impl Hints {
    pub(super) fn priced(has_price: bool) -> Self {
        Self { has_price, ..default() }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<HintRequest>();
    app.add_systems(Update, ask.before(apply_intents).in_set(PlaySystems::Choose));
    app.add_systems(Update, collect.in_set(PlaySystems::Save));
}

pub fn ask(
    mut requests: MessageReader<HintRequest>,
    mut front: Option<Single<(&mut Hints, &mut Table), With<Front>>>,
    tasks: Res<EngineTasks>,
) {
    for request in requests.read() {
        let Some((hints, table)) = front.as_deref_mut() else { continue };
        if table.mover() != Mover::Player {
            continue;
        }
        let position = table.position();
        let needs_warning = hints.has_price || !table.record.practice;
        table.entry.refusal = None;
        table.viewing = Viewing::Now(None);
        hints.position = Some(position);
        hints.state = match request {
            HintRequest::Decline => HintState::None,
            HintRequest::Ask if needs_warning && !matches!(hints.state, HintState::Offered) => {
                HintState::Offered
            }
            HintRequest::Ask => {
                table.record.practice = true;
                table.entry.draft = Draft::Empty;
                hints.is_just_taken = true;
                HintState::Coming(tasks.spawn(|solver| async move { coach::hint(&solver, position).await }))
            }
        };
    }
}

/// Collects a finished hint search, and drops the hint once the position changes or the activity ends.
fn collect(mut tables: Query<(&mut Hints, &Table)>) {
    for (mut hints, table) in &mut tables {
        if matches!(hints.state, HintState::None) {
            continue;
        }
        if hints.position != Some(table.position()) || table.ending.is_some() {
            hints.state = HintState::None;
        } else if let HintState::Coming(task) = &mut hints.bypass_change_detection().state
            && let Some(hint) = task.take()
        {
            hints.state = hint.map_or(HintState::None, HintState::Given);
        }
    }
}
