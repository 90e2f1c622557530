//! How a puzzle is identified.

use super::Day;
use crate::engine::{Position, Rules, Tier};

/// The most days by which another player's date can be ahead: the world's clocks span 26 hours.
const DAYS_AHEAD: Day = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleName {
    /// A puzzle in a rule set's series, counted from 0.
    InSeries(Rules, u32),
    Daily(Day, Tier),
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
            Self::Daily(..) => Rules::Orbit,
        }
    }
}

/// Whether that day's puzzles can be played on the day `today`: it has begun in some time zone.
pub fn is_open_yet(day: Day, today: Day) -> bool {
    day.saturating_sub(today) <= DAYS_AHEAD
}
