//! The bot's turn.

use bevy::prelude::*;

use super::{
    EngineTask, EngineTasks, Mode, PlaySystems, Session, intent::apply_intents, placement::MoveChosen,
};
use crate::{
    engine::{Chance, Move, Position, Rank, Solver, Verdict, choose_move, coach::best_move},
    model::{Seat, Strength},
};

/// All that the bot's move depends on. An answer to one question is never used for another.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    position: Position,
    mode: Mode,
    strength: Strength,
    seed: u32,
}

/// In a puzzle, how the bot stands after the player's move.
#[derive(Message, Clone, Copy)]
pub struct BotProspect(pub Verdict);

/// The bot's move, unless it has escaped from a puzzle, and its verdict where that is known.
type Answer = (Option<Move>, Option<Verdict>);

#[derive(Resource, Default)]
struct BotTurn(Option<(Question, EngineTask<Answer>)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<BotTurn>().add_message::<BotProspect>();
    app.add_systems(Update, (think, answer).chain().after(apply_intents).in_set(PlaySystems::Choose));
}

impl Question {
    async fn answer(self, solver: &Solver) -> Answer {
        let Self { position, mode, strength, seed } = self;
        let chance = &mut Chance::stream(seed.into(), position.played().into());
        match (mode, strength) {
            (Mode::Lesson(_), _) => (best_move(solver, position, chance).await.map(|(mv, _)| mv), None),
            (Mode::Puzzle(..), _) => {
                let (mv, verdict) = best_move(solver, position, chance).await.unzip();
                (mv.filter(|_| verdict < Some(Verdict::Draw)), verdict)
            }
            (_, Strength::Level(level)) => (choose_move(solver, position, level, chance).await, None),
            (_, Strength::Rank(rank)) => {
                (Rank::nearest(rank).choose_move(solver, position, chance).await, None)
            }
        }
    }
}

/// Starts while the last move is still being shown, so the wait is rarely seen.
fn think(session: Option<Res<Session>>, tasks: Res<EngineTasks>, mut turn: ResMut<BotTurn>) {
    let question = session.filter(|session| session.ending.is_none()).and_then(|session| {
        let position = session.record.game.position();
        let Seat::Bot(strength) = session.record.seat_to_move() else { return None };
        Some(Question { position, mode: session.mode, strength, seed: session.record.id.seed })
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
    mut prospects: MessageWriter<BotProspect>,
) {
    if let Some((Question { position, .. }, task)) = &mut turn.0
        && let Some(&(reply, verdict)) = task.poll()
        && !session.held
        && *position == session.record.game.position()
    {
        prospects.write_batch(verdict.map(BotProspect));
        chosen.write_batch(reply.map(|mv| MoveChosen { position: *position, mv }));
    }
}
