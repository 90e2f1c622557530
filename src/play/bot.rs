//! The bot's turn.

use bevy::prelude::*;

use super::{
    EngineTask, EngineTasks, Mode, PlaySystems, Session, intent::apply_intents, placement::MoveChosen,
};
use crate::{
    engine::{Chance, Level, Move, Position, Solver, Verdict, choose_move, coach::best_move},
    model::Seat,
};

/// All that the bot's move depends on. An answer to one question is never used for another.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    position: Position,
    mode: Mode,
    level: Level,
    seed: u32,
}

/// In a puzzle, the bot has found that it is no longer losing.
#[derive(Message)]
pub struct BotEscaped;

#[derive(Resource, Default)]
struct BotTurn(Option<(Question, EngineTask<Option<Move>>)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<BotTurn>().add_message::<BotEscaped>();
    app.add_systems(Update, (think, answer).chain().after(apply_intents).in_set(PlaySystems::Choose));
}

impl Question {
    /// `None` in a puzzle that the bot is no longer losing.
    async fn answer(self, solver: &Solver) -> Option<Move> {
        let mut chance = Chance::stream(self.seed.into(), self.position.played().into());
        if matches!(self.mode, Mode::Match | Mode::Practice) {
            return choose_move(solver, self.position, self.level, &mut chance).await;
        }
        let (mv, verdict) = best_move(solver, self.position, &mut chance).await?;
        (verdict < Verdict::Draw || matches!(self.mode, Mode::Lesson(_))).then_some(mv)
    }
}

/// Starts while the last move is still being shown, so the wait is rarely seen.
fn think(session: Option<Res<Session>>, tasks: Res<EngineTasks>, mut turn: ResMut<BotTurn>) {
    let question = session.filter(|session| session.ending.is_none()).and_then(|session| {
        let position = session.record.game.position();
        let Seat::Bot(strength) = session.record.seat_to_move() else { return None };
        Some(Question { position, mode: session.mode, level: strength.level(), seed: session.record.id.seed })
    });
    if question != turn.0.as_ref().map(|&(asked, _)| asked) {
        turn.0 = question
            .map(|question| (question, tasks.spawn(|solver| async move { question.answer(&solver).await })));
    }
}

fn answer(
    session: If<Res<Session>>,
    mut turn: ResMut<BotTurn>,
    mut chosen: MessageWriter<MoveChosen>,
    mut escaped: MessageWriter<BotEscaped>,
) {
    if let Some((Question { position, .. }, task)) = &mut turn.0
        && let Some(&reply) = task.poll()
        && !session.held
        && *position == session.record.game.position()
    {
        escaped.write_batch(reply.is_none().then_some(BotEscaped));
        chosen.write_batch(reply.map(|mv| MoveChosen { position: *position, mv }));
    }
}
