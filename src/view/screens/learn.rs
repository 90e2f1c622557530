//! The lists of lessons and of puzzles.

use bevy::prelude::*;

use super::{header, row};
use crate::{
    engine::{Puzzle, Rules, Verdict, coach::LESSONS},
    play::{Purpose, PuzzleName, Session, Thinker, Thought, save::Save},
    view::{
        Action, Page, ViewSystems,
        blocks::Block,
        host::Host,
        locale::Words,
        navigation::{Screen, Trail, on},
    },
};

/// A puzzle that was asked for and is still being found. Any other action calls it off.
#[derive(Resource, Default)]
struct Awaited(Option<(PuzzleName, Thought<Option<Puzzle>>)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Awaited>();
    app.add_systems(
        Update,
        (
            (act, open_puzzle).chain().in_set(ViewSystems::Act),
            (describe_lessons.run_if(on(Screen::Lessons)), describe_puzzles.run_if(on(Screen::Puzzles)))
                .in_set(ViewSystems::Describe),
        ),
    );
}

fn act(
    mut actions: MessageReader<Action>,
    thinker: Res<Thinker>,
    mut awaited: ResMut<Awaited>,
    mut trail: ResMut<Trail>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        awaited.0 = None;
        match action {
            Action::Puzzle(name) => awaited.0 = Some((name, name.generate(&thinker))),
            Action::Lesson(index) if index < LESSONS.len() => {
                commands.insert_resource(Session::exercise(LESSONS[index].game(), Purpose::Lesson(index)));
                trail.open(Screen::Play);
            }
            Action::Lesson(_) => {
                if trail.screen() == Screen::Play {
                    trail.back();
                }
                trail.open(Screen::GoodToKnow);
            }
            _ => {}
        }
    }
}

fn open_puzzle(mut awaited: ResMut<Awaited>, mut trail: ResMut<Trail>, mut commands: Commands) {
    let Some((name, thought)) = &mut awaited.0 else { return };
    let Some(found) = thought.poll() else { return };
    if let Some(Puzzle { game, verdict: Verdict::Win(length), .. }) = found {
        commands.insert_resource(Session::exercise(game.clone(), Purpose::Puzzle(*name, *length)));
        trail.open(Screen::Play);
    }
    awaited.0 = None;
}

fn describe_lessons(words: Res<Words>, save: Res<Save>, mut page: ResMut<Page>) {
    let lesson_row = |index: usize| {
        let note =
            if save.data().progress.has_learnt(index) { words.get("lesson-done") } else { String::new() };
        let title = format!("{}. {}", index + 1, words.get(&format!("lesson-{}", LESSONS[index].name)));
        row(format!("lesson-{}", index + 1), title, note, Action::Lesson(index))
    };
    let last =
        row("good-to-know".into(), words.get("good-to-know"), String::new(), Action::Lesson(LESSONS.len()));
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
    host: Res<Host>,
    awaited: Res<Awaited>,
    mut page: ResMut<Page>,
) {
    let progress = &save.data().progress;
    let puzzle_row = |id: String, title: String, note: String, name: PuzzleName| {
        let note = if awaited.0.as_ref().is_some_and(|(awaited, _)| *awaited == name) {
            words.get("thinking")
        } else {
            note
        };
        row(id, title, note, Action::Puzzle(name))
    };
    let state = words.get(if progress.has_solved_daily(host.today) { "daily-solved" } else { "daily-open" });
    let streak = words.with("streak", [("days", progress.streak(host.today).into())]);
    let daily = puzzle_row(
        "puzzle-daily".into(),
        words.get("daily"),
        format!("{state}\n{streak}"),
        PuzzleName::Daily(host.today),
    );
    let series = Rules::ALL.iter().filter(|&&rules| Puzzle::exist_for(rules)).map(|&rules| {
        let solved = progress.puzzles_solved(rules);
        let note = words.with(
            "series-note",
            [("number", (solved + 1).into()), ("moves", Puzzle::length_in_series(solved.into()).into())],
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
