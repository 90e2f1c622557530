//! A lesson: a position with one idea to find.

use bevy::prelude::*;

use super::demo::ShowLine;
use crate::{
    engine::{Outcome, coach::LESSONS},
    model::Route,
    play::{
        Ending, Hints, Save, Table,
        bot::{Bot, BotStyle},
        destination::Destination,
    },
};

/// A lesson, by its place in `LESSONS`.
#[derive(Component)]
pub struct Lesson(pub usize);

pub fn open(index: usize) -> Destination {
    let table = Table::exercise(LESSONS[index].game());
    let hints = Hints::leading_to(LESSONS[index].answer());
    Destination::activity(Route::Lesson(index), (Lesson(index), table, Bot::new(BotStyle::Best), hints))
}

impl Lesson {
    /// The line to show after a failure: how the game was lost, or else the answer.
    pub fn line(&self, table: &Table) -> Option<ShowLine> {
        let lesson = &LESSONS[self.0];
        if table.position().outcome() == Some(Outcome::Won(table.record.player.other())) {
            return Some(ShowLine::new(lesson.game(), table.new_moves()));
        }
        Some(ShowLine { longest: lesson.length, ..ShowLine::new(lesson.game(), &[lesson.answer()?]) })
    }
}

pub fn detect_win(lesson: Single<(&Lesson, &mut Table)>, mut save: ResMut<Save>) {
    let (&Lesson(index), mut table) = lesson.into_inner();
    let is_over = table.position().outcome().is_some() || table.new_moves().len() >= LESSONS[index].length;
    let (None, true, Some(&mv)) = (table.ending, is_over, table.new_moves().first()) else { return };
    let is_right = LESSONS[index].accepts(mv);
    table.end(Ending::solved_if(is_right));
    if is_right {
        save.update(move |data| data.progress.note_lesson(index));
    }
}
