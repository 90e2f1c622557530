//! The places in the game at which boards are dealt.

use std::{fmt, str::FromStr};

use crate::engine::{Rank, text::quotable};

/// A rank that begins from a dealt board, or a depth of Deep space. It prints and parses as `rank10` to
/// `rank12`, or as the depth, from `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage(pub(super) Place);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Rank(u8),
    Depth(u32),
}

/// A word that names no stage.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not rank10, rank11, rank12, or a depth of Deep space from 1")]
pub struct BadStage(String);

impl Stage {
    /// The lowest rank that begins from a dealt board.
    pub const FIRST_RANK: u8 = 10;

    /// The stage of the rank with that number, or `None` if the rank begins from the empty board.
    pub fn rank(number: u8) -> Option<Self> {
        (Self::FIRST_RANK..=Rank::TOP).contains(&number).then_some(Self(Place::Rank(number)))
    }

    /// The stage of that board of Deep space, counted from 1.
    pub fn depth(depth: u32) -> Self {
        Self(Place::Depth(depth.max(1)))
    }

    /// The rank that defends the stage's boards.
    pub fn opponent(self) -> Rank {
        Rank::nearest(if let Place::Rank(number) = self.0 { number } else { Rank::TOP })
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Place::Rank(_) => self.opponent().fmt(f),
            Place::Depth(depth) => depth.fmt(f),
        }
    }
}

impl FromStr for Stage {
    type Err = BadStage;

    fn from_str(name: &str) -> Result<Self, BadStage> {
        let stage = match name.trim().parse() {
            Ok(depth @ 1..) => Some(Self::depth(depth)),
            _ => name.parse::<Rank>().ok().and_then(|rank| Self::rank(rank.number())),
        };
        stage.ok_or_else(|| BadStage(name.chars().map(quotable).collect()))
    }
}
