//! The page of a puzzle.

use bevy::prelude::*;

use super::{
    daily,
    table::{Hud, Scene, Status, hints::show_me},
};
use crate::{
    engine::{Outcome, Rules, Verdict},
    model::{PuzzleName, Route, save::Progress},
    play::{
        Draft, Ending, Front, Table,
        activities::puzzle::{Puzzle, Restart, refutation},
    },
    view::{
        page::{Button, Page},
        shell::{Navigate, Request, ViewSystems},
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(ViewSystems::Describe));
}

fn describe(puzzle: Single<&Puzzle, With<Front>>, hud: Hud, mut page: ResMut<Page>) {
    let (words, table, progress) = (&hud.words, hud.table(), &hud.save.data().progress);
    let restart = puzzle.is_slow.then(|| Button::named(words, "find-quicker", Restart));
    let share = share_button(words, &puzzle, progress);
    let footer = match hud.ending() {
        Some(Ending::Solved) => [restart, share, Some(next_button(words, puzzle.name, progress).primary())],
        Some(_) => {
            [Some(show_me(words, refutation(table))), Some(hud.take_back_button("try-again").primary()), None]
        }
        None => [restart.or(share), Some(hud.hint_button()), None],
    };
    let is_on_its_day = puzzle.name == PuzzleName::Daily(puzzle.opened_on);
    page.set_if_neq(hud.page(Scene {
        title: title(words, &puzzle),
        status: status(words, table, &puzzle, progress),
        footer: footer.into_iter().flatten().collect(),
        hint_warning: Some(words.get(if is_on_its_day { "hint-warning-daily" } else { "hint-warning-late" })),
        notice: hud.if_unsaved("progress-not-saved"),
        ..default()
    }));
}

fn title(words: &Words, puzzle: &Puzzle) -> String {
    match puzzle.name {
        PuzzleName::Daily(day) if puzzle.opened_on == day => words.get("daily"),
        PuzzleName::Daily(day) => words.with("daily-of", [("date", words.date(day, day).into())]),
        PuzzleName::Missed(position) => {
            format!("{} · {}", words.rules(position.rules()), words.get("missed-win"))
        }
        PuzzleName::InSeries(rules, index) => {
            format!(
                "{} · {}",
                words.rules(rules),
                words.with("puzzle-number", [("number", (index + 1).into())])
            )
        }
    }
}

fn status(words: &Words, table: &Table, puzzle: &Puzzle, progress: &Progress) -> Option<Status> {
    let &Puzzle { name, quickest, is_slow, .. } = puzzle;
    let counting = |id, moves: usize| words.with(id, [("moves", moves.into())]);
    let is_players_turn = table.position().mover() == table.record.player;
    Some(match (table.ending, name) {
        (Some(Ending::Failed), _) => {
            let outcome = table.position().outcome();
            let at_once = if outcome == Some(Outcome::Draw) { Verdict::Draw } else { Verdict::Loss(1) };
            let verdict = words.verdict(puzzle.failed_with.unwrap_or(at_once));
            (words.get("lesson-wrong"), words.with("puzzle-slipped", [("verdict", verdict.into())]))
        }
        (Some(_), _) if is_slow => (
            counting("puzzle-won-slowly", table.new_moves().len()),
            counting("puzzle-quicker", quickest.into()),
        ),
        (Some(_), PuzzleName::Daily(day)) if progress.is_in_a_streak(day) => {
            (words.get("solved"), daily::streak(words, progress, day))
        }
        (Some(_), PuzzleName::Daily(_)) => (words.get("solved"), words.get("daily-late-detail")),
        (Some(_), PuzzleName::Missed(position)) => {
            let comes_back = progress.missed_wins().any(|waiting| waiting == position);
            (words.get("solved"), words.get(if comes_back { "missed-comes-back" } else { "missed-found" }))
        }
        (Some(_), PuzzleName::InSeries(rules, _)) if waiting_win(progress, rules).is_some() => {
            (words.get("solved"), words.get("missed-next"))
        }
        (Some(_), PuzzleName::InSeries(rules, _)) => {
            (words.get("solved"), counting("next-puzzle-note", progress.puzzle_length(rules).into()))
        }
        _ if table.draft != Draft::Empty || !is_players_turn => return None,
        (_, PuzzleName::Daily(day)) if table.new_moves().is_empty() && progress.daily(day).solved => {
            (counting("puzzle-task", quickest.into()), words.get("daily-again"))
        }
        (_, PuzzleName::Missed(_)) if table.new_moves().is_empty() => {
            (counting("puzzle-task", quickest.into()), words.get("missed-detail"))
        }
        _ if table.new_moves().is_empty() => {
            (counting("puzzle-task", quickest.into()), words.get("puzzle-task-detail"))
        }
        _ if is_slow => (words.get("puzzle-still-wins"), counting("puzzle-quicker", quickest.into())),
        _ => (words.get("puzzle-go-on"), words.get("puzzle-go-on-detail")),
    })
}

/// The missed wins take turns with the puzzles of their rules' series.
fn waiting_win(progress: &Progress, rules: Rules) -> Option<PuzzleName> {
    progress.missed_wins().find(|position| position.rules() == rules).map(PuzzleName::Missed)
}

/// The offer of a day's result, whenever its puzzle is open and has been solved.
fn share_button(words: &Words, puzzle: &Puzzle, progress: &Progress) -> Option<Button> {
    let PuzzleName::Daily(day) = puzzle.name else { return None };
    let share = || Request::Share {
        message: daily::result(words, progress, day, puzzle.quickest),
        link: Route::Puzzle(puzzle.name).to_string(),
    };
    progress.daily(day).solved.then(|| Button::named(words, "share", share()))
}

fn next_button(words: &Words, solved: PuzzleName, progress: &Progress) -> Button {
    let next = match solved {
        PuzzleName::InSeries(rules, index) => {
            waiting_win(progress, rules).unwrap_or(PuzzleName::InSeries(rules, index + 1))
        }
        PuzzleName::Missed(position) => {
            PuzzleName::InSeries(position.rules(), progress.puzzles_solved(position.rules()))
        }
        PuzzleName::Daily(_) => return Button::named(words, "done", Navigate::Back),
    };
    Button::named(words, "next-puzzle", Navigate::Replace(Route::Puzzle(next)))
}
