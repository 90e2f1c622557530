//! A day's three puzzles, and the calendar of all days.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    engine::{Position, Rules, Tier},
    model::{
        Day, PuzzleName, Route,
        save::{DAILY_TRIES, Daily, Progress},
    },
    play::{DailyBoards, Save, Today},
    view::{
        input::Control,
        page::{Block, Button, Calendar, CalendarDay, Face, Gauge, Page, Tile, sentences},
        shared::{
            daily,
            delivery::LastDelivery,
            parts::{header, puzzle_picture},
            phrases::calendar,
        },
        shell::{Action, Navigate, Navigation},
        style::{Icon, Words},
    },
};

pub fn describe(
    words: Res<Words>,
    navigation: Res<Navigation>,
    (save, today, boards): (Res<Save>, Res<Today>, Res<DailyBoards>),
    delivery: Res<LastDelivery>,
    mut page: ResMut<Page>,
) {
    let &Route::Dailies(chosen) = navigation.current() else { return };
    let (progress, today) = (&save.data().progress, today.0);
    let day = chosen.unwrap_or(today);
    let next = daily::next_open(progress, day);
    let card = |tier| {
        let (name, result) = (PuzzleName::Daily(day, tier), progress.daily(day, tier));
        let title = daily::tier_name(&words, tier);
        let label = sentences(&title, &in_words(&words, result));
        Tile {
            control: Some(Control::new(
                format!("daily-{}", tier.name()),
                label,
                Navigate::To(Route::Puzzle(name)),
            )),
            picture: Some(puzzle_picture(boards.get(day, tier).unwrap_or(Position::start(Rules::Orbit)))),
            title,
            gauge: Some(Gauge::Pips(daily::tries(result))),
            primary: next == Some(name),
            ..default()
        }
    };
    let mut body = Vec::new();
    let mut share = daily::share_button(&words, progress, day);
    match (delivery.status(&words), &mut share) {
        // The button says so, since a sentence would move the calendar under the finger.
        (Some((sentence, _)), Some(button)) if delivery.is_copied() => {
            button.face = Face::Words(words.get("copied"));
            body.push(Block::Announcement(sentence));
        }
        (Some((detail, uncopied)), _) => {
            body.extend([Block::Status { headline: String::new(), detail }].into_iter().chain(uncopied));
        }
        (None, _) => {}
    }
    body.push(Block::Gallery(Tier::ALL.map(card).into()));
    body.extend(month(&words, progress, day, today).map(Block::Calendar));
    body.push(figures(&words, progress, today));

    let share = delivery.copy_button(&words).or(share);
    let play =
        next.map(|name| Button::new("play-daily", words.get("play"), Navigate::To(Route::Puzzle(name))));
    let mut footer = Vec::from_iter(share.into_iter().chain(play));
    footer.last_mut().into_iter().for_each(|button| button.primary = true);
    let title = if day == today {
        words.get("daily")
    } else {
        words.with("daily-of", [("date", words.date(day, today).into())])
    };
    let focus = footer.last().map(|button| button.control.id.clone()).unwrap_or_default();
    page.set_if_neq(Page { header: header(&words, title), body, footer, focus, ..default() });
}

/// How a puzzle has gone, for a screen reader.
fn in_words(words: &Words, daily: Daily) -> String {
    match daily {
        Daily { solved: true, helped: true, .. } => words.get("daily-helped"),
        Daily { solved: true, misses, .. } => words.with("daily-solved-at", [("try", (misses + 1).into())]),
        Daily { misses, .. } => words.with("daily-tries-left", [("tries", (DAILY_TRIES - misses).into())]),
    }
}

fn figures(words: &Words, progress: &Progress, today: Day) -> Block {
    let figure = |id, count: usize| Tile {
        title: count.to_string(),
        note: words.with(id, [("count", count.into())]),
        ..default()
    };
    let tiles = vec![
        figure("daily-in-a-row", progress.streak(today) as usize),
        figure("daily-best", progress.best_streak() as usize),
        figure("daily-total", progress.dailies_solved()),
    ];
    Block::Split { tiles, legend: String::new() }
}

fn day_of(date: NaiveDate) -> Option<Day> {
    date.to_epoch_days().try_into().ok()
}

/// The month that `chosen` is in. Each day up to today can be chosen in its place.
fn month(words: &Words, progress: &Progress, chosen: Day, today: Day) -> Option<Calendar> {
    let first = calendar(chosen)?.with_day(1)?;
    let choose = |day: Day| Navigate::Replace(Route::Dailies((day != today).then_some(day)));
    let arrow = |id, icon, first: Option<NaiveDate>| {
        // A month opens at its last day that has come.
        let last = first.and_then(|first| {
            let start = day_of(first).filter(|&start| start <= today)?;
            Some(today.min(start + Day::from(first.num_days_in_month()) - 1))
        });
        Button::named(words, id, Action::maybe(last.map(choose))).with_icon(icon)
    };
    let cell = |day: Day| {
        let (result, date) = (progress.day(day), words.full_date(day));
        let solved = words.with("daily-count", [("solved", result.solved().into())]);
        let control = match today.checked_sub(day) {
            Some(ago) => {
                let mut label = sentences(&date, &daily::state(words, progress, day, today));
                if result.solved() > 0 {
                    label = sentences(&label, &solved);
                }
                Control::new(format!("daily-{ago}"), label, choose(day))
            }
            None => Control::new(format!("daily-in-{}", day - today), date, Action::default()),
        };
        let control = Control { chosen: Some(day == chosen), ..control };
        CalendarDay { control, dots: result.solved(), is_filled: result.is_on_time, is_today: day == today }
    };
    let name = words.get("month-names").split(' ').nth(first.month0() as usize)?.to_owned();
    Some(Calendar {
        title: words.with("month", [("month", name.into()), ("year", first.year().to_string().into())]),
        arrows: [
            arrow("previous-month", Icon::Left, first.checked_sub_months(Months::new(1))),
            arrow("next-month", Icon::Right, first.checked_add_months(Months::new(1))),
        ],
        weekdays: words.get("weekdays").split(' ').map(String::from).collect(),
        first_weekday: first.weekday().num_days_from_monday() as usize,
        days: (day_of(first)?..).take(first.num_days_in_month().into()).map(cell).collect(),
    })
}
