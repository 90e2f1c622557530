//! What a finished game has brought the player.

use serde::{Deserialize, Serialize};

use crate::engine::Rank;

/// What a finished game has earned, to show under its result. It is saved until the player has seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Earned {
    /// A change of rank, or none.
    Rank {
        before: u8,
        now: u8,
        /// Whether the player has never stood higher.
        is_record: bool,
    },
    /// The first win over the top rank, which finishes the ladder.
    Top,
    /// The number of wins over the game's level, this one included.
    Wins(u32),
}

impl Earned {
    pub(super) fn is_possible(self) -> bool {
        match self {
            Self::Rank { now, .. } => (1..=Rank::TOP).contains(&now),
            Self::Top | Self::Wins(_) => true,
        }
    }
}
