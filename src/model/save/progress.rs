//! The player's progress with lessons and puzzles.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{MAX_COUNT, Table, count_up, within_limit};
use crate::{
    engine::{Game, Rules, coach::LESSONS},
    model::{Day, PuzzleName},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The names of the lessons solved, those of other versions too.
    lessons: BTreeSet<String>,
    /// How many of each rule set's series are solved.
    puzzles: Table<Rules, u32>,
    /// The last day whose puzzle was solved.
    last_daily: Option<Day>,
    /// How many days in a row end with that one.
    streak: u32,
    /// How hard each rule set's next puzzle is.
    puzzle_level: Table<Rules, u8>,
    /// Links to positions in which the player missed a win.
    missed_wins: Vec<String>,
    /// How each recent day's puzzle went.
    dailies: Table<Day, Daily>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Daily {
    solved: bool,
    helped: bool,
    misses: u8,
}

impl Progress {
    pub fn has_learnt(&self, lesson: usize) -> bool {
        self.lessons.contains(LESSONS[lesson].name)
    }

    pub fn puzzles_solved(&self, rules: Rules) -> u32 {
        self.puzzles.get(rules)
    }

    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.last_daily == Some(day)
    }

    /// A streak lives until a whole day has passed without its puzzle.
    pub fn streak(&self, today: Day) -> u32 {
        if self.last_daily.is_some_and(|last| today.abs_diff(last) <= 1) { self.streak } else { 0 }
    }

    pub fn note_lesson(&mut self, lesson: usize) {
        self.lessons.insert(LESSONS[lesson].name.into());
    }

    /// Solving the same one again changes nothing.
    pub fn note_puzzle(&mut self, name: PuzzleName) {
        match name {
            PuzzleName::InSeries(rules, index) if index == self.puzzles_solved(rules) => {
                count_up(self.puzzles.get_mut(rules))
            }
            // Flying west can bring yesterday back, which neither adds to a streak nor ends it.
            PuzzleName::Daily(day) if !self.has_solved_daily(day) && !self.has_solved_daily(day + 1) => {
                self.streak = MAX_COUNT.min(self.streak(day) + 1);
                self.last_daily = Some(day);
            }
            _ => {}
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        for link in &self.missed_wins {
            Game::from_link(link).map_err(|error| format!("a missed win: {error}"))?;
        }
        self.puzzles.iter().try_for_each(|(_, &solved)| within_limit("puzzles", solved))?;
        within_limit("streak", self.streak)
    }
}
