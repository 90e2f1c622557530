//! How hard the player's puzzles are, how each daily one went, and the wins that wait to be found.

use super::{Daily, Progress, count_up};
use crate::{
    engine::{Game, Position, Puzzle, Rules},
    model::{Day, PuzzleName},
};

/// The number of days whose puzzles are remembered: more than are shown, in case the clock is wrong.
const DAYS_KEPT: usize = 32;

const MISSED_WINS_KEPT: usize = 20;

/// The levels of one length. Two clean solves make a puzzle a step longer, and one miss a step shorter.
const LEVELS_PER_MOVE: u8 = 2;
const TOP_LEVEL: u8 = 13;

/// The result of a try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Helped,
    /// A miss, with the number of those before it since the puzzle was opened.
    Missed(u8),
    /// A solve. `clean` is the quickest win, without a miss or a hint. `late` is a daily one after its day.
    Solved {
        clean: bool,
        late: bool,
    },
}

impl Progress {
    pub fn puzzles_solved(&self, rules: Rules) -> u32 {
        self.puzzles.get(rules)
    }

    /// The puzzle level. A save from before there were levels goes on with the length that it had come to.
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

    /// The positions in which a win was missed, oldest first.
    pub fn missed_wins(&self) -> impl Iterator<Item = Position> {
        self.missed_wins.iter().filter_map(|link| position_of(link))
    }

    /// Keeps the position that the game has come to, as the newest.
    pub fn note_missed_win(&mut self, game: &Game) {
        self.forget_missed_win(game.position());
        self.missed_wins.push(game.link());
        self.missed_wins.drain(..self.missed_wins.len().saturating_sub(MISSED_WINS_KEPT));
    }

    pub fn forget_missed_win(&mut self, position: Position) {
        self.missed_wins.retain(|link| position_of(link) != Some(position));
    }

    /// Notes a try at a puzzle. One that is solved already stays as it went.
    pub fn note_puzzle(&mut self, name: PuzzleName, attempt: Attempt) {
        match name {
            PuzzleName::InSeries(rules, index) if index == self.puzzles_solved(rules) => {
                let level = self.level(rules);
                *self.puzzle_level.get_mut(rules) = match attempt {
                    Attempt::Solved { clean: true, .. } => TOP_LEVEL.min(level + 1),
                    Attempt::Missed(0) => level.saturating_sub(LEVELS_PER_MOVE),
                    _ => level,
                };
                if matches!(attempt, Attempt::Solved { .. }) {
                    count_up(self.puzzles.get_mut(rules));
                }
            }
            PuzzleName::Missed(position) if matches!(attempt, Attempt::Solved { clean: true, .. }) => {
                self.forget_missed_win(position)
            }
            // One that took help goes to the end of the queue.
            PuzzleName::Missed(position) if matches!(attempt, Attempt::Solved { .. }) => {
                self.missed_wins.sort_by_cached_key(|link| position_of(link) == Some(position))
            }
            PuzzleName::InSeries(..) | PuzzleName::Missed(_) => {}
            PuzzleName::Daily(day) => self.note_daily(day, attempt),
        }
    }

    fn note_daily(&mut self, day: Day, attempt: Attempt) {
        let mut daily = self.daily(day);
        match attempt {
            Attempt::Helped => daily.helped |= !daily.solved,
            Attempt::Missed(_) => daily.misses = daily.misses.saturating_add((!daily.solved).into()),
            Attempt::Solved { late, .. } => {
                daily.solved = true;
                if !late && !self.is_in_a_streak(day) {
                    self.add_to_streak(day);
                }
            }
        }
        *self.dailies.get_mut(day) = daily;
        self.dailies.keep_least(DAYS_KEPT, |other| other.abs_diff(day));
    }
}

fn position_of(link: &str) -> Option<Position> {
    Game::from_link(link).ok().map(|game| game.position())
}
