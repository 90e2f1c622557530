//! How a puzzle is identified.

use super::Day;
use crate::engine::{Position, Rules};

/// How many daily puzzles can be played: today's, and those of the days just before.
pub const DAYS_OPEN: Day = 7;

/// The most days by which another player's date can be ahead: the world's clocks span 26 hours.
const DAYS_AHEAD: Day = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleName {
    /// A puzzle in a rule set's series, counted from 0.
    InSeries(Rules, u32),
    Daily(Day),
    /// A win that the player missed in a game.
    Missed(Position),
    /// A puzzle in a rule set's series of blocks, counted from 0.
    Block(Rules, u32),
    MissedBlock(Position),
}

impl PuzzleName {
    pub fn rules(self) -> Rules {
        match self {
            Self::InSeries(rules, _) | Self::Block(rules, _) => rules,
            Self::Missed(position) | Self::MissedBlock(position) => position.rules(),
            Self::Daily(_) => Rules::Orbit,
        }
    }

    /// The puzzle that this name opens on the day `today`. A daily puzzle that is a week old or more, or
    /// whose day has not begun in any time zone, is replaced by today's.
    pub fn as_of(self, today: Day) -> Self {
        match self {
            Self::Daily(day)
                if today.saturating_sub(day) >= DAYS_OPEN || day.saturating_sub(today) > DAYS_AHEAD =>
            {
                Self::Daily(today)
            }
            name => name,
        }
    }
}
