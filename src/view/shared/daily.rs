//! What home, the list of puzzles and the play screen say about the daily puzzle.

use crate::{
    model::{
        DAYS_OPEN, Day,
        save::{Daily, Progress},
    },
    view::{
        page::{Gauge, Pip},
        style::Words,
    },
};

/// The days that can be played, the oldest first.
pub fn open_days(today: Day) -> impl DoubleEndedIterator<Item = Day> {
    today.saturating_sub(DAYS_OPEN - 1)..=today
}

/// How a day went: its pip, and the name of its message.
fn standing(progress: &Progress, day: Day, today: Day) -> (Pip, &'static str) {
    match progress.daily(day) {
        Daily { solved: false, .. } if day == today => (Pip::Open, "daily-open"),
        Daily { solved: false, .. } => (Pip::Empty, "daily-missed"),
        Daily { helped: true, .. } => (Pip::Partial, "daily-helped"),
        _ if !progress.is_in_a_streak(day) => (Pip::Hollow, "daily-late"),
        _ => (Pip::Full, "daily-solved"),
    }
}

pub fn state(words: &Words, progress: &Progress, day: Day, today: Day) -> String {
    words.get(standing(progress, day, today).1)
}

pub fn streak(words: &Words, progress: &Progress, today: Day) -> String {
    words.with("streak", [("days", progress.streak(today).into())])
}

/// The streak if there is one, or else the state of today's puzzle.
pub fn summary(words: &Words, progress: &Progress, today: Day) -> String {
    if progress.streak(today) > 0 {
        streak(words, progress, today)
    } else {
        state(words, progress, today, today)
    }
}

pub fn week(progress: &Progress, today: Day) -> Gauge {
    Gauge::Pips(open_days(today).map(|day| standing(progress, day, today).0).collect())
}

pub fn week_in_words(words: &Words, progress: &Progress, today: Day) -> String {
    let solved = open_days(today).filter(|&day| progress.daily(day).solved).count();
    words.with("daily-week", [("solved", solved.into())])
}

/// The text for sharing a day's result. It gives the puzzle's length, but none of its moves.
pub fn result(words: &Words, progress: &Progress, day: Day, moves: u8) -> String {
    let Daily { helped, misses, .. } = progress.daily(day);
    let how = if helped {
        words.get("share-helped")
    } else {
        words.with("share-tries", [("tries", (u32::from(misses) + 1).into())])
    };
    let arguments = [
        ("title", words.get("title").into()),
        ("date", words.full_date(day).into()),
        ("moves", moves.into()),
        ("how", how.into()),
    ];
    let streak = if progress.is_in_a_streak(day) { streak(words, progress, day) } else { String::new() };
    format!("{} {streak}", words.with("share-result", arguments)).trim_end().into()
}
