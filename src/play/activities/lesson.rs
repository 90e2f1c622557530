//! A lesson: a position with one idea to find.

use bevy::prelude::*;

use super::demo::ShowLine;
use crate::{
    engine::{Outcome, coach::LESSONS},
    model::Route,
    play::{
        Ending, PlaySystems, Save, Table,
        bot::{Bot, BotStyle},
        destination::Destination,
    },
};

/// A lesson, by its place in `LESSONS`.
#[derive(Component)]
pub struct Lesson(pub usize);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, detect_win.in_set(PlaySystems::DetectWin));
}

pub fn open(index: usize) -> Destination {
    let table = Table::exercise(LESSONS[index].game());
    Destination::activity(Route::Lesson(index), (Lesson(index), table, Bot::new(BotStyle::Best)))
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

fn detect_win(lesson: Single<(&Lesson, &mut Table)>, mut save: ResMut<Save>) {
    let (&Lesson(index), mut table) = lesson.into_inner();
    let is_over = table.position().outcome().is_some() || table.new_moves().len() >= LESSONS[index].length;
    let first = table.new_moves().first().filter(|_| is_over);
    let ending = first.map(|&mv| Ending::solved_if(LESSONS[index].accepts(mv)));
    if table.end(ending) == Some(Ending::Solved) {
        save.update(move |data| data.progress.note_lesson(index));
    }
}
