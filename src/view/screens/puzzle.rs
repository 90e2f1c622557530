//! The page of a puzzle.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    engine::{Outcome, Verdict},
    model::{Day, PuzzleName, Route, save::Progress},
    play::{
        Draft, Ending, Insights, OnScreen, Save, Table, Today,
        activities::puzzle::{Puzzle, Restart, refutation},
    },
    view::{
        page::{Button, Page},
        shared::daily,
        shell::{Navigate, Navigation, Request},
        style::Words,
        table::{Hud, HudContent, Status, hints::show_me},
    },
};

pub fn describe(
    puzzle: Single<&Puzzle, With<OnScreen>>,
    hud: Hud,
    series: Series,
    today: Res<Today>,
    mut page: ResMut<Page>,
) {
    let (words, table, progress) = (&hud.words, hud.table(), &hud.save.data().progress);
    let restart = puzzle.is_slow.then(|| Button::named(words, "find-quicker", Restart));
    let share = share_button(words, &puzzle, progress);
    let footer = match hud.ending() {
        Some(Ending::Solved) => [restart, share, Some(series.next_button(puzzle.name))],
        Some(_) => {
            [Some(show_me(words, refutation(table))), Some(hud.take_back_button("try-again").primary()), None]
        }
        None => [restart.or(share), Some(hud.hint_button()), None],
    };
    let is_on_time = matches!(puzzle.name, PuzzleName::Daily(day) if day >= puzzle.opened_on);
    page.set_if_neq(hud.page(HudContent {
        title: title(words, puzzle.name, today.0),
        status: status(words, table, &puzzle, progress, &series),
        footer: footer.into_iter().flatten().collect(),
        hint_warning: Some(words.get(if is_on_time { "hint-warning-daily" } else { "hint-warning-late" })),
        notice: hud.if_unsaved("progress-not-saved"),
        ..default()
    }));
}

fn title(words: &Words, name: PuzzleName, today: Day) -> String {
    match name {
        PuzzleName::Daily(day) if day == today => words.get("daily"),
        PuzzleName::Daily(day) => words.with("daily-of", [("date", words.date(day, day).into())]),
        PuzzleName::Missed(position) | PuzzleName::MissedBlock(position) => {
            format!("{} · {}", words.rules(position.rules()), words.get("missed-win"))
        }
        PuzzleName::InSeries(rules, index) | PuzzleName::Block(rules, index) => {
            format!(
                "{} · {}",
                words.rules(rules),
                words.with("puzzle-number", [("number", (index + 1).into())])
            )
        }
    }
}

fn status(
    words: &Words,
    table: &Table,
    puzzle: &Puzzle,
    progress: &Progress,
    series: &Series,
) -> Option<Status> {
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
        (Some(_), _) => (words.get("solved"), series.outlook(name)),
        _ if table.entry.draft != Draft::Empty || !is_players_turn => return None,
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

/// The button that shares a daily puzzle's result, once that puzzle has been solved.
fn share_button(words: &Words, puzzle: &Puzzle, progress: &Progress) -> Option<Button> {
    let PuzzleName::Daily(day) = puzzle.name else { return None };
    let share = || Request::Share {
        message: daily::result(words, progress, day, puzzle.quickest),
        link: Route::Puzzle(puzzle.name).to_string(),
    };
    progress.daily(day).solved.then(|| Button::named(words, "share", share()))
}

/// What follows a puzzle that is solved.
#[derive(SystemParam)]
pub struct Series<'w> {
    words: Res<'w, Words>,
    save: Res<'w, Save>,
    insights: Res<'w, Insights>,
    navigation: Res<'w, Navigation>,
}

impl Series<'_> {
    /// The puzzle to offer next. Missed wins and blocks alternate with the series, unless the player came
    /// from the Games page to practise only those.
    fn next(&self, solved: PuzzleName) -> PuzzleName {
        let progress = &self.save.data().progress;
        let is_due = !is_missed(solved) || self.navigation.contains(&Route::Games);
        let mut missed = self.insights.to_practise(progress).into_iter();
        let missed = missed.find(|&name| is_due && name != solved && name.rules() == solved.rules());
        missed.unwrap_or(match solved {
            // A puzzle from elsewhere in the series than the player's own place leads to the one numbered
            // after it.
            PuzzleName::InSeries(rules, index) if index + 1 != progress.puzzles_solved(rules) => {
                PuzzleName::InSeries(rules, index + 1)
            }
            _ => progress.next_puzzle(solved.rules()),
        })
    }

    pub fn outlook(&self, solved: PuzzleName) -> String {
        let (words, progress) = (&self.words, &self.save.data().progress);
        match self.next(solved) {
            _ if progress.missed().any(|waiting| waiting == solved) => words.get("missed-comes-back"),
            _ if is_missed(solved) => words.get("missed-found"),
            PuzzleName::InSeries(rules, _) => {
                words.with("next-puzzle-note", [("moves", progress.puzzle_length(rules).into())])
            }
            PuzzleName::Block(..) => words.get("block-next"),
            _ => words.get("missed-next"),
        }
    }

    pub fn next_button(&self, solved: PuzzleName) -> Button {
        let (id, way) = match solved {
            PuzzleName::Daily(_) => ("done", Navigate::Back),
            _ => ("next-puzzle", Navigate::Replace(Route::Puzzle(self.next(solved)))),
        };
        Button::named(&self.words, id, way).primary()
    }
}

fn is_missed(name: PuzzleName) -> bool {
    matches!(name, PuzzleName::Missed(_) | PuzzleName::MissedBlock(_))
}
