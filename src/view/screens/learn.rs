//! The lists of lessons and of puzzles.

use bevy::prelude::*;

use crate::{
    engine::{Position, Rules, Verdict, coach::LESSONS},
    model::{Colour, PuzzleName, Route, Setup},
    play::{Insights, Save, Today},
    view::{
        page::{Block, Page, Row},
        shared::{
            daily,
            parts::{header, puzzle_picture, row},
        },
        shell::Navigate,
        style::{Art, Icon, Role, Words},
    },
};

const SOLVED: Art = Art::Icon(Icon::Tick, Role::Good);

pub fn describe_lessons(words: Res<Words>, save: Res<Save>, mut page: ResMut<Page>) {
    let lesson_row = |index: usize| {
        let (is_done, position) = (save.data().progress.has_learnt(index), LESSONS[index].game().position());
        let note = if is_done { words.get("lesson-done") } else { String::new() };
        let title = format!("{}. {}", index + 1, words.get(&format!("lesson-{}", LESSONS[index].name)));
        Row {
            picture: Some(puzzle_picture(position)),
            badge: is_done.then_some(SOLVED),
            note: String::new(),
            ..row(format!("lesson-{}", index + 1), title, note, Navigate::To(Route::Lesson(index)))
        }
    };
    let chapter = |lessons: &[usize]| {
        let name = words.rules(LESSONS[lessons[0]].rules);
        [Block::Label(name), Block::List(lessons.iter().copied().map(lesson_row).collect())]
    };
    let all = Vec::from_iter(0..LESSONS.len());
    let chapters = all.chunk_by(|&one, &other| LESSONS[one].rules == LESSONS[other].rules);
    let more = |id: &str, note, icon, route| Row {
        picture: Some(Art::Icon(icon, Role::SoftText)),
        ..row(id.into(), words.get(id), note, Navigate::To(route))
    };
    let empty = Route::SetUp(Setup::of(Position::start(Rules::Nudge), Colour::Orange));
    let last = Block::List(vec![
        more("good-to-know", String::new(), Icon::Book, Route::GoodToKnow),
        more("board-game", words.get("board-game-note"), Icon::Pencil, empty),
    ]);
    page.set_if_neq(Page {
        header: header(&words, words.get("lessons")),
        body: chapters.flat_map(chapter).chain([Block::Gap, last]).collect(),
        focus: "lesson-1".into(),
        ..default()
    });
}

pub fn describe_puzzles(
    words: Res<Words>,
    save: Res<Save>,
    today: Res<Today>,
    insights: Res<Insights>,
    mut page: ResMut<Page>,
) {
    let progress = &save.data().progress;
    let puzzle_row = |id, title, note, name| row(id, title, note, Navigate::To(Route::Puzzle(name)));
    let series = Rules::ALL.iter().map(|&rules| {
        let (solved, moves) = (progress.puzzles_solved(rules), progress.puzzle_length(rules));
        let note = match progress.next_puzzle(rules) {
            PuzzleName::Block(..) => words.get("block-note"),
            _ => words.with(
                "series-note",
                [("number", (solved + 1).into()), ("moves", Verdict::Win(moves).own_moves().into())],
            ),
        };
        let example = LESSONS.iter().rfind(|lesson| lesson.rules == rules && lesson.name != "final");
        let row =
            puzzle_row(format!("puzzle-{rules}"), words.rules(rules), note, progress.next_puzzle(rules));
        Row { picture: example.map(|lesson| puzzle_picture(lesson.game().position())), ..row }
    });
    let waiting = insights.to_practise(progress);
    // The row is there even before the solver has judged the missed wins, so that the rows under it never
    // move.
    let missed = progress.missed().next().map(|_| {
        let title = words.get("missed-wins");
        match waiting.first() {
            _ if !insights.has_judged(progress) => unready_row(title, words.get("thinking")),
            Some(&first @ (PuzzleName::Missed(position) | PuzzleName::MissedBlock(position))) => {
                let note = words.with("missed-wins-note", [("count", waiting.len().into())]);
                Row {
                    picture: Some(puzzle_picture(position)),
                    ..puzzle_row("puzzle-missed".into(), title, note, first)
                }
            }
            _ => unready_row(title, words.get("missed-wins-later")),
        }
    });
    page.set_if_neq(Page {
        header: header(&words, words.get("puzzles")),
        body: vec![
            Block::Tile(daily::tile(&words, "puzzle-daily", progress, today.0)),
            Block::List(missed.into_iter().chain(series).collect()),
            Block::Article { title: words.get("puzzles-about"), text: words.get("puzzles-about-text") },
        ],
        focus: "puzzle-daily".into(),
        ..default()
    });
}

/// A row that cannot be pressed yet, as high as one with a board.
fn unready_row(title: String, note: String) -> Row {
    Row { title, note, picture: Some(puzzle_picture(Position::start(Rules::Orbit))), ..default() }
}
