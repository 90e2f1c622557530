//! How each day's puzzles went, in three characters a day.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{DefaultMap, limits::CALENDAR_DAYS};
use crate::model::Day;

/// The tries that each daily puzzle allows.
pub const DAILY_TRIES: u8 = 3;

/// The days in one text of the save. More would make lines that mail programs break.
const DAYS_IN_A_LINE: Day = 20;

/// How one daily puzzle went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Daily {
    pub solved: bool,
    /// Whether a hint was taken before it was solved.
    pub helped: bool,
    pub misses: u8,
}

/// How one day went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayResult {
    /// The easy, the medium and the hard puzzle.
    pub puzzles: [Daily; 3],
    /// Whether any of them was solved on its own day, which keeps the streak.
    pub is_on_time: bool,
}

/// The result of every day on which something was tried.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Lines", try_from = "Lines")]
pub(super) struct Calendar(BTreeMap<Day, DayResult>);

/// The calendar in the save: texts of days in a row, each under its first day.
type Lines = DefaultMap<Day, String>;

impl Daily {
    /// Whether every try has been missed, so that the answer is shown.
    pub fn is_spent(self) -> bool {
        !self.solved && self.misses >= DAILY_TRIES
    }

    /// Whether it can still be solved.
    pub fn is_open(self) -> bool {
        !self.solved && !self.is_spent()
    }
}

impl DayResult {
    /// The number of its puzzles that are solved.
    pub fn solved(self) -> usize {
        self.puzzles.iter().filter(|daily| daily.solved).count()
    }

    /// A digit of base 32 for each puzzle: its misses, 4 if it is solved, and 8 if it had a hint. The first has 16
    /// more if the day is on time.
    fn digits(self) -> [char; 3] {
        let mut values =
            self.puzzles.map(|daily| daily.misses + 4 * u8::from(daily.solved) + 8 * u8::from(daily.helped));
        values[0] += 16 * u8::from(self.is_on_time);
        values.map(|value| char::from_digit(value.into(), 32).expect("there are at most 3 misses"))
    }

    fn from_digits(digits: &[char]) -> Option<Self> {
        let values: Option<Vec<u32>> = digits.iter().map(|digit| digit.to_digit(32)).collect();
        let values @ [first, 0..16, 0..16] = <[u32; 3]>::try_from(values?).ok()? else { return None };
        let daily =
            |value: u32| Daily { solved: value & 4 != 0, helped: value & 8 != 0, misses: value as u8 & 3 };
        Some(Self { puzzles: values.map(daily), is_on_time: first >= 16 })
    }
}

impl Calendar {
    pub fn get(&self, day: Day) -> DayResult {
        self.0.get(&day).copied().unwrap_or_default()
    }

    /// Stores a day's result. Past the limit, the oldest day is dropped.
    pub fn set(&mut self, day: Day, result: DayResult) {
        if result != DayResult::default() {
            self.0.insert(day, result);
        }
        if self.0.len() > CALENDAR_DAYS {
            self.0.pop_first();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The days, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (Day, DayResult)> {
        self.0.iter().map(|(&day, &result)| (day, result))
    }
}

impl From<Calendar> for Lines {
    fn from(calendar: Calendar) -> Self {
        let mut lines = Self::default();
        for (day, result) in calendar.iter() {
            let line = lines.get_mut(day - day % DAYS_IN_A_LINE);
            let empty_days = (day % DAYS_IN_A_LINE) as usize - line.len() / 3;
            line.push_str(&"000".repeat(empty_days));
            line.extend(result.digits());
        }
        lines
    }
}

impl TryFrom<Lines> for Calendar {
    type Error = String;

    fn try_from(lines: Lines) -> Result<Self, String> {
        let mut calendar = Self::default();
        for (&first, line) in lines.iter() {
            let digits = Vec::from_iter(line.chars().filter(|c| !c.is_whitespace()));
            for (offset, digits) in (0..).zip(digits.chunks(3)) {
                let (day, result) = (first.checked_add(offset).zip(DayResult::from_digits(digits)))
                    .ok_or_else(|| format!("the calendar's days from {first} cannot be read"))?;
                calendar.set(day, result);
            }
        }
        Ok(calendar)
    }
}
