//! The page of a puzzle.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    engine::{Outcome, Verdict},
    model::{
        Day, PuzzleName, Route,
        save::{DAILY_TRIES, Daily, Progress},
    },
    play::{
        Draft, Ending, Insights, OnScreen, Save, Table, Today,
        activities::{
            demo::ShowLine,
            puzzle::{Puzzle, Restart, daily_result, refutation},
        },
    },
    view::{
        page::{Button, Page, sentences},
        shared::daily,
        shell::{Navigate, Navigation},
        style::Words,
        table::{
            Hud, HudContent, Status,
            hints::{self, show_me},
        },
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
    let result = daily_result(puzzle.name, progress);
    let share = match puzzle.name {
        PuzzleName::Daily(day, _) if result.is_some_and(|result| !result.is_open()) => {
            daily::share_button(words, progress, day)
        }
        _ => None,
    };
    let is_spent = result.is_some_and(Daily::is_spent) && table.new_moves().is_empty();
    let answer = if is_spent { puzzle.answer.as_ref() } else { None };
    let next = Some(series.next_button(puzzle.name));
    let footer = match (hud.ending(), answer) {
        (Some(Ending::Solved), _) => [restart, share, next],
        (Some(_), _) => {
            [Some(show_me(words, refutation(table))), Some(hud.take_back_button("try-again").primary()), None]
        }
        (None, Some(answer)) => {
            [Some(show_me(words, ShowLine::new(table.record.game.clone(), &[answer.mv]))), share, next]
        }
        (None, None) => [restart.or(share), Some(hud.hint_button()), None],
    };
    let is_on_time = matches!(puzzle.name, PuzzleName::Daily(day, _) if day >= puzzle.opened_on);
    page.set_if_neq(hud.page(HudContent {
        title: title(words, puzzle.name, today.0),
        status: match answer {
            Some(answer) => {
                let (mv, reason) = hints::explain(words, table, answer);
                Some((words.get("daily-spent"), sentences(&mv, &reason)))
            }
            None => status(words, table, &puzzle, progress, &series),
        },
        marks: answer.map(|answer| hints::marks(table, answer)).unwrap_or_default(),
        footer: footer.into_iter().flatten().collect(),
        hint_warning: Some(words.get(if is_on_time { "hint-warning-daily" } else { "hint-warning-late" })),
        notice: hud.if_unsaved("progress-not-saved"),
        ..default()
    }));
}

fn title(words: &Words, name: PuzzleName, today: Day) -> String {
    match name {
        PuzzleName::Daily(day, tier) => {
            let date = if day == today { words.get("daily-today") } else { words.date(day, today) };
            format!("{date} · {}", daily::tier_name(words, tier))
        }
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
    let task = words.counting("puzzle-task", quickest);
    let is_players_turn = table.position().mover() == table.record.player;
    let result = daily_result(name, progress);
    let tries_left = match result {
        Some(result) if result.is_open() => {
            words.with("daily-tries-left", [("tries", (DAILY_TRIES - result.misses).into())])
        }
        _ => String::new(),
    };
    Some(match (table.ending, name) {
        (Some(Ending::Failed), _) => {
            let outcome = table.position().outcome();
            let at_once = if outcome == Some(Outcome::Draw) { Verdict::Draw } else { Verdict::Loss(1) };
            let verdict = words.verdict(puzzle.failed_with.unwrap_or(at_once));
            let slipped = words.with("puzzle-slipped", [("verdict", verdict.into())]);
            (words.get("lesson-wrong"), sentences(&slipped, &tries_left))
        }
        (Some(_), _) if is_slow => (
            words.counting("puzzle-won-slowly", table.new_moves().len() as u8),
            words.counting("puzzle-quicker", quickest),
        ),
        (Some(_), _) if result.is_some_and(Daily::is_spent) => {
            (words.get("solved"), words.get("daily-spent-detail"))
        }
        (Some(_), PuzzleName::Daily(day, _)) if day >= puzzle.opened_on => {
            (words.get("solved"), daily::streak(words, progress, day))
        }
        (Some(_), PuzzleName::Daily(day, _)) if progress.day(day).is_on_time => {
            (words.get("solved"), String::new())
        }
        (Some(_), PuzzleName::Daily(..)) => (words.get("solved"), words.get("daily-late-detail")),
        (Some(_), _) => (words.get("solved"), series.outlook(name)),
        _ if table.entry.draft != Draft::Empty || !is_players_turn => return None,
        _ if table.new_moves().is_empty() && result.is_some_and(|result| result.solved) => {
            (task, words.get("daily-again"))
        }
        (_, PuzzleName::Missed(_)) if table.new_moves().is_empty() => (task, words.get("missed-detail")),
        _ if table.new_moves().is_empty() => (task, sentences(&words.get("puzzle-task-detail"), &tries_left)),
        _ if is_slow => (words.get("puzzle-still-wins"), words.counting("puzzle-quicker", quickest)),
        _ => (words.get("puzzle-go-on"), words.get("puzzle-go-on-detail")),
    })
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
                words.counting("next-puzzle-note", progress.puzzle_length(rules))
            }
            PuzzleName::Block(..) => words.get("block-next"),
            _ => words.get("missed-next"),
        }
    }

    pub fn next_button(&self, solved: PuzzleName) -> Button {
        let next = match solved {
            PuzzleName::Daily(day, _) => daily::next_open(&self.save.data().progress, day),
            _ => Some(self.next(solved)),
        };
        let (id, way) = match next {
            Some(next) => ("next-puzzle", Navigate::Replace(Route::Puzzle(next))),
            None => ("done", Navigate::Back),
        };
        Button::named(&self.words, id, way).primary()
    }
}

fn is_missed(name: PuzzleName) -> bool {
    matches!(name, PuzzleName::Missed(_) | PuzzleName::MissedBlock(_))
}
