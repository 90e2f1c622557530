//! Help with the move at hand.

use bevy::prelude::*;

use super::{
    Draft, EngineTask, EngineTasks, Front, Mover, PlaySystems, Save, Table, Viewing, intent::apply_intents,
};
use crate::{
    engine::{
        Move, Position,
        coach::{self, Hint},
    },
    model::{PuzzleName, save::Attempt},
};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum HintRequest {
    /// Asks for a hint. If a hint has a cost, the first request only shows a warning.
    Ask,
    Decline,
    /// Asks for the move, once the hint's idea has been given.
    ShowMove,
}

#[derive(Default)]
pub enum HintState {
    #[default]
    None,
    /// The warning of what a hint costs, which the player has yet to answer.
    Offered,
    Coming(EngineTask<Option<Hint>>),
    /// The first step: what to think of, without a cell.
    Idea(Hint),
    /// The second step.
    Move(Hint),
}

/// The hint state of an activity that offers hints. Taking a hint always turns the game into practice.
#[derive(Component, Default)]
pub struct Hints {
    pub state: HintState,
    /// The position that the state is about.
    position: Option<Position>,
    /// Whether the next hint has a cost even though the game is practice, as in an unsolved daily puzzle.
    pub(super) has_price: bool,
    /// The puzzle that a hint marks as helped.
    puzzle: Option<PuzzleName>,
    /// The move that hints lead to, if that need not be a best move, as in a lesson.
    answer: Option<Move>,
}

impl Hints {
    pub(super) fn in_puzzle(name: PuzzleName, has_price: bool) -> Self {
        Self { puzzle: Some(name), has_price, ..default() }
    }

    pub(super) fn leading_to(answer: Option<Move>) -> Self {
        Self { answer, ..default() }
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
    mut save: ResMut<Save>,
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
        hints.state = match (request, std::mem::take(&mut hints.state)) {
            (HintRequest::Decline, _) => HintState::None,
            (HintRequest::ShowMove, HintState::Idea(hint)) => {
                table.entry.draft = Draft::Empty;
                HintState::Move(hint)
            }
            (HintRequest::ShowMove, state) => state,
            (HintRequest::Ask, state) if needs_warning && !matches!(state, HintState::Offered) => {
                HintState::Offered
            }
            (HintRequest::Ask, _) => {
                let answer = hints.answer;
                table.record.practice = true;
                table.entry.draft = Draft::Empty;
                hints.has_price = false;
                if let Some(name) = hints.puzzle {
                    save.note_puzzle(name, Attempt::Helped);
                }
                HintState::Coming(tasks.spawn(|solver| async move {
                    match answer {
                        Some(mv) => Some(coach::hint_for(&solver, position, mv).await),
                        None => coach::hint(&solver, position).await,
                    }
                }))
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
            && let Some(mut hint) = task.take()
        {
            if table.record.is_at_one_table() {
                // The other player may well miss their win, so it is not pointed out.
                hint.iter_mut().for_each(|hint| hint.threat = None);
            }
            hints.state = hint.map_or(HintState::None, HintState::Idea);
        }
    }
}
