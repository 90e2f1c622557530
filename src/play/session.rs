//! The game being played now.

use bevy::prelude::*;

use super::{Draft, Earned, Ending, EngineTask, Refusal};
use crate::{
    engine::{
        Game, Move, Verdict,
        coach::{Hint, Moment},
    },
    model::{PuzzleName, Record, Route, Seat, save::StaleLink},
};

/// Why a game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A game in the save. Every other mode leaves those alone.
    Match,
    /// Begun from a review.
    Practice,
    /// By its place in `LESSONS`.
    Lesson(usize),
    /// With the number of moves that it takes.
    Puzzle(PuzzleName, u8),
    /// One move of a finished game, to be found.
    Moment,
}

/// Help with the move at hand.
#[derive(Default)]
pub enum HintState {
    #[default]
    None,
    /// The player has been told what a hint costs, and has not answered yet.
    Offered,
    Coming(EngineTask<Option<Hint>>),
    Given(Hint),
}

/// What a friend's link has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Its last move is held back until the board before it has been shown.
    Replaying,
    Stale(StaleLink),
}

/// Exists while a game is open. Removing it stops the bot. Only `play` writes it.
#[derive(Resource)]
pub struct Session {
    pub record: Record,
    pub mode: Mode,
    /// How many moves were there to begin with, and cannot be taken back.
    pub given: usize,
    /// The part of a move that the player has chosen so far.
    pub draft: Draft,
    /// Why the last tap or drag did nothing.
    pub refusal: Option<Refusal>,
    pub hint: HintState,
    pub ending: Option<Ending>,
    pub earned: Option<Earned>,
    /// Whether a finished match holds a missed win to learn from.
    pub has_missed_win: bool,
    /// In [`Mode::Moment`]: the whole game, and what is asked about it.
    pub moment: Option<(Record, Box<Moment>)>,
    /// What the move that failed a puzzle brings.
    pub slip: Option<Verdict>,
    /// Whether the last move was made in another tab.
    pub moved_elsewhere: bool,
    /// Until the next move.
    pub arrival: Option<Arrival>,
    /// How often a lesson or a puzzle has been failed and tried again.
    pub misses: u8,
    /// Whether a hint has been taken in any of those tries.
    pub was_helped: bool,
    /// Whether a puzzle has been taken a longer way than it needs.
    pub is_slow: bool,
    /// Each move holds the next one back, until the view has shown it.
    pub held: bool,
}

impl Session {
    pub(super) fn new(record: Record, mode: Mode, given: usize) -> Self {
        Self {
            record,
            mode,
            given,
            draft: default(),
            refusal: None,
            moved_elsewhere: false,
            arrival: None,
            hint: default(),
            ending: None,
            earned: None,
            has_missed_win: false,
            moment: None,
            slip: None,
            misses: 0,
            was_helped: false,
            is_slow: false,
            held: true,
        }
    }

    pub fn route(&self) -> Route {
        match self.mode {
            Mode::Match => Route::Game(self.record.id.number),
            Mode::Practice => Route::Practice(self.record.unsaved(), self.given),
            Mode::Lesson(index) => Route::Lesson(index),
            Mode::Puzzle(name, _) => Route::Puzzle(name),
            Mode::Moment => {
                Route::Moment(self.moment.as_ref().map_or(&self.record, |(whole, _)| whole).clone())
            }
        }
    }

    pub fn is_with_friend(&self) -> bool {
        self.mode == Mode::Match && self.record.opponent == Seat::Distant
    }

    pub fn is_replaying(&self) -> bool {
        self.arrival == Some(Arrival::Replaying)
    }

    /// The game for the board to show.
    pub fn shown(&self) -> Game {
        self.record.game.truncated(self.record.game.moves().len() - usize::from(self.is_replaying()))
    }

    /// The moves since it was opened or set.
    pub fn made(&self) -> &[Move] {
        &self.record.game.moves()[self.given..]
    }

    pub fn is_unfinished_match(&self) -> bool {
        self.mode == Mode::Match && self.ending.is_none()
    }

    /// Whether the person at this device may move now.
    pub fn awaits_player(&self) -> bool {
        !self.held && self.ending.is_none() && self.record.seat_to_move() == Seat::Local
    }

    /// Whether there is a half-made move or an open question.
    pub fn can_cancel(&self) -> bool {
        self.draft != Draft::Empty || matches!(self.hint, HintState::Offered)
    }

    /// The game at the player's last turn, if taking back to it is allowed.
    pub fn last_turn(&self) -> Option<Game> {
        // A finished match has gone into the history.
        let allowed = self.record.practice && !(self.mode == Mode::Match && self.ending.is_some());
        let lengths = (self.given..self.record.game.moves().len()).rev().filter(|_| allowed);
        let mut earlier = lengths.map(|length| self.record.game.truncated(length));
        earlier.find(|game| self.record.seat(game.position().mover()) == Seat::Local)
    }

    /// Replaces the game by another state of itself.
    pub(super) fn jump_to(&mut self, record: Record) {
        let misses = self.misses.saturating_add((self.ending == Some(Ending::Failed)).into());
        let (was_helped, moment) = (self.was_helped, self.moment.take());
        *self = Self { misses, was_helped, moment, ..Self::new(record, self.mode, self.given) };
    }
}
