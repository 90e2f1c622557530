//! "Show me": a line of play on the board, in a game of its own that is then thrown away.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Ending, EngineTask, EngineTasks, HintState, Intent, Mode, PlaySystems, Review, Session};
use crate::{
    engine::{
        Game, Move, Outcome,
        coach::{LESSONS, Task, next_in_line},
    },
    model::Record,
};

/// Exists while a line is being shown. Meanwhile the session or the review hears no intent.
#[derive(Resource)]
pub struct Demo {
    pub record: Record,
    /// How many moves were there when it began.
    pub given: usize,
    /// Whether it begins with the move that went wrong in the game.
    pub is_recalled: bool,
    /// What is played first. After that, both sides play best.
    script: VecDeque<Move>,
    /// The most moves that it shows.
    longest: usize,
    next: Option<EngineTask<Option<Move>>>,
    is_seen: bool,
}

pub fn plugin(app: &mut App) {
    let systems = (start_or_stop, advance).chain().after(super::intent::apply_intents);
    app.add_systems(Update, systems.in_set(PlaySystems::Choose));
}

impl Demo {
    fn new(record: &Record, game: Game, script: impl IntoIterator<Item = Move>) -> Self {
        let (given, script) = (game.moves().len(), script.into_iter().collect());
        Self {
            record: Record { game, ..*record },
            given,
            is_recalled: false,
            script,
            longest: usize::MAX,
            next: None,
            is_seen: false,
        }
    }

    /// The line behind what the play screen claims.
    fn of_session(session: &Session) -> Option<Self> {
        let (record, game) = (&session.record, &session.record.game);
        let from = |length, script: &[Move]| Self::new(record, game.truncated(length), script.to_vec());
        let is_lost = game.position().outcome() == Some(Outcome::Won(record.player.other()));
        Some(match (session.mode, session.ending, &session.hint) {
            (_, _, HintState::Given(hint)) => from(usize::MAX, &[hint.mv]),
            (Mode::Lesson(_), Some(Ending::Failed), _) if is_lost => from(session.given, session.made()),
            (Mode::Lesson(index), Some(Ending::Failed), _) => {
                Self { longest: LESSONS[index].length, ..from(session.given, &[LESSONS[index].answer()?]) }
            }
            (Mode::Puzzle(..), Some(Ending::Failed), _) => {
                let (&slip, earlier) = game.moves().split_last()?;
                from(earlier.len(), &[slip])
            }
            (Mode::Moment, ..) => {
                let (whole, moment) = session.moment.as_ref()?;
                let played = &whole.game.moves()[moment.index..];
                let recalled = |script| Self { is_recalled: true, ..from(session.given, script) };
                match moment.task {
                    _ if !session.made().is_empty() => from(session.given, session.made()),
                    Task::Win(_) => from(session.given, &[moment.answer.mv]),
                    Task::Look => recalled(played),
                    Task::Block | Task::GiveNoStep | Task::Defend => recalled(&played[..1]),
                }
            }
            _ => return None,
        })
    }

    /// What a mistake led to, or else best play.
    fn of_review(review: &Review) -> Self {
        let punished = review.mistake(review.cursor()).filter(|mistake| !mistake.is_about_a_win());
        let best = || Some(review.analysis(review.cursor())?.best(review.draft.slide())?.0);
        let first = punished.and(review.next_move()).or_else(best);
        Self { is_recalled: punished.is_some(), ..Self::new(&review.record, review.shown(), first) }
    }

    /// Whether the last move is on the board.
    pub fn is_complete(&self) -> bool {
        let game = &self.record.game;
        game.position().outcome().is_some() || game.moves().len() - self.given >= self.longest
    }
}

fn start_or_stop(
    mut intents: MessageReader<Intent>,
    (session, review): (Option<Res<Session>>, Option<Res<Review>>),
    mut demo: Option<ResMut<Demo>>,
    mut commands: Commands,
) {
    for intent in intents.read() {
        match (intent, &mut demo) {
            (Intent::Cancel, Some(_)) => commands.remove_resource::<Demo>(),
            (&Intent::Shown(shown), Some(demo)) => demo.is_seen |= shown == demo.record.game.position(),
            (Intent::ShowMe, None) => {
                let demo = session
                    .as_deref()
                    .map_or_else(|| review.as_deref().map(Demo::of_review), Demo::of_session);
                demo.into_iter().for_each(|demo| commands.insert_resource(demo));
            }
            _ => {}
        }
    }
}

/// The next move is worked out while the last is being shown.
fn advance(mut demo: If<ResMut<Demo>>, tasks: Res<EngineTasks>, mut commands: Commands) {
    if demo.is_complete() {
        if demo.is_seen {
            commands.remove_resource::<Demo>();
        }
        return;
    }
    let Demo { record, script, next, is_seen, .. } = &mut **demo;
    if script.is_empty() {
        let position = record.game.position();
        let task = next.get_or_insert_with(|| {
            tasks.spawn(|solver| async move { next_in_line(&solver, position).await })
        });
        script.extend(task.poll().copied().flatten());
    }
    if let Some(mv) = script.pop_front_if(|_| *is_seen)
        && record.game.try_play(mv).is_ok()
    {
        (*next, *is_seen) = (None, false);
    }
}
