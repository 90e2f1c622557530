//! One game in the player's form.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        Rank,
        coach::{Share, Skill},
    },
    model::{GameId, Record, Seat, Stakes, Strength},
};

/// What is kept of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    pub(super) game: GameId,
    /// The bot's rank, or `None` for a game against a level or in Deep space.
    pub rank: Option<u8>,
    /// How many threats the player blocked, and how many they faced.
    threats: [u8; 2],
    /// How many short wins the player took, and how many they had.
    wins: [u8; 2],
}

impl Played {
    pub fn of(record: &Record, skill: Skill) -> Self {
        let rank = match (record.opponent, record.stakes) {
            (Seat::Bot(Strength::Rank(rank)), Stakes::Usual) => Some(rank),
            _ => None,
        };
        let [threats, wins] = [skill.threats, skill.wins].map(|share| [share.used as u8, share.of as u8]);
        Self { game: record.id, rank, threats, wins }
    }

    pub fn skill(&self) -> Skill {
        let [threats, wins] =
            [self.threats, self.wins].map(|[used, of]| Share { used: used.into(), of: of.into() });
        Skill { threats, wins }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.threats.is_sorted() && self.wins.is_sorted() && (1..=Rank::TOP).contains(&self.rank.unwrap_or(1))
    }
}
