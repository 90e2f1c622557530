//! The lists of lessons and of puzzles.

use bevy::prelude::*;

use super::{
    daily,
    parts::{header, row},
};
use crate::{
    engine::{Rules, coach::LESSONS},
    model::{PuzzleName, Route},
    play::{Save, Today},
    view::{
        page::{Block, Page},
        shell::{ViewSystems, on},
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
        row(format!("lesson-{}", index + 1), title, note, Route::Lesson(index))
    };
    let chapter = |&rules: &Rules| {
        let lessons = (0..LESSONS.len()).filter(move |&index| LESSONS[index].rules == rules);
        [Block::Label(words.rules(rules))].into_iter().chain(lessons.map(&lesson_row))
    };
    let last = row("good-to-know".into(), words.get("good-to-know"), String::new(), Route::GoodToKnow);
    page.set_if_neq(Page {
        header: header(&words, words.get("lessons")),
        body: Rules::ALL.iter().flat_map(chapter).chain([Block::Gap, last]).collect(),
        focus: "lesson-1".into(),
        ..default()
    });
}

fn describe_puzzles(words: Res<Words>, save: Res<Save>, today: Res<Today>, mut page: ResMut<Page>) {
    let progress = &save.data().progress;
    let puzzle_row = |id, title, note, name| row(id, title, note, Route::Puzzle(name));
    let state = |day| daily::state(&words, progress, day, today.0);
    let note = format!("{}\n{}", state(today.0), daily::streak(&words, progress, today.0));
    let daily = row("puzzle-daily".into(), words.get("daily"), note, Route::Daily);
    let series = Rules::ALL.iter().map(|&rules| {
        let (solved, moves) = (progress.puzzles_solved(rules), progress.puzzle_length(rules));
        let note = words.with("series-note", [("number", (solved + 1).into()), ("moves", moves.into())]);
        puzzle_row(format!("puzzle-{rules}"), words.rules(rules), note, PuzzleName::InSeries(rules, solved))
    });
    let missed = progress.missed_wins().next().map(|oldest| {
        let note = words.with("missed-wins-note", [("count", progress.missed_wins().count().into())]);
        puzzle_row("puzzle-missed".into(), words.get("missed-wins"), note, PuzzleName::Missed(oldest))
    });
    let earlier = daily::open_days(today.0).rev().skip(1).map(|day| {
        puzzle_row(
            format!("daily-{}", today.0 - day),
            words.date(day, today.0),
            state(day),
            PuzzleName::Daily(day),
        )
    });
    let about = Block::Article { title: words.get("puzzles-about"), text: words.get("puzzles-about-text") };
    page.set_if_neq(Page {
        header: header(&words, words.get("puzzles")),
        body: [daily]
            .into_iter()
            .chain(missed)
            .chain(series)
            .chain([about, Block::Label(words.get("earlier-dailies"))])
            .chain(earlier)
            .collect(),
        focus: "puzzle-daily".into(),
        ..default()
    });
}
