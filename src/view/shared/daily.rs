//! What home, the calendar and the play screen say about the daily puzzles.

use crate::{
    engine::Tier,
    model::{
        Day, PuzzleName, Route,
        save::{DAILY_TRIES, Daily, Progress},
    },
    view::{
        input::Control,
        page::{Button, Gauge, Pip, Tile, sentences},
        shell::{Navigate, Request},
        style::Words,
    },
};

/// How a day went: its pip, and the name of its message.
fn standing(progress: &Progress, day: Day, today: Day) -> (Pip, &'static str) {
    let result = progress.day(day);
    match result.solved() {
        0 if day == today => (Pip::Open, "daily-open"),
        0 => (Pip::Empty, "daily-missed"),
        _ if !result.is_on_time => (Pip::Hollow, "daily-late"),
        _ if result.puzzles.iter().all(|daily| daily.helped || !daily.solved) => {
            (Pip::Partial, "daily-helped")
        }
        _ => (Pip::Full, "daily-solved"),
    }
}

pub fn state(words: &Words, progress: &Progress, day: Day, today: Day) -> String {
    words.get(standing(progress, day, today).1)
}

pub fn streak(words: &Words, progress: &Progress, today: Day) -> String {
    words.with("streak", [("days", progress.streak(today).into())])
}

/// The tile that leads to today's puzzles. It shows the streak and the last seven days.
pub fn tile(words: &Words, id: &str, progress: &Progress, today: Day) -> Tile {
    let week = today.saturating_sub(6)..=today;
    let solved = week.clone().filter(|&day| progress.day(day).solved() > 0).count();
    let note = if progress.streak(today) > 0 { streak(words, progress, today) } else { String::new() };
    let title = words.get("daily");
    let spoken = [
        state(words, progress, today, today),
        note.clone(),
        words.with("daily-week", [("solved", solved.into())]),
    ];
    let label = spoken.iter().fold(title.clone(), |all, next| sentences(&all, next));
    Tile {
        control: Some(Control::new(id, label, Navigate::To(Route::Dailies(None)))),
        title,
        note,
        gauge: Some(Gauge::Pips(week.map(|day| standing(progress, day, today).0).collect())),
        ..Tile::default()
    }
}

pub fn tier_name(words: &Words, tier: Tier) -> String {
    words.get(&format!("daily-{}", tier.name()))
}

/// The easiest of the day's puzzles that can still be solved.
pub fn next_open(progress: &Progress, day: Day) -> Option<PuzzleName> {
    Tier::ALL
        .into_iter()
        .find(|&tier| progress.daily(day, tier).is_open())
        .map(|tier| PuzzleName::Daily(day, tier))
}

/// A pip for each try: the misses, then the solve, and then the tries that were not needed.
pub fn tries(daily: Daily) -> Vec<Pip> {
    let solve = if daily.helped { Pip::Partial } else { Pip::Full };
    let pip = |index| match index {
        _ if index < daily.misses => Pip::Miss,
        _ if index == daily.misses && daily.solved => solve,
        _ => Pip::Empty,
    };
    (0..DAILY_TRIES).map(pip).collect()
}

/// The button that shares a day's result, once one of its puzzles is solved or out of tries.
pub fn share_button(words: &Words, progress: &Progress, day: Day) -> Option<Button> {
    let result = progress.day(day);
    if result.puzzles.iter().all(|daily| daily.is_open()) {
        return None;
    }
    let square = |pip| match pip {
        Pip::Miss => '🟥',
        Pip::Full => '🟩',
        Pip::Partial => '🟨',
        Pip::Hollow | Pip::Open | Pip::Empty => '⬜',
    };
    let mut message = format!("{}, {}\n", words.get("title"), words.full_date(day));
    for (tier, daily) in Tier::ALL.into_iter().zip(result.puzzles) {
        message.extend(tries(daily).into_iter().map(square));
        message += &format!(" {}\n", tier_name(words, tier));
    }
    if result.is_on_time && progress.streak(day) > 0 {
        message += &format!("{}\n", streak(words, progress, day));
    }
    let link = Route::Dailies(Some(day)).to_string();
    Some(Button::named(words, "share", Request::Share { message, link }))
}
