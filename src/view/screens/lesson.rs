//! The page of a lesson.

use bevy::prelude::*;

use crate::{
    engine::coach::LESSONS,
    model::Route,
    play::{Ending, OnScreen, activities::lesson::Lesson},
    view::{
        board::Mark,
        page::{Button, Page},
        shell::Navigate,
        table::{Hud, HudContent, hints::show_me},
    },
};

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
            (table.new_moves().is_empty().then_some(task), vec![on_to_next("skip-lesson"), hud.hint_button()])
        }
    };
    page.set_if_neq(hud.page(HudContent {
        title: words.with("lesson-number", [("number", (index + 1).into()), ("total", LESSONS.len().into())]),
        // No players' cards: the lesson's text needs their room.
        top: Some(Vec::new()),
        status,
        marks: LESSONS[index].goal.map(Mark::Goal).into_iter().collect(),
        own_idea: Some((text(""), text("-tip"))),
        footer,
        notice: hud.if_unsaved("progress-not-saved"),
        ..default()
    }));
}
