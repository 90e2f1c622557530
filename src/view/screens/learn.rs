//! The lists of lessons and of puzzles.

use bevy::prelude::*;

use super::{header, row};
use crate::{
    engine::{Puzzle, Rules, coach::LESSONS},
    model::{PuzzleName, Route},
    play::{PendingPuzzle, Save, Today},
    view::{
        page::{Block, Page},
        shell::{Action, ViewSystems, on},
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    let lists = (describe_lessons.run_if(on(Route::Lessons)), describe_puzzles.run_if(on(Route::Puzzles)));
    app.add_systems(Update, lists.in_set(ViewSystems::Describe));
}

fn describe_lessons(words: Res<Words>, save: Res<Save>, mut page: ResMut<Page>) {
    let lesson_row = |index: usize| {
        let note =
            if save.data().progress.has_learnt(index) { words.get("lesson-done") } else { String::new() };
        let title = format!("{}. {}", index + 1, words.get(&format!("lesson-{}", LESSONS[index].name)));
        row(format!("lesson-{}", index + 1), title, note, Action::Open(Route::Lesson(index)))
    };
    let last =
        row("good-to-know".into(), words.get("good-to-know"), String::new(), Action::Open(Route::GoodToKnow));
    page.set_if_neq(Page {
        header: header(&words, words.get("lessons")),
        body: (0..LESSONS.len()).map(lesson_row).chain([last]).collect(),
        focus: "lesson-1".into(),
        ..default()
    });
}

fn describe_puzzles(
    words: Res<Words>,
    save: Res<Save>,
    today: Res<Today>,
    pending: Res<PendingPuzzle>,
    mut page: ResMut<Page>,
) {
    let progress = &save.data().progress;
    let puzzle_row = |id: String, title: String, note: String, name: PuzzleName| {
        let note = if pending.0.as_ref().is_some_and(|(pending, _)| *pending == name) {
            words.get("thinking")
        } else {
            note
        };
        row(id, title, note, Action::Open(Route::Puzzle(name)))
    };
    let state = words.get(if progress.has_solved_daily(today.0) { "daily-solved" } else { "daily-open" });
    let streak = words.with("streak", [("days", progress.streak(today.0).into())]);
    let daily = puzzle_row(
        "puzzle-daily".into(),
        words.get("daily"),
        format!("{state}\n{streak}"),
        PuzzleName::Daily(today.0),
    );
    let series = Rules::ALL.iter().map(|&rules| {
        let solved = progress.puzzles_solved(rules);
        let note = words.with(
            "series-note",
            [
                ("number", (solved + 1).into()),
                ("moves", Puzzle::length_in_series(rules, solved.into()).into()),
            ],
        );
        puzzle_row(format!("puzzle-{rules}"), words.rules(rules), note, PuzzleName::InSeries(rules, solved))
    });
    let about = Block::Article { title: words.get("puzzles-about"), text: words.get("puzzles-about-text") };
    page.set_if_neq(Page {
        header: header(&words, words.get("puzzles")),
        body: [daily].into_iter().chain(series).chain([about]).collect(),
        focus: "puzzle-daily".into(),
        ..default()
    });
}
