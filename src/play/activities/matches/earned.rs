//! What a finished game has brought the player.

use crate::{
    engine::{Level, Outcome, Rank, Side},
    model::{Record, Seat, Strength, save::SaveData},
};

/// One true thing to say under the result.
pub enum Earned {
    /// A change of rank, or none. `is_record` says that the player has never stood higher.
    Rank {
        before: u8,
        now: u8,
        is_record: bool,
    },
    /// A win over the top rank, which finishes the ladder.
    Top,
    FirstWin(Level),
    Flawless,
    /// The number of wins over that level, this one included.
    AnotherWin(Level, u32),
    /// A fact that stands if the solver, which is still looking, finds a mistake.
    Checking(Box<Self>),
}

impl Earned {
    /// The fact, from the save as it was before the game was counted and as it is now.
    pub(super) fn by(record: &Record, before: &SaveData, now: &SaveData) -> Option<Self> {
        let rules = record.game.rules();
        let has_won = record.game.position().outcome() == Some(Outcome::Won(record.player));
        let unless_flawless = |fact| Self::Checking(Box::new(fact));
        match record.opponent {
            _ if record.practice => None,
            Seat::Bot(Strength::Rank(Rank::TOP)) if has_won && before.ranking(rules).rank == Rank::TOP => {
                Some(Self::Top)
            }
            Seat::Bot(Strength::Rank(_)) => {
                let (before, now) = (before.ranking(rules), now.ranking(rules));
                let fact =
                    Self::Rank { before: before.rank, now: now.rank, is_record: now.best > before.best };
                // Whoever starts can win, so only the other side can lose without a mistake.
                let may_be_pardoned = now.rank < before.rank && record.player == Side::Second;
                Some(if has_won && now.rank == before.rank || may_be_pardoned {
                    unless_flawless(fact)
                } else {
                    fact
                })
            }
            Seat::Bot(Strength::Level(level)) if has_won => Some(match now.tally(rules, level).wins {
                1 => Self::FirstWin(level),
                wins => unless_flawless(Self::AnotherWin(level, wins)),
            }),
            _ => None,
        }
    }

    pub(super) fn checked(self, is_flawless: bool) -> Self {
        match self {
            Self::Checking(fact) => match *fact {
                otherwise if !is_flawless => otherwise,
                Self::Rank { before, now, .. } if now < before => {
                    Self::Rank { before, now: before, is_record: false }
                }
                _ => Self::Flawless,
            },
            settled => settled,
        }
    }
}
