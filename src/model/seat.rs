//! Who plays a side.

use std::{fmt, str::FromStr};

use super::one_of;
use crate::engine::{Level, Rules};

/// How well the bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    /// From 1 to [`Self::TOP_RANK`].
    Rank(u8),
}

impl Strength {
    pub const TOP_RANK: u8 = 12;

    /// The level that the bot plays at. The ranks are spread evenly over the levels.
    pub fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Rank(rank) => {
                Level::ALL[usize::from(rank - 1) * Level::ALL.len() / usize::from(Self::TOP_RANK)]
            }
        }
    }
}

/// Where a side's moves come from. It prints as the opponent that it makes: `two`, `hard`, `rank3`
/// or `friend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this device.
    Local,
    Bot(Strength),
    /// A person at another device.
    Distant,
}

impl Seat {
    pub const fn bot(level: Level) -> Self {
        Self::Bot(Strength::Level(level))
    }

    /// Any opponent that a game can have.
    pub fn named(name: &str) -> Result<Self, String> {
        let ranks = (1..=Strength::TOP_RANK).map(|rank| Self::Bot(Strength::Rank(rank)));
        let seats: Vec<_> = Self::offered().chain(ranks).chain([Self::Distant]).collect();
        one_of(&seats, |seat| seat.to_string(), name)
    }

    /// The opponents that a new game can have.
    pub fn offered() -> impl Iterator<Item = Self> {
        Level::ALL.iter().copied().map(Self::bot).chain([Self::Local])
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Local => f.write_str("two"),
            Self::Bot(Strength::Level(level)) => level.fmt(f),
            Self::Bot(Strength::Rank(rank)) => write!(f, "rank{rank}"),
            Self::Distant => f.write_str("friend"),
        }
    }
}

/// What a home button starts. It parses from `orbit/hard` or `orbit/two`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub rules: Rules,
    pub opponent: Seat,
}

impl Matchup {
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        Seat::offered().map(move |opponent| Self { rules, opponent })
    }
}

impl FromStr for Matchup {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rules, opponent) =
            text.split_once('/').ok_or("write RULES/LEVEL, such as orbit/hard or orbit/two")?;
        let offered: Vec<_> = Self::all(one_of(Rules::ALL, Rules::name, rules)?).collect();
        one_of(&offered, |matchup| matchup.opponent.to_string(), opponent)
    }
}
