//! What the play screen says and offers in a puzzle.

use crate::{
    engine::{Outcome, Rules, Verdict},
    model::{Day, PuzzleName, Route, save::Progress},
    play::{Draft, Ending, Intent, Mode, Session},
    view::{page::Button, screens::daily, shell::Action, style::Words},
};

pub fn title(words: &Words, name: PuzzleName, opened_on: Option<Day>) -> String {
    match name {
        PuzzleName::Daily(day) if opened_on == Some(day) => words.get("daily"),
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

/// The headline and the sentence under it. `quickest` is the number of moves that it needs.
pub fn status(
    words: &Words,
    session: &Session,
    name: PuzzleName,
    quickest: u8,
    progress: &Progress,
) -> Option<(String, String)> {
    let counting = |id, moves: usize| words.with(id, [("moves", moves.into())]);
    let is_players_turn = session.record.game.position().mover() == session.record.player;
    Some(match (session.ending, name) {
        (Some(Ending::Failed), _) => {
            let outcome = session.record.game.position().outcome();
            let at_once = if outcome == Some(Outcome::Draw) { Verdict::Draw } else { Verdict::Loss(1) };
            let verdict = words.verdict(session.slip.unwrap_or(at_once));
            (words.get("lesson-wrong"), words.with("puzzle-slipped", [("verdict", verdict.into())]))
        }
        (Some(_), _) if session.is_slow => {
            (counting("puzzle-won-slowly", session.made().len()), counting("puzzle-quicker", quickest.into()))
        }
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
        _ if session.draft != Draft::Empty || !is_players_turn => return None,
        (_, PuzzleName::Daily(day)) if session.made().is_empty() && progress.daily(day).solved => {
            (counting("puzzle-task", quickest.into()), words.get("daily-again"))
        }
        (_, PuzzleName::Missed(_)) if session.made().is_empty() => {
            (counting("puzzle-task", quickest.into()), words.get("missed-detail"))
        }
        _ if session.made().is_empty() => {
            (counting("puzzle-task", quickest.into()), words.get("puzzle-task-detail"))
        }
        _ if session.is_slow => (words.get("puzzle-still-wins"), counting("puzzle-quicker", quickest.into())),
        _ => (words.get("puzzle-go-on"), words.get("puzzle-go-on-detail")),
    })
}

/// The missed wins take turns with the puzzles of their rules' series.
fn waiting_win(progress: &Progress, rules: Rules) -> Option<PuzzleName> {
    progress.missed_wins().find(|position| position.rules() == rules).map(PuzzleName::Missed)
}

/// Once a day's puzzle is solved, its result is on offer whenever it is open.
fn share_button(words: &Words, session: &Session, progress: &Progress) -> Option<Button> {
    let Mode::Puzzle(PuzzleName::Daily(day), quickest) = session.mode else { return None };
    let share = || Action::Share(daily::result(words, progress, day, quickest));
    progress.daily(day).solved.then(|| Button::named(words, "share", share()))
}

/// For one who has taken the longer way.
fn restart_button(words: &Words, session: &Session) -> Option<Button> {
    session.is_slow.then(|| Button::named(words, "find-quicker", Action::Play(Intent::Restart)))
}

/// What stands beside the hint.
pub fn button_while_playing(words: &Words, session: &Session, progress: &Progress) -> Option<Button> {
    restart_button(words, session).or_else(|| share_button(words, session, progress))
}

pub fn buttons_when_solved(
    words: &Words,
    session: &Session,
    name: PuzzleName,
    progress: &Progress,
) -> Vec<Button> {
    let next = |name| Button::named(words, "next-puzzle", Action::Replace(Route::Puzzle(name)));
    let next_step = match name {
        PuzzleName::InSeries(rules, index) => {
            next(waiting_win(progress, rules).unwrap_or(PuzzleName::InSeries(rules, index + 1)))
        }
        PuzzleName::Missed(position) => {
            next(PuzzleName::InSeries(position.rules(), progress.puzzles_solved(position.rules())))
        }
        PuzzleName::Daily(_) => Button::named(words, "done", Action::Back),
    };
    let buttons =
        [restart_button(words, session), share_button(words, session, progress), Some(next_step.primary())];
    buttons.into_iter().flatten().collect()
}
