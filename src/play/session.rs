//! The game being played now.

use bevy::prelude::*;

use super::{Colour, Draft, Matchup, Record, save::Save};
use crate::engine::{Chance, Game, Side};

/// The source of each new game's colours, starter and seed.
#[derive(Resource, Deref, DerefMut)]
pub struct Draws(pub Chance);

/// Why a game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The saved game. Every other purpose leaves that alone.
    Match,
}

/// Exists while a game is open. Removing it stops the bot.
#[derive(Resource, Debug)]
pub struct Session {
    pub record: Record,
    pub purpose: Purpose,
    /// The part of a move that the player has chosen so far.
    pub draft: Draft,
    /// Each move holds the next one back, until the view has shown it and lets go.
    pub held: bool,
}

impl Session {
    pub fn new(record: Record, purpose: Purpose) -> Self {
        Self { record, purpose, draft: Draft::Empty, held: true }
    }

    /// Draws the colours and the starter, and saves the new game over the old one.
    pub fn start_match(matchup: Matchup, draws: &mut Draws, save: &mut Save) -> Self {
        let mut record = Record {
            number: 0,
            game: Game::new(matchup.rules),
            opponent: matchup.opponent,
            player: if draws.toss() { Side::First } else { Side::Second },
            starter: if draws.toss() { Colour::Orange } else { Colour::Blue },
            seed: draws.number(),
            practice: false,
        };
        save.refresh();
        record.number = save.data().next_number();
        let saved = record.clone();
        save.update(move |data| data.start(saved.clone()));
        Self::new(record, Purpose::Match)
    }

    /// Whether a person may move now.
    pub fn awaits_player(&self) -> bool {
        let position = self.record.game.position();
        !self.held && position.outcome().is_none() && self.record.bot_for(position.mover()).is_none()
    }

    /// Cancels a half-made move. Returns whether there was one.
    pub fn drop_draft(&mut self) -> bool {
        std::mem::take(&mut self.draft) != Draft::Empty
    }

    /// Replaces the game by another state of itself.
    pub fn jump_to(&mut self, record: Record) {
        *self = Self::new(record, self.purpose);
    }
}
