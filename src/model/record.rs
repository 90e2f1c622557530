//! A game together with who plays it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Day, Matchup, Opponent, Seat, Strength};
use crate::engine::{Game, Outcome, Side};

/// The colour of a side's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    #[default]
    Orange,
    Blue,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Orange, Self::Blue];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Orange => "orange",
            Self::Blue => "blue",
        }
    }

    /// The colour of `side`, if this is the colour that starts.
    pub fn colour_of(self, side: Side) -> Self {
        if (self == Self::Orange) == (side == Side::First) { Self::Orange } else { Self::Blue }
    }

    /// The side that plays `colour`, if this is the colour that starts.
    pub fn side_of(self, colour: Self) -> Side {
        if colour == self { Side::First } else { Side::Second }
    }
}

/// A game's identity, so that one played in two tabs counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameId {
    /// The game's number in its save, from 1. Two tabs can pick the same number while storage is full.
    pub number: u32,
    /// A random number, which also fixes the bot's choices, so that leaving and resuming changes nothing.
    pub seed: u32,
}

/// What a game against a world counts for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stakes {
    /// The player's rank. Games against other opponents have this too, and count in their own way.
    #[default]
    Usual,
    /// Nothing: the world is not the player's own.
    Guest,
    /// A run through Deep space. It holds the board's number, from 1.
    Deep(u32),
}

/// A game, with everything needed to show it and play it on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub game: Game,
    /// The side of the person whose save this is. Its seat is always local.
    pub player: Side,
    /// The seat of the other side.
    pub opponent: Seat,
    pub stakes: Stakes,
    /// The colour that starts.
    pub starter: Colour,
    /// Whether it is practice, which never counts, and in which moves may be taken back.
    pub practice: bool,
    pub started_on: Option<Day>,
    pub last_moved_on: Option<Day>,
}

impl Record {
    /// A game of which only the moves are known, as from a link.
    pub fn from_moves(game: Game) -> Self {
        Self {
            id: GameId::default(),
            game,
            player: Side::First,
            opponent: Seat::Local,
            stakes: Stakes::Usual,
            starter: Colour::Orange,
            practice: false,
            started_on: None,
            last_moved_on: None,
        }
    }

    /// A copy with only what an address holds: no number in the save, no dates and no practice flag.
    pub fn unsaved(&self) -> Self {
        let (id, game) = (GameId { number: 0, ..self.id }, self.game.clone());
        Self { id, game, practice: false, started_on: None, last_moved_on: None, ..*self }
    }

    /// The kind of game that this is. The save keeps one unfinished game of each, but for those with friends.
    pub fn matchup(&self) -> Matchup {
        let opponent = match (self.stakes, self.opponent) {
            (Stakes::Deep(_), _) => Opponent::DeepSpace,
            (Stakes::Usual, Seat::Bot(Strength::Rank(_))) => Opponent::OwnRank,
            (_, seat) => Opponent::Seat(seat),
        };
        Matchup { rules: self.game.rules(), opponent }
    }

    /// Whether a match against a world began from a board that the player could win.
    pub fn is_dealt(&self) -> bool {
        matches!(self.opponent, Seat::Bot(_)) && self.game.position_at(0).played() > 0
    }

    /// Whether two people play this saved game at this device.
    pub fn is_at_one_table(&self) -> bool {
        self.opponent == Seat::Local && self.id.number > 0
    }

    /// Whether the game says something of how the save's owner plays. One of two people here, or a guest, may be
    /// somebody else.
    pub fn is_owners(&self) -> bool {
        self.opponent != Seat::Local && self.stakes != Stakes::Guest
    }

    /// The outcome for the player: `Greater` if it is a win.
    pub fn result_of(&self, outcome: Outcome) -> Ordering {
        match outcome {
            Outcome::Won(side) if side == self.player => Ordering::Greater,
            Outcome::Won(_) => Ordering::Less,
            Outcome::Draw => Ordering::Equal,
        }
    }

    /// Whether a person at this device has won the game.
    pub fn is_victory(&self) -> bool {
        matches!(self.game.position().outcome(), Some(Outcome::Won(side)) if self.seat(side) == Seat::Local)
    }

    /// The side whose mistakes "Learn from it" asks about: the player's, or the loser's if two people share
    /// this device. `None` if the game is unfinished, or those two drew.
    pub fn learner(&self) -> Option<Side> {
        match (self.opponent, self.game.position().outcome()?) {
            (Seat::Local, Outcome::Won(winner)) => Some(winner.other()),
            (Seat::Local, Outcome::Draw) => None,
            _ => Some(self.player),
        }
    }

    pub fn seat(&self, side: Side) -> Seat {
        if side == self.player { Seat::Local } else { self.opponent }
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat(self.game.position().mover())
    }

    /// Whether the next move is a distant friend's. Also true of a finished game in which the player moved
    /// last.
    pub fn is_friends_turn(&self) -> bool {
        self.seat_to_move() == Seat::Distant
    }
}
