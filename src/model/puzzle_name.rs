//! What a puzzle is known by.

use super::Day;
use crate::engine::{Position, Rules};

/// The days whose puzzles can be played: today, and those before it.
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

    /// The puzzle that the name opens on that day: today's, for a day that is over a week past or has
    /// begun nowhere.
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
