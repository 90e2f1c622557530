//! The player's progress with lessons and puzzles, and the streaks of daily ones.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Daily, DefaultMap, MAX_COUNT, calendar::Calendar, within_limit};
use crate::{
    engine::{Game, Rules, coach::LESSONS},
    model::Day,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The names of the solved lessons, including lessons that only other releases have.
    pub(super) lessons: BTreeSet<String>,
    /// The number of puzzles solved in each rule set's series.
    pub(super) puzzles: DefaultMap<Rules, u32>,
    /// The last day on which one of its puzzles was solved.
    last_daily: Option<Day>,
    /// The length in days of the streak that ends on `last_daily`.
    streak: u32,
    /// The last few other streaks. They are kept because a wrong clock can make a streak look over. A new
    /// streak goes here too, if the main streak is both later and longer.
    pub(super) other_streaks: Vec<Streak>,
    /// The difficulty of each rule set's next puzzle, from 0 to 13. Level 0 is a win in 3, and every 2 levels
    /// add a move (in Classic, every 4 add two). If missing, it is 2 levels for every 3 puzzles solved, up to
    /// 12.
    pub(super) puzzle_level: DefaultMap<Rules, u8>,
    /// Links to positions in which the player missed a win, the oldest first.
    pub(super) missed_wins: Vec<String>,
    /// Links to positions in which the player missed a block, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) missed_blocks: Vec<String>,
    /// The number of the last block puzzle solved in each rule set.
    #[serde(skip_serializing_if = "DefaultMap::is_empty")]
    pub(super) blocks: DefaultMap<Rules, u32>,
    /// Whether a loss has been used to show what looking ahead is for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_met_look_ahead: bool,
    /// Each recent day's medium puzzle, for programs that read an export. The game reads `calendar`.
    pub(super) dailies: DefaultMap<Day, Daily>,
    #[serde(skip_serializing_if = "Calendar::is_empty")]
    pub(super) calendar: Calendar,
    /// The unsolved puzzles that have had a hint or a miss, so that reloading cannot earn a clean solve.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) spoiled: Vec<String>,
}

/// Days in a row that were on time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Streak {
    pub last: Day,
    pub days: u32,
}

impl Streak {
    pub fn first(self) -> Day {
        self.last.saturating_sub(self.days.saturating_sub(1))
    }

    fn touches(self, day: Day) -> bool {
        (self.first().saturating_sub(1)..=self.last.saturating_add(1)).contains(&day)
    }
}

impl Progress {
    pub fn has_learnt(&self, lesson: usize) -> bool {
        self.lessons.contains(LESSONS[lesson].name)
    }

    pub(super) fn streaks(&self) -> impl Iterator<Item = Streak> {
        let main = self.last_daily.map(|last| Streak { last, days: self.streak });
        main.into_iter().chain(self.other_streaks.iter().copied())
    }

    /// The length of the current streak, which lives until a whole day has passed without one of its puzzles being solved.
    pub fn streak(&self, today: Day) -> u32 {
        self.streaks().filter(|streak| streak.touches(today)).map(|streak| streak.days).max().unwrap_or(0)
    }

    pub(super) fn add_to_streak(&mut self, day: Day) {
        let (joined, mut others): (Vec<_>, Vec<_>) = self.streaks().partition(|streak| streak.touches(day));
        let first = joined.iter().map(|streak| streak.first()).fold(day, Day::min);
        let last = joined.iter().map(|streak| streak.last).fold(day, Day::max);
        let new = Streak { last, days: (last - first).min(MAX_COUNT - 1) + 1 };
        // If the clock has been set back, the new streak must not displace a longer, later one.
        let stays_behind = others.first().is_some_and(|old| old.last > new.last && old.days > new.days);
        others.insert(stays_behind.into(), new);
        let main = others.remove(0);
        self.last_daily = Some(main.last);
        self.streak = main.days;
        self.other_streaks = others;
        self.trim();
    }

    pub fn note_lesson(&mut self, lesson: usize) {
        self.lessons.insert(LESSONS[lesson].name.into());
    }

    pub(super) fn check(&self) -> Result<(), String> {
        for (what, links) in [("win", &self.missed_wins), ("block", &self.missed_blocks)] {
            for link in links {
                Game::from_link(link).map_err(|error| format!("a missed {what}: {error}"))?;
            }
        }
        self.puzzles.iter().try_for_each(|(_, &solved)| within_limit("puzzles", solved))?;
        self.streaks().try_for_each(|streak| within_limit("streak", streak.days))?;
        within_limit("streak", self.streak)
    }
}
