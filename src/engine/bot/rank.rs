//! Twelve even steps from a beginner to perfect play.

use std::{fmt, str::FromStr};

use super::{Chance, Level, choose_move, keep_best};
use crate::engine::{Move, Position, Rules, Solver, UnknownName, rules::by_name};

/// A strength between the levels. It prints and parses as `rank1` to `rank12`, which is Perfect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rank(u8);

/// The way in which one move is chosen.
#[derive(Clone, Copy, PartialEq)]
enum Manner {
    /// A player who keeps to the edge, never slides, and wins only by luck.
    Beginner,
    /// A player who makes their own line longer, and pays no heed to the opponent's.
    Builder,
    Level(Level),
}

/// The manners, weakest first and 100 points of skill apart. A skill in between mixes two: at 230, the bot
/// plays 30% of its moves as `MANNERS[3]` and the rest as `MANNERS[2]`.
const MANNERS: [Manner; 6] = [
    Manner::Beginner,
    Manner::Builder,
    Manner::Level(Level::Easy),
    Manner::Level(Level::Medium),
    Manner::Level(Level::Hard),
    Manner::Level(Level::Perfect),
];

impl Rank {
    /// The number of the highest rank.
    pub const TOP: u8 = 12;

    /// The rank of that number, or the nearest that there is.
    pub fn nearest(number: u8) -> Self {
        Self(number.clamp(1, Self::TOP))
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    /// The rank that plays most like `level`.
    pub(crate) fn like(level: Level, rules: Rules) -> Self {
        let skill = 100 * MANNERS.iter().take_while(|&&manner| manner != Manner::Level(level)).count() as u16;
        let ranks = (1..=Self::TOP).map(Self);
        ranks.min_by_key(|rank| rank.skill(rules).abs_diff(skill)).unwrap_or(Self(1))
    }

    fn skill(self, rules: Rules) -> u16 {
        rules.abilities().rank_skills[usize::from(self.0 - 1)]
    }

    /// The bot's move, or `None` if the game is over. Only `chance` makes it vary.
    pub async fn choose_move(self, solver: &Solver, position: Position, chance: &mut Chance) -> Option<Move> {
        let skill = self.skill(position.rules());
        let is_sharp = !skill.is_multiple_of(100) && chance.number() % 100 < u32::from(skill % 100);
        let (side, mut moves) = (position.mover(), position.moves());
        match MANNERS[usize::from(skill / 100) + usize::from(is_sharp)] {
            Manner::Beginner => {
                let is_central = |mv: Move| position.rules().grid().is_central(mv.target);
                keep_best(&mut moves, |&mv| (mv.slide.is_none(), !is_central(mv)));
            }
            Manner::Builder => {
                keep_best(&mut moves, |&mv| (position.play(mv).longest_run(side), mv.slide.is_none()))
            }
            Manner::Level(level) => return choose_move(solver, position, level, chance).await,
        }
        chance.pick(&moves)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rank{}", self.0)
    }
}

impl FromStr for Rank {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        by_name(&Vec::from_iter((1..=Self::TOP).map(Self)), name)
    }
}
