//! What every activity has: a game on the board, and the move that is being made in it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Draft, Refusal};
use crate::{
    engine::{Cell, Game, Level, Move, Outcome, Position, Target},
    model::{Colour, Record, Seat},
};

/// The mark of the one activity that has the board and gets the input. A page without a board has none.
#[derive(Component)]
pub struct Front;

/// Which moves the person at this device may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    /// Those of the local seats, each once the last has been seen.
    BySeat,
    /// Any, at any time.
    Free,
    /// None.
    Closed,
}

/// How an activity has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A game has come to its end.
    Over(Outcome),
    /// Another tab has given the game up.
    GivenUp,
    /// Another tab has restored a backup that lacks the game.
    Replaced,
    Solved,
    Failed,
}

impl Ending {
    pub(super) fn solved_if(is_right: bool) -> Self {
        if is_right { Self::Solved } else { Self::Failed }
    }
}

/// The most spins that the player can look ahead.
pub const FURTHEST_LOOK: u8 = 3;

/// A cell that the player has marked while looking ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    /// Where it is now.
    pub cell: Cell,
    /// How far ahead it was marked.
    pub spins: u8,
}

/// A game on the board. Only `play` writes it.
#[derive(Component)]
pub struct Table {
    pub record: Record,
    /// The number of moves that were there to begin with, and cannot be taken back.
    pub start_ply: usize,
    pub turns: Turns,
    /// The part of a move that the player has chosen so far.
    pub draft: Draft,
    /// The draft that a cancel goes back to: in a review, the slide that was played.
    pub(super) default_draft: Draft,
    /// Why the last tap or drag did nothing.
    pub refusal: Option<Refusal>,
    /// Whether the last move holds the next one back, as it does until the view has shown it.
    pub awaiting_animation: bool,
    /// Whether the last move is kept off the board, until the position before it has been shown.
    pub hides_last_move: bool,
    /// The spins by which the board is turned ahead of the game. Meanwhile a tap plays nothing.
    pub ahead: u8,
    pub pin: Option<Pin>,
    /// The number of last moves that are off the board while the player steps through the game.
    pub behind: usize,
    /// What was typed while the last move was still on its way.
    pub(super) typed_ahead: VecDeque<Target>,
    pub ending: Option<Ending>,
    /// The number of failed tries that have been taken back.
    pub misses: u8,
}

impl Table {
    pub(super) fn new(record: Record, start_ply: usize, turns: Turns) -> Self {
        Self {
            record,
            start_ply,
            turns,
            draft: Draft::Empty,
            default_draft: Draft::Empty,
            refusal: None,
            awaiting_animation: true,
            hides_last_move: false,
            ahead: 0,
            pin: None,
            behind: 0,
            typed_ahead: VecDeque::new(),
            ending: None,
            misses: 0,
        }
    }

    /// A position to solve, in which the player is to move and plays orange.
    pub(super) fn exercise(game: Game) -> Self {
        let (player, start_ply) = (game.position().mover(), game.moves().len());
        let (opponent, starter) = (Seat::bot(Level::Perfect), Colour::Orange.colour_of(player));
        let record = Record { opponent, player, starter, practice: true, ..Record::from_moves(game) };
        Self::new(record, start_ply, Turns::BySeat)
    }

    pub fn position(&self) -> Position {
        self.record.game.position()
    }

    /// The game for the board to show.
    pub fn shown(&self) -> Game {
        self.record
            .game
            .truncated(self.record.game.moves().len() - self.behind.max(self.hides_last_move.into()))
    }

    /// The moves since [`Self::start_ply`].
    pub fn new_moves(&self) -> &[Move] {
        &self.record.game.moves()[self.start_ply..]
    }

    /// Whether a move may enter the game now, whoever makes it.
    pub(super) fn takes_a_move(&self) -> bool {
        let is_on = self.ending.is_none() && self.position().outcome().is_none();
        is_on && (self.turns == Turns::Free || !self.awaiting_animation)
    }

    /// Whether the person at this device may move now.
    pub fn awaits_player(&self) -> bool {
        self.takes_a_move() && self.is_players_move()
    }

    /// Whether the next move is for the person at this device, now or once the last has been shown.
    pub(super) fn is_players_move(&self) -> bool {
        match self.turns {
            Turns::BySeat => {
                self.record.seat_to_move() == Seat::Local && !self.hides_last_move && self.behind == 0
            }
            turns => turns == Turns::Free,
        }
    }

    /// Whether the board can be turned ahead: it spins, and waits for a person.
    pub fn can_look_ahead(&self) -> bool {
        let is_at_rest = self.turns == Turns::Closed || self.takes_a_move() && self.behind == 0;
        let is_bots_turn = self.turns == Turns::BySeat && matches!(self.record.seat_to_move(), Seat::Bot(_));
        self.position().rules().grid().spins() && is_at_rest && !is_bots_turn
    }

    /// Whether the player has begun a move, and can cancel it.
    pub fn has_draft(&self) -> bool {
        ![Draft::Empty, self.default_draft].contains(&self.draft)
    }

    /// The game at the player's last turn, if taking back to it is allowed.
    pub fn last_turn(&self) -> Option<Game> {
        // A game with a number is in the save, and once finished has gone into its history.
        let allowed = self.record.practice && !(self.record.id.number > 0 && self.ending.is_some());
        let lengths = (self.start_ply..self.record.game.moves().len()).rev().filter(|_| allowed);
        let mut earlier = lengths.map(|length| self.record.game.truncated(length));
        earlier.find(|game| self.record.seat(game.position().mover()) == Seat::Local)
    }

    /// Replaces the game by another stage of itself.
    pub(super) fn jump_to(&mut self, game: Game) {
        let misses = self.misses.saturating_add((self.ending == Some(Ending::Failed)).into());
        *self = Self { misses, ..Self::new(Record { game, ..self.record }, self.start_ply, self.turns) };
    }

    /// Ends it, unless it has ended already. Returns the ending if that is new.
    pub(super) fn end(&mut self, ending: Option<Ending>) -> Option<Ending> {
        self.ending = Some(ending.filter(|_| self.ending.is_none())?);
        (self.draft, self.ahead) = (Draft::Empty, 0);
        self.ending
    }
}
