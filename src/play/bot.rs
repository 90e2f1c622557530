//! The bot's turn.

use bevy::prelude::*;

use super::{
    EngineTask, EngineTasks, Front, Mover, PlaySystems, Table, intent::apply_intents, placement::MoveChosen,
};
use crate::{
    engine::{Chance, Move, Position, Rank, Solver, Verdict, choose_move, coach::best_move},
    model::{Seat, Strength},
};

#[derive(Clone, Copy, PartialEq)]
pub enum BotStyle {
    /// Plays at the level or rank of its seat.
    Seated,
    Best,
    /// Plays best while its position is lost, and stops moving once it can draw or win.
    BestWhileLost,
}

/// The player of a table's bot seat. Its thinking ends with the table.
#[derive(Component)]
pub struct Bot {
    style: BotStyle,
    thinking: Option<(Question, EngineTask<Answer>)>,
    /// The verdict for the bot after the player's last move, if the bot plays best. The activity takes it.
    pub verdict: Option<Verdict>,
}

impl Bot {
    pub fn new(style: BotStyle) -> Self {
        Self { style, thinking: None, verdict: None }
    }
}

/// All that the bot's move depends on. An answer to one question is never used for another.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    position: Position,
    style: BotStyle,
    strength: Strength,
    seed: u32,
}

type Answer = (Option<Move>, Option<Verdict>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_turn.after(apply_intents).in_set(PlaySystems::Choose));
}

impl Question {
    fn at(table: &Table, style: BotStyle) -> Option<Self> {
        let Seat::Bot(strength) = table.record.seat_to_move() else { return None };
        let question = Self { position: table.position(), style, strength, seed: table.record.id.seed };
        table.ending.is_none().then_some(question)
    }

    async fn answer(self, solver: &Solver) -> Answer {
        let Self { position, style, strength, seed } = self;
        let chance = &mut Chance::stream(seed.into(), position.played().into());
        match (style, strength) {
            (BotStyle::Seated, Strength::Level(level)) => {
                (choose_move(solver, position, level, chance).await, None)
            }
            (BotStyle::Seated, Strength::Rank(rank)) => {
                (Rank::nearest(rank).choose_move(solver, position, chance).await, None)
            }
            _ => {
                let (mv, verdict) = best_move(solver, position, chance).await.unzip();
                let is_lost = verdict < Some(Verdict::Draw);
                if style == BotStyle::Best || is_lost { (mv, verdict) } else { (None, verdict) }
            }
        }
    }
}

/// Thinks while the last move is still being shown, so the wait is rarely seen.
pub fn take_turn(
    mut bots: Query<(&mut Bot, &Table, Has<Front>)>,
    tasks: Res<EngineTasks>,
    mut chosen: MessageWriter<MoveChosen>,
) {
    for (mut bot, table, is_in_front) in &mut bots {
        let question = Question::at(table, bot.style);
        if question != bot.thinking.as_ref().map(|&(asked, _)| asked) {
            let ask =
                |question: Question| tasks.spawn(|solver| async move { question.answer(&solver).await });
            bot.thinking = question.zip(question.map(ask));
        }
        if let Some(&(reply, verdict)) = bot.thinking.as_mut().and_then(|(_, task)| task.poll())
            && is_in_front
            && table.mover() == Mover::Bot
        {
            bot.verdict = verdict;
            chosen.write_batch(reply.map(|mv| MoveChosen { position: table.position(), mv }));
        }
    }
}
