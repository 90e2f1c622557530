//! The game being played now.

use bevy::prelude::*;

use super::{Colour, Draft, Matchup, Opponent, Purpose, Record, Thought, save::Save};
use crate::engine::{
    Chance, Game, Level, Outcome, Side,
    coach::{Hint, LESSONS},
};

/// The source of each new game's colours, starter and seed.
#[derive(Resource, Deref, DerefMut)]
pub struct Draws(pub Chance);

/// Help with the move at hand.
#[derive(Default)]
pub enum Help {
    #[default]
    None,
    /// The player has been told that a hint makes this game practice, and has not answered yet.
    Offered,
    Coming(Thought<Option<Hint>>),
    Given(Hint),
}

/// Exists while a game is open. Removing it stops the bot.
#[derive(Resource)]
pub struct Session {
    pub record: Record,
    pub purpose: Purpose,
    /// How many moves were there to begin with, and cannot be taken back.
    pub given: usize,
    /// The part of a move that the player has chosen so far.
    pub draft: Draft,
    pub help: Help,
    /// Whether the last move let a puzzle's win slip.
    pub refuted: bool,
    /// How often a lesson or a puzzle has been failed and tried again.
    pub misses: u8,
    /// Each move holds the next one back, until the view has shown it and lets go.
    pub held: bool,
}

impl Session {
    pub fn new(record: Record, purpose: Purpose) -> Self {
        let given = if purpose == Purpose::Match { 0 } else { record.game.moves().len() };
        Self {
            record,
            purpose,
            given,
            draft: Draft::Empty,
            help: Help::None,
            refuted: false,
            misses: 0,
            held: true,
        }
    }

    /// Draws the colours and the starter, and saves the new game over the old one.
    pub fn start_match(matchup: Matchup, draws: &mut Draws, save: &mut Save) -> Self {
        save.refresh();
        let record = Record {
            number: save.data().next_number(),
            game: Game::new(matchup.rules),
            opponent: matchup.opponent,
            player: if draws.toss() { Side::First } else { Side::Second },
            starter: if draws.toss() { Colour::Orange } else { Colour::Blue },
            seed: draws.number(),
            practice: false,
        };
        let saved = record.clone();
        save.update(move |data| data.start(saved.clone()));
        Self::new(record, Purpose::Match)
    }

    /// A position to solve, in which the player is to move and plays orange.
    pub fn exercise(game: Game, purpose: Purpose) -> Self {
        let player = game.position().mover();
        let (opponent, starter) = (Opponent::Bot(Level::Perfect), Colour::Orange.of(player));
        Self::new(Record { opponent, player, starter, practice: true, ..Record::of_strangers(game) }, purpose)
    }

    /// Whether a lesson or a puzzle was solved, once that is settled.
    pub fn solved(&self) -> Option<bool> {
        let (made, outcome) =
            (&self.record.game.moves()[self.given..], self.record.game.position().outcome());
        match self.purpose {
            Purpose::Match | Purpose::Practice => None,
            Purpose::Lesson(index) => {
                let lesson = &LESSONS[index];
                (outcome.is_some() || made.len() >= lesson.length)
                    .then(|| made.first().copied() == lesson.answer())
            }
            Purpose::Puzzle(..) if self.refuted => Some(false),
            Purpose::Puzzle(..) => outcome.map(|outcome| outcome == Outcome::Won(self.record.player)),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.record.game.position().outcome().is_some() || self.solved().is_some()
    }

    /// Whether a person may move now.
    pub fn awaits_player(&self) -> bool {
        !self.held
            && !self.is_finished()
            && self.record.bot_for(self.record.game.position().mover()).is_none()
    }

    /// Cancels a half-made move or an open question. Returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        if matches!(self.help, Help::Offered) {
            self.help = Help::None;
            return true;
        }
        std::mem::take(&mut self.draft) != Draft::Empty
    }

    /// The length of the game at the player's last turn, if taking back to it is allowed.
    pub fn last_turn(&self) -> Option<usize> {
        // A finished match has gone into the history.
        let allowed = self.record.practice && !(self.purpose == Purpose::Match && self.is_finished());
        let mut earlier = (self.given..self.record.game.moves().len()).rev();
        earlier.find(|length| allowed && self.record.bot_for(Side::BOTH[length % 2]).is_none())
    }

    /// Replaces the game by another state of itself.
    pub fn jump_to(&mut self, record: Record) {
        let misses = self.misses.saturating_add((self.solved() == Some(false)).into());
        *self = Self { given: self.given, misses, ..Self::new(record, self.purpose) };
    }
}
