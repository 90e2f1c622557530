//! The bot's turn.

use bevy::prelude::*;

use super::{MoveChosen, PlaySystems, Session, Thinker, Thought};
use crate::engine::{Chance, Level, Move, Position, choose_move};

/// All that the bot's move depends on. An answer to one question is never used for another.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    position: Position,
    level: Level,
    seed: u32,
}

#[derive(Resource, Default)]
struct BotTurn(Option<(Question, Thought<Option<Move>>)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<BotTurn>();
    app.add_systems(Update, (think, answer).chain().in_set(PlaySystems::Choose));
}

/// Starts while the last move is still being shown, so the wait is rarely seen.
fn think(session: Option<Res<Session>>, thinker: Res<Thinker>, mut turn: ResMut<BotTurn>) {
    let question = session.and_then(|session| {
        let position = session.record.game.position();
        let level = session.record.bot_for(position.mover()).filter(|_| position.outcome().is_none())?;
        Some(Question { position, level, seed: session.record.seed })
    });
    if question != turn.0.as_ref().map(|&(asked, _)| asked) {
        turn.0 = question.map(|question @ Question { position, level, seed }| {
            let mut chance = Chance::stream(seed.into(), position.played().into());
            let thought = thinker
                .think(|solver| async move { choose_move(&solver, position, level, &mut chance).await });
            (question, thought)
        });
    }
}

fn answer(session: If<Res<Session>>, mut turn: ResMut<BotTurn>, mut chosen: MessageWriter<MoveChosen>) {
    if let Some((question, thought)) = &mut turn.0
        && let Some(&Some(mv)) = thought.poll()
        && !session.held
    {
        chosen.write(MoveChosen { position: question.position, mv });
    }
}
