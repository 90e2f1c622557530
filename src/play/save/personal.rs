//! The player's settings, and progress with lessons and puzzles.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{data::count_up, format::within_limit};
use crate::{
    engine::{Puzzle, Rules, coach::LESSONS},
    play::{Language, Purpose, PuzzleName},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub sound: bool,
    pub motion: Motion,
    /// Whether to show where a piece will land.
    pub preview: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: None, sound: true, motion: Motion::Auto, preview: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    /// Reduced if the system asks for that, and otherwise normal.
    Auto,
    Normal,
    Fast,
    /// Pieces change places without moving.
    Reduced,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The names of the lessons solved.
    lessons: BTreeSet<String>,
    /// How many of each rule set's series are solved.
    puzzles: BTreeMap<String, u32>,
    /// The last day whose puzzle was solved, counted from 1970.
    last_daily: Option<u32>,
    /// How many days in a row end with that one.
    streak: u32,
}

impl Progress {
    pub fn has_learnt(&self, lesson: usize) -> bool {
        self.lessons.contains(LESSONS[lesson].name)
    }

    pub fn puzzles_solved(&self, rules: Rules) -> u32 {
        self.puzzles.get(rules.name()).copied().unwrap_or(0)
    }

    pub fn has_solved_daily(&self, day: u32) -> bool {
        self.last_daily == Some(day)
    }

    /// A streak lives until a whole day has passed without its puzzle.
    pub fn streak(&self, today: u32) -> u32 {
        if self.last_daily.is_some_and(|last| today.abs_diff(last) <= 1) { self.streak } else { 0 }
    }

    /// Solving the same thing again changes nothing.
    pub fn note_solved(&mut self, purpose: Purpose) {
        match purpose {
            Purpose::Lesson(index) => drop(self.lessons.insert(LESSONS[index].name.into())),
            Purpose::Puzzle(PuzzleName::InSeries(rules, index), _) if index == self.puzzles_solved(rules) => {
                count_up(self.puzzles.entry(rules.name().into()).or_default());
            }
            // Flying west can bring yesterday back, which neither adds to a streak nor ends it.
            Purpose::Puzzle(PuzzleName::Daily(day), _)
                if !self.has_solved_daily(day) && !self.has_solved_daily(day + 1) =>
            {
                self.streak = self.streak(day);
                count_up(&mut self.streak);
                self.last_daily = Some(day);
            }
            _ => {}
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        if let Some(name) = self.lessons.iter().find(|&name| LESSONS.iter().all(|lesson| lesson.name != name))
        {
            return Err(format!("there is no lesson {name:?}"));
        }
        for (name, &solved) in &self.puzzles {
            if !Rules::ALL.iter().any(|&rules| rules.name() == name && Puzzle::exist_for(rules)) {
                return Err(format!("there are no puzzles for {name:?}"));
            }
            within_limit("puzzles", solved)?;
        }
        within_limit("streak", self.streak)?;
        within_limit("last_daily", self.last_daily.unwrap_or(0))
    }
}
