//! How hard the player's puzzles are, which comes next, and how each daily one went.

use super::{Daily, Progress, count_up, limits::DAYS_KEPT};
use crate::{
    engine::{Diagram, Puzzle, Rules},
    model::{DAYS_OPEN, Day, PuzzleName},
};

/// How many levels share one puzzle length. Two clean solves make puzzles a step longer, and one miss makes
/// them a step shorter.
const LEVELS_PER_MOVE: u8 = 2;
const TOP_LEVEL: u8 = 13;

/// The result of a try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Helped,
    /// The player started again, already knowing the first move.
    Restarted,
    /// A miss, with the number of earlier misses since the puzzle was opened.
    Missed(u8),
    /// The puzzle was solved. `late` means a daily puzzle solved after its day.
    Solved {
        is_quickest: bool,
        late: bool,
    },
}

impl Progress {
    pub fn puzzles_solved(&self, rules: Rules) -> u32 {
        self.puzzles.get(rules)
    }

    /// The puzzle level. For a save from before there were levels, it follows from the number of puzzles
    /// solved.
    fn level(&self, rules: Rules) -> u8 {
        let earned = (self.puzzles_solved(rules) / 3).min(6) as u8 * LEVELS_PER_MOVE;
        self.puzzle_level.find(rules).map_or(earned, |&level| level.min(TOP_LEVEL))
    }

    /// The number of moves that the next puzzle of the series takes.
    pub fn puzzle_length(&self, rules: Rules) -> u8 {
        Puzzle::length(rules, self.level(rules) / LEVELS_PER_MOVE)
    }

    pub fn daily(&self, day: Day) -> Daily {
        let daily = self.dailies.get(day);
        Daily { solved: daily.solved || self.is_in_a_streak(day), ..daily }
    }

    /// The next puzzle of a rule set. A block puzzle follows every two win puzzles.
    pub fn next_puzzle(&self, rules: Rules) -> PuzzleName {
        let solved = self.puzzles_solved(rules);
        match solved / 2 {
            due if solved.is_multiple_of(2) && due > self.blocks.get(rules) => {
                PuzzleName::Block(rules, due - 1)
            }
            _ => PuzzleName::InSeries(rules, solved),
        }
    }

    /// Notes an attempt at a puzzle. Replaying a solved puzzle does not change its result.
    pub fn note_puzzle(&mut self, name: PuzzleName, attempt: Attempt) {
        let key = match name {
            PuzzleName::InSeries(rules, index) => format!("{rules}-{}", index + 1),
            PuzzleName::Block(rules, index) => format!("block-{rules}-{}", index + 1),
            PuzzleName::Missed(position) | PuzzleName::MissedBlock(position) => {
                format!("{}/{}", position.rules(), Diagram::from(position))
            }
            PuzzleName::Daily(day) => return self.note_daily(day, attempt),
        };
        let was_spoiled = self.spoiled.extract_if(.., |spoiled| *spoiled == key).count() > 0;
        let is_solved = matches!(attempt, Attempt::Solved { .. });
        let is_clean = !was_spoiled && matches!(attempt, Attempt::Solved { is_quickest: true, .. });
        self.spoiled.extend((!is_solved).then_some(key));
        self.trim();
        match name {
            PuzzleName::InSeries(rules, index) if index == self.puzzles_solved(rules) => {
                self.move_level(rules, attempt, is_clean);
                if is_solved {
                    count_up(self.puzzles.get_mut(rules));
                }
            }
            PuzzleName::Block(rules, index) if name == self.next_puzzle(rules) => {
                self.move_level(rules, attempt, is_clean);
                if is_solved {
                    *self.blocks.get_mut(rules) = index + 1;
                }
            }
            _ if is_solved => self.note_found(name, is_clean),
            _ => {}
        }
    }

    fn move_level(&mut self, rules: Rules, attempt: Attempt, is_clean: bool) {
        let level = self.level(rules);
        *self.puzzle_level.get_mut(rules) = match attempt {
            _ if is_clean => TOP_LEVEL.min(level + 1),
            Attempt::Missed(0) => level.saturating_sub(LEVELS_PER_MOVE),
            _ => level,
        };
    }

    /// Adds the lessons, the puzzles and the last week's daily puzzles that are solved in `other`.
    pub fn merge(&mut self, other: &Self) {
        self.lessons.extend(other.lessons.iter().cloned());
        for (&rules, &solved) in other.puzzles.iter() {
            if solved > self.puzzles_solved(rules) {
                *self.puzzles.get_mut(rules) = solved;
                *self.puzzle_level.get_mut(rules) = other.level(rules);
            }
        }
        for (&rules, &number) in other.blocks.iter() {
            *self.blocks.get_mut(rules) = number.max(self.blocks.get(rules));
        }
        let latest = self.dailies.iter().map(|(&day, _)| day).max().unwrap_or(0);
        for (&day, &daily) in other.dailies.iter().filter(|&(&day, _)| day.saturating_add(DAYS_OPEN) > latest)
        {
            if daily.solved && !self.daily(day).solved {
                self.set_daily(day, daily, other.is_in_a_streak(day));
            }
        }
    }

    fn note_daily(&mut self, day: Day, attempt: Attempt) {
        let mut daily = self.daily(day);
        match attempt {
            Attempt::Helped => daily.helped |= !daily.solved,
            Attempt::Restarted => {}
            Attempt::Missed(_) => daily.misses = daily.misses.saturating_add((!daily.solved).into()),
            Attempt::Solved { .. } => daily.solved = true,
        }
        self.set_daily(day, daily, matches!(attempt, Attempt::Solved { late: false, .. }));
    }

    fn set_daily(&mut self, day: Day, daily: Daily, is_on_time: bool) {
        if is_on_time && !self.is_in_a_streak(day) {
            self.add_to_streak(day);
        }
        *self.dailies.get_mut(day) = daily;
        self.dailies.keep_least(DAYS_KEPT, |other| other.abs_diff(day));
    }
}
