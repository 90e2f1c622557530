//! Who plays a side.

use std::{fmt, str::FromStr};

use super::one_of;
use crate::engine::{Level, Rank, Rules};

/// The strength of a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    /// A rank, from 1 to [`Rank::TOP`].
    Rank(u8),
}

/// The source of a side's moves. It prints as an opponent's name: `two`, `hard`, `rank3` or `friend`.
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

    /// The seat of the world with that rank.
    pub const fn world(rank: u8) -> Self {
        Self::Bot(Strength::Rank(rank))
    }

    /// Parses the name of any opponent that a game can have.
    pub fn named(name: &str) -> Result<Self, String> {
        let ranks = (1..=Rank::TOP).map(Self::world);
        let seats: Vec<_> = Self::offered().chain(ranks).collect();
        one_of(&seats, |seat| seat.to_string(), name)
    }

    /// The opponents that home has a button for.
    fn offered() -> impl Iterator<Item = Self> {
        Level::ALL.iter().copied().map(Self::bot).chain([Self::Local, Self::Distant])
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

/// The opponent of a new game. The player's own rank prints as `rank`, and Deep space as `deep`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Seat(Seat),
    OwnRank,
    DeepSpace,
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seat(seat) => seat.fmt(f),
            Self::OwnRank => f.write_str("rank"),
            Self::DeepSpace => f.write_str("deep"),
        }
    }
}

/// The game that a home button starts. It parses from `orbit/rank`, `orbit/hard` or `orbit/two`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub rules: Rules,
    pub opponent: Opponent,
}

impl Matchup {
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let opponents =
            [Opponent::OwnRank, Opponent::DeepSpace].into_iter().chain(Seat::offered().map(Opponent::Seat));
        opponents.map(move |opponent| Self { rules, opponent })
    }
}

impl FromStr for Matchup {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rules, opponent) =
            text.split_once('/').ok_or("write RULES/LEVEL, such as orbit/hard or orbit/two")?;
        let rules = one_of(Rules::ALL, Rules::name, rules)?;
        if let Ok(seat @ Seat::Bot(Strength::Rank(_))) = Seat::named(opponent) {
            return Ok(Self { rules, opponent: Opponent::Seat(seat) });
        }
        one_of(&Vec::from_iter(Self::all(rules)), |matchup| matchup.opponent.to_string(), opponent)
            .map_err(|error| format!("{error}, rank1 to rank{}", Rank::TOP))
    }
}
