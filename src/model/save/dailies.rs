//! What a try at a daily puzzle does to the calendar and to the streak.

use super::{
    Attempt, DAILY_TRIES, Daily, DayResult, Progress,
    limits::{CALENDAR_DAYS, DAYS_KEPT},
};
use crate::{engine::Tier, model::Day};

impl Progress {
    pub fn day(&self, day: Day) -> DayResult {
        self.calendar.get(day)
    }

    pub fn daily(&self, day: Day, tier: Tier) -> Daily {
        self.day(day).puzzles[tier as usize]
    }

    /// The number of daily puzzles that have ever been solved.
    pub fn dailies_solved(&self) -> usize {
        self.calendar.iter().map(|(_, result)| result.solved()).sum()
    }

    /// The most days in a row that were on time.
    pub fn best_streak(&self) -> u32 {
        let days =
            Vec::from_iter(self.calendar.iter().filter(|(_, result)| result.is_on_time).map(|it| it.0));
        let in_calendar = days.chunk_by(|day, next| next - day == 1).map(|days| days.len() as u32);
        in_calendar.chain(self.streaks().map(|streak| streak.days)).max().unwrap_or(0)
    }

    /// Notes a try. Playing a puzzle again, once it is solved or its answer is shown, does not change its result.
    pub(super) fn note_daily(&mut self, day: Day, tier: Tier, attempt: Attempt) {
        let mut result = self.day(day);
        let daily = &mut result.puzzles[tier as usize];
        if daily.is_open() {
            match attempt {
                Attempt::Helped => daily.helped = true,
                Attempt::Restarted => {}
                Attempt::Missed(_) => daily.misses += 1,
                Attempt::Solved { .. } => daily.solved = true,
            }
        }
        result.is_on_time |= daily.solved && matches!(attempt, Attempt::Solved { late: false, .. });
        self.set_day(day, result);
    }

    /// Adds the tries that only `other` knows of.
    pub(super) fn merge_dailies(&mut self, other: &Self) {
        for (day, theirs) in other.calendar.iter() {
            let mut result = self.day(day);
            for (own, theirs) in result.puzzles.iter_mut().zip(theirs.puzzles) {
                if own.is_open() && theirs.is_open() {
                    own.misses = own.misses.max(theirs.misses);
                    own.helped |= theirs.helped;
                } else if !own.solved && !theirs.is_open() {
                    *own = theirs;
                }
            }
            result.is_on_time |= theirs.is_on_time;
            self.set_day(day, result);
        }
    }

    fn set_day(&mut self, day: Day, result: DayResult) {
        let before = self.day(day);
        if result.is_on_time && !before.is_on_time {
            self.add_to_streak(day);
        }
        let medium = Tier::Medium as usize;
        if result.puzzles[medium] != before.puzzles[medium] {
            *self.dailies.get_mut(day) = result.puzzles[medium];
            self.dailies.keep_least(DAYS_KEPT, |other| other.abs_diff(day));
        }
        self.calendar.set(day, result);
    }

    /// Fills in the calendar of an older save, in which a day had only its medium puzzle, with any number of tries.
    pub(super) fn migrate_dailies(&mut self) {
        if !self.calendar.is_empty() {
            return;
        }
        let medium = |daily: Daily, is_on_time| {
            let misses = daily.misses.min(DAILY_TRIES - u8::from(daily.solved));
            DayResult { puzzles: [Daily::default(), Daily { misses, ..daily }, Daily::default()], is_on_time }
        };
        for (&day, &daily) in self.dailies.iter() {
            self.calendar.set(day, medium(daily, false));
        }
        for streak in Vec::from_iter(self.streaks()) {
            for day in (streak.first()..=streak.last).rev().take(CALENDAR_DAYS) {
                self.calendar.set(day, medium(Daily { solved: true, ..self.dailies.get(day) }, true));
            }
        }
    }
}
