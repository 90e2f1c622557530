//! "Learn from it": the one move of a finished game that has the most to teach.

use bevy::prelude::*;

use super::{demo::ShowLine, review};
use crate::{
    engine::coach::{self, Task},
    model::{Record, Route},
    play::{
        Ending, EngineTask, EngineTasks, Table, Turns,
        destination::{Destination, Found},
    },
};

const MISSES_BEFORE_ANSWER: u8 = 2;

#[derive(Component)]
pub struct Moment {
    /// The whole game that the move is from.
    pub whole: Record,
    pub question: coach::Moment,
}

/// Finds the move to ask about, in the background. If there is none, the game's review opens instead.
pub fn find(whole: Record, tasks: &EngineTasks) -> EngineTask<Found> {
    tasks.spawn(|solver| async move {
        if let Some(side) = whole.learner()
            && let Some(question) = coach::Moment::of(&solver, &whole.game, side).await
        {
            let record =
                Record { game: whole.game.truncated(question.index), practice: true, ..whole.unsaved() };
            let table = Table::new(record, question.index, Turns::BySeat);
            return Destination::activity(Route::Moment(whole.clone()), (Moment { whole, question }, table))
                .into();
        }
        review::open(whole.unsaved(), whole.game.clone(), whole.game.moves().len()).into()
    })
}

impl Moment {
    /// Whether the better move is shown: it is too hard to ask for, or the player has missed it often enough.
    pub fn gives_the_answer(&self, table: &Table) -> bool {
        self.question.task == Task::SeeBetter || table.misses >= MISSES_BEFORE_ANSWER
    }

    /// The moves that "Show me" plays, to prove what the screen says.
    pub fn line(&self, table: &Table) -> ShowLine {
        let line = |script| ShowLine::new(self.whole.game.truncated(self.question.index), script);
        let played = &self.whole.game.moves()[self.question.index..];
        match self.question.task {
            _ if !table.new_moves().is_empty() => line(table.new_moves()),
            task if matches!(task, Task::Win(_)) || self.gives_the_answer(table) => {
                line(std::slice::from_ref(&self.question.answer.mv))
            }
            Task::SeeThreat => ShowLine { is_recalled: true, ..line(played) },
            _ => ShowLine { is_recalled: true, ..line(&played[..1]) },
        }
    }
}

pub fn detect_win(moment: Single<(&Moment, &mut Table)>) {
    let (Moment { question, .. }, mut table) = moment.into_inner();
    if table.ending.is_some() {
        return;
    }
    if !question.task.is_set() {
        table.end(Ending::Solved);
    } else if let Some(&mv) = table.new_moves().first() {
        table.end(Ending::solved_if(question.accepts(mv)));
    }
}
