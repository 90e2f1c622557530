//! The bot's turn.

use bevy::prelude::*;

use super::{MoveChosen, PlaySystems, Purpose, Session, Thinker, Thought};
use crate::engine::{Chance, Level, Move, Position, Solver, Verdict, choose_move, coach::best_move};

/// All that the bot's move depends on. An answer to one question is never used for another.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    position: Position,
    purpose: Purpose,
    level: Level,
    seed: u32,
}

#[derive(Resource, Default)]
struct BotTurn(Option<(Question, Thought<Option<Move>>)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<BotTurn>();
    app.add_systems(Update, (think, answer).chain().in_set(PlaySystems::Choose));
}

impl Question {
    /// `None` in a puzzle that the bot is no longer losing.
    async fn answer(self, solver: &Solver) -> Option<Move> {
        let mut chance = Chance::stream(self.seed.into(), self.position.played().into());
        if matches!(self.purpose, Purpose::Match | Purpose::Practice) {
            return choose_move(solver, self.position, self.level, &mut chance).await;
        }
        let (mv, verdict) = best_move(solver, self.position, &mut chance).await?;
        (verdict < Verdict::Draw || matches!(self.purpose, Purpose::Lesson(_))).then_some(mv)
    }
}

/// Starts while the last move is still being shown, so the wait is rarely seen.
fn think(session: Option<Res<Session>>, thinker: Res<Thinker>, mut turn: ResMut<BotTurn>) {
    let question = session.filter(|session| !session.is_finished()).and_then(|session| {
        let position = session.record.game.position();
        let level = session.record.bot_for(position.mover())?;
        Some(Question { position, purpose: session.purpose, level, seed: session.record.seed })
    });
    if question != turn.0.as_ref().map(|&(asked, _)| asked) {
        turn.0 = question.map(|question| {
            (question, thinker.think(|solver| async move { question.answer(&solver).await }))
        });
    }
}

fn answer(
    mut session: If<ResMut<Session>>,
    mut turn: ResMut<BotTurn>,
    mut chosen: MessageWriter<MoveChosen>,
) {
    if let Some((Question { position, .. }, thought)) = &mut turn.0
        && let Some(&reply) = thought.poll()
        && !session.held
        && *position == session.record.game.position()
    {
        session.refuted = reply.is_none();
        chosen.write_batch(reply.map(|mv| MoveChosen { position: *position, mv }));
    }
}
