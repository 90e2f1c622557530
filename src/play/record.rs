//! A game together with who plays it.

use std::{fmt, str::FromStr};

use crate::engine::{Game, Level, Outcome, Rules, Side};

/// The colour of a side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Orange,
    Blue,
}

impl Colour {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Orange => "orange",
            Self::Blue => "blue",
        }
    }

    /// The colour of `side`, if this is the colour that starts.
    pub fn of(self, side: Side) -> Self {
        if (self == Self::Orange) == (side == Side::First) { Self::Orange } else { Self::Blue }
    }
}

/// Who plays against the person holding the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Bot(Level),
    Friend,
}

impl Opponent {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bot(level) => level.name(),
            Self::Friend => "two",
        }
    }
}

/// What a home button starts. It prints and parses as `orbit/hard` or `orbit/two`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub rules: Rules,
    pub opponent: Opponent,
}

impl Matchup {
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let bots = Level::offered(rules).iter().copied().map(Opponent::Bot);
        bots.chain([Opponent::Friend]).map(move |opponent| Self { rules, opponent })
    }

    pub fn named(rules: Rules, opponent: &str) -> Result<Self, String> {
        Self::all(rules)
            .find(|matchup| matchup.opponent.name().eq_ignore_ascii_case(opponent.trim()))
            .ok_or_else(|| {
                let choices: Vec<_> = Self::all(rules).map(|matchup| matchup.opponent.name()).collect();
                format!("{opponent:?} is not one of the opponents in {rules}: {}", choices.join(", "))
            })
    }
}

impl FromStr for Matchup {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rules, opponent) =
            text.split_once('/').ok_or("write RULES/LEVEL, such as orbit/hard or orbit/two")?;
        Self::named(rules.parse::<Rules>().map_err(|error| error.to_string())?, opponent)
    }
}

impl fmt::Display for Matchup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.rules, self.opponent.name())
    }
}

/// How a game against the bot ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Won,
    Drew,
    Lost,
}

/// Everything needed to show a game and play it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Tells games apart, so that one played in two tabs counts once.
    pub number: u32,
    pub game: Game,
    pub opponent: Opponent,
    /// The player's side against the bot.
    pub player: Side,
    /// The colour that starts.
    pub starter: Colour,
    /// Fixes the bot's choices, so that leaving and resuming changes nothing.
    pub seed: u32,
    /// Practice never counts, and moves may be taken back.
    pub practice: bool,
}

impl Record {
    /// A game of which only the moves are known, as from a link.
    pub fn of_strangers(game: Game) -> Self {
        Self {
            number: 0,
            game,
            opponent: Opponent::Friend,
            player: Side::First,
            starter: Colour::Orange,
            seed: 0,
            practice: false,
        }
    }

    pub fn matchup(&self) -> Matchup {
        Matchup { rules: self.game.rules(), opponent: self.opponent }
    }

    /// The level at which the bot plays `side`, if it does.
    pub fn bot_for(&self, side: Side) -> Option<Level> {
        match self.opponent {
            Opponent::Bot(level) if side != self.player => Some(level),
            _ => None,
        }
    }

    pub fn standing(&self, outcome: Outcome) -> Standing {
        match outcome {
            Outcome::Won(side) if side == self.player => Standing::Won,
            Outcome::Won(_) => Standing::Lost,
            Outcome::Draw => Standing::Drew,
        }
    }
}
