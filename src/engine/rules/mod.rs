//! The three rule sets, and the one interface through which the rest meets them.

mod abilities;
pub(super) mod classic;
mod grid;
pub(super) mod rings;
mod spinning;

use std::{fmt, str::FromStr};

use super::{Illegal, Move, Outcome, Step, bits::Board, text::quotable};
pub(crate) use abilities::Abilities;
pub(crate) use grid::Grid;

/// A rule set. It prints and parses as `orbit`, `nudge` or `classic`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rules {
    /// The 4×4 game, whose rings spin after every move.
    #[default]
    Orbit,
    /// The 4×4 game in which the mover may first slide one of the opponent's pieces.
    Nudge,
    /// The 7×6 game, whose pieces fall.
    Classic,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Orbit, Self::Nudge, Self::Classic];

    /// The number of moves in the longest game.
    pub fn longest_game(self) -> u8 {
        self.grid().columns * self.grid().rows
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Orbit => "orbit",
            Self::Nudge => "nudge",
            Self::Classic => "classic",
        }
    }

    pub(crate) fn grid(self) -> &'static Grid {
        self.rule_set().grid()
    }

    pub(crate) fn abilities(self) -> Abilities {
        self.rule_set().abilities()
    }

    pub(super) fn rule_set(self) -> &'static dyn RuleSet {
        match self {
            Self::Orbit => &spinning::Spinning { slides: false },
            Self::Nudge => &spinning::Spinning { slides: true },
            Self::Classic => &classic::Classic,
        }
    }
}

/// The behaviour of a rule set. It is only ever asked about unfinished games.
pub(super) trait RuleSet {
    fn grid(&self) -> &'static Grid;

    fn abilities(&self) -> Abilities;

    /// Calls `visit` with every legal move.
    fn for_each_move(&self, board: Board, visit: &mut dyn FnMut(Move));

    fn check(&self, board: Board, mv: Move) -> Result<(), Illegal>;

    /// Plays a legal move, and records what moves on the board in `steps`, if that is given.
    fn play(&self, board: &mut Board, mv: Move, steps: Option<&mut Vec<Step>>) -> Option<Outcome>;
}

/// A word that names no rule set or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{given}\" is not one of: {choices}")]
pub struct UnknownName {
    given: String,
    choices: String,
}

/// The choice that prints as `given`, in any letter case.
pub(super) fn by_name<T: Copy + fmt::Display>(choices: &[T], given: &str) -> Result<T, UnknownName> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(given.trim()));
    found.map(|index| choices[index]).ok_or_else(|| UnknownName {
        given: given.chars().map(quotable).collect(),
        choices: names.join(", "),
    })
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        by_name(Self::ALL, name)
    }
}
