//! The link that carries a game between distant friends: `friend/orbit-b2-c3/0012ab340db5`.
//!
//! The code at the end is the game's seed and a checksum. A link that lost a move would put its receiver on
//! the wrong side, so it must not be mistaken for a shorter game.

use std::fmt;

use super::{Colour, GameId, Pair, Record, Seat, fnv};
use crate::engine::{Game, Rules, Side, is_dash, normalised};

const START: &str = "friend/";
const CODE_LENGTH: usize = 12;

/// This flag and the next are the seed's two lowest bits. Both are clear in an invitation.
const BLUE_STARTS: u32 = 1;
const IS_REMATCH: u32 = 2;
/// The seed's bits that count a pair's rematches. In a rematch, the 16 bits above them hold the [`Pair`].
const COUNTER: u32 = 0xfffc;

/// A link to a game with a friend. It is for the side that is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendLink {
    /// Together with the rules, this number identifies the game on both players' devices.
    pub seed: u32,
    pub game: Game,
}

impl FriendLink {
    pub fn of(record: &Record) -> Self {
        Self { seed: record.id.seed, game: record.game.clone() }
    }

    /// A first game, from a random number.
    pub fn invitation(rules: Rules, number: u32) -> Self {
        Self { seed: number & !(BLUE_STARTS | IS_REMATCH), game: Game::new(rules) }
    }

    /// The rematch, which the other colour starts. Its seed follows from this game's, so if both players ask
    /// for a rematch they get the same game.
    pub fn rematch(&self) -> Self {
        let seed = u32::from(self.pair().0) << 16 | ((self.seed & COUNTER) + 4) & COUNTER;
        Self { seed: seed | IS_REMATCH | (!self.seed & BLUE_STARTS), game: Game::new(self.game.rules()) }
    }

    /// A rematch for a pair whose games are gone. It follows the game with the seed `last`, if that is known.
    pub fn reunion(rules: Rules, pair: Pair, last: Option<u32>) -> Self {
        Self { seed: last.unwrap_or(u32::from(pair.0) << 16 | IS_REMATCH), game: Game::new(rules) }.rematch()
    }

    pub fn pair(&self) -> Pair {
        pair_of(self.seed)
    }

    pub fn is_rematch(&self) -> bool {
        self.seed & IS_REMATCH != 0
    }

    /// The colour that starts.
    pub fn starter(&self) -> Colour {
        if self.seed & BLUE_STARTS == 0 { Colour::Orange } else { Colour::Blue }
    }

    /// The game's record for whoever plays the side `player`. It has no number in a save yet.
    pub fn record(&self, player: Side) -> Record {
        Record {
            id: GameId { number: 0, seed: self.seed },
            player,
            opponent: Seat::Distant,
            starter: self.starter(),
            ..Record::from_moves(self.game.clone())
        }
    }

    /// Every friend's link in a text, in order, with `None` for each broken link.
    pub(super) fn all_in(text: &str) -> Vec<Option<Self>> {
        let text = normalised(text).unwrap_or_default();
        // Mail programs wrap a long link at any point, and put `>` before quoted lines.
        let joined =
            text.replace(|c: char| c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}'), "");
        let (joined, with_spaces) = (Self::read_all(&joined), Self::read_all(&text));
        if joined.len() != with_spaces.len() {
            return joined;
        }
        joined.into_iter().zip(with_spaces).map(|(one, other)| one.or(other)).collect()
    }

    fn read_all(text: &str) -> Vec<Option<Self>> {
        let starts = text.split(START).skip(1).filter_map(|part| part.split_once(is_dash));
        starts.filter_map(|(name, rest)| Some(Self::read(name.parse().ok()?, rest))).collect()
    }

    fn read(rules: Rules, text: &str) -> Option<Self> {
        let (moves, rest) = text.split_once('/')?;
        let code = rest.get(..CODE_LENGTH)?;
        let seed = u32::from_str_radix(code.get(..8)?, 16).ok()?;
        let link = Self { seed, game: Game::parse(rules, moves).ok()? };
        (link.code() == code && link.game.position_at(0).played() == 0).then_some(link)
    }

    fn code(&self) -> String {
        let check = fnv(&format!("{}/{}", self.seed, self.game.link()));
        format!("{:08x}{:04x}", self.seed, (check >> 16 ^ check) & 0xffff)
    }
}

/// The friends who play the game of that seed.
pub(super) fn pair_of(seed: u32) -> Pair {
    let hash = fnv(&seed.to_string());
    Pair(if seed & IS_REMATCH != 0 { seed >> 16 } else { hash >> 16 ^ hash } as u16)
}

/// How many rematches lead from the game with seed `from` to the same pair's game with seed `to`. The counter
/// wraps, so the result is in the thousands if `to` is the earlier game.
pub(super) fn rematches_between(from: u32, to: u32) -> u32 {
    ((to & COUNTER).wrapping_sub(from & COUNTER) & COUNTER) / 4
}

/// A seed of the same pair that is one rematch earlier.
pub(super) fn seed_before(seed: u32) -> u32 {
    u32::from(pair_of(seed).0) << 16 | (seed & COUNTER).wrapping_sub(4) & COUNTER | IS_REMATCH
}

impl Record {
    /// The pair of friends who play this game, if it is played by links.
    pub fn pair(&self) -> Option<Pair> {
        (self.opponent == Seat::Distant).then(|| FriendLink::of(self).pair())
    }

    /// Whether a new game can replace this one without loss: it has no move, and is no rematch and no world's board.
    pub fn is_blank(&self) -> bool {
        let is_rematch = self.opponent == Seat::Distant && FriendLink::of(self).is_rematch();
        self.game.moves().is_empty() && !self.is_dealt() && !is_rematch
    }

    pub fn is_blank_invitation(&self) -> bool {
        self.opponent == Seat::Distant && self.is_blank()
    }
}

impl fmt::Display for FriendLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{START}{}/{}", self.game.link().replace('/', "-"), self.code())
    }
}
