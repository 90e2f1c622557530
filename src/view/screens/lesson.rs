//! The page of a lesson.

use bevy::prelude::*;

use crate::{
    engine::coach::LESSONS,
    model::Route,
    play::{Draft, Ending, Mover, OnScreen, Table, activities::lesson::Lesson},
    view::{
        board::Mark,
        page::{Button, Page},
        shell::Navigate,
        style::Role,
        table::{Hud, HudContent, hints::show_me},
    },
};

const MISSES_BEFORE_ANSWER: u8 = 2;

pub fn describe(lesson: Single<&Lesson, With<OnScreen>>, hud: Hud, mut page: ResMut<Page>) {
    let (words, table, index) = (&hud.words, hud.table(), lesson.0);
    let text = |part: &str| words.get(&format!("lesson-{}{part}", LESSONS[index].name));
    let on_to_next = |id| Button::named(words, id, Navigate::Replace(Route::lesson(index + 1)));
    let (status, footer) = match hud.ending() {
        Some(Ending::Solved) => {
            (Some((words.get("lesson-right"), text("-why"))), vec![on_to_next("next-lesson").primary()])
        }
        Some(_) => (
            Some((words.get("lesson-wrong"), text("-tip"))),
            vec![show_me(words, lesson.line(table)), hud.take_back_button("try-again").primary()],
        ),
        None => {
            let task = (text(""), text(if table.misses == 0 { "-task" } else { "-tip" }));
            (table.new_moves().is_empty().then_some(task), vec![on_to_next("skip-lesson")])
        }
    };
    page.set_if_neq(hud.page(HudContent {
        title: words.with("lesson-number", [("number", (index + 1).into()), ("total", LESSONS.len().into())]),
        // No players' cards: the lesson's text needs their room.
        top: Some(Vec::new()),
        status,
        marks: marks(index, table),
        footer,
        notice: hud.if_unsaved("progress-not-saved"),
        ..default()
    }));
}

fn marks(index: usize, table: &Table) -> Vec<Mark> {
    let lesson = &LESSONS[index];
    let mut marks = Vec::new();
    if table.misses >= MISSES_BEFORE_ANSWER
        && table.mover() == Mover::Player
        && let Some(answer) = lesson.answer()
    {
        marks.push(Mark::Ghost(answer.target, table.record.starter.colour_of(table.record.player)));
        if table.entry.draft == Draft::Empty {
            marks.extend(answer.slide.map(|slide| Mark::Arrow(slide, Role::Good)));
        }
    }
    marks.extend(lesson.goal.map(Mark::Goal));
    marks
}
