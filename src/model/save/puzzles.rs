//! How hard the player's puzzles are, and which comes next.

use super::{Attempt, Progress, count_up};
use crate::{
    engine::{Diagram, Puzzle, Rules},
    model::PuzzleName,
};

/// How many levels share one puzzle length. Two clean solves make puzzles a step longer, and one miss makes
/// them a step shorter.
const LEVELS_PER_MOVE: u8 = 2;
const TOP_LEVEL: u8 = 13;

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
            PuzzleName::Daily(day, tier) => return self.note_daily(day, tier, attempt),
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

    /// Adds the lessons, the puzzles and the daily puzzles that are solved in `other`.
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
        self.merge_dailies(other);
    }
}
