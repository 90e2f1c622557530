//! What every activity has: a game on the board, and the move that is being made in it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Draft, Refusal, Viewing};
use crate::{
    engine::{Game, Level, Move, Outcome, Position, Target, coach::Warning},
    model::{Colour, Record, Seat},
};

/// Marks the one activity that has the board and gets the input. A page without a board has none.
#[derive(Component)]
pub struct Front;

/// Marks the one activity whose page is shown. It is also in [`Front`], unless a demo has taken its board.
#[derive(Component)]
pub struct OnScreen;

/// Where a table's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    /// Each side moves from its seat, once the last move has been seen.
    BySeat,
    /// The player tries moves for both sides, at any time.
    Free,
    /// A demo plays both sides.
    Scripted,
    /// Nobody moves. The player puts pieces anywhere.
    Editing,
}

/// Who may move at a table right now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Nobody,
    /// The person at this device.
    Player,
    /// The same person, as soon as the board has come to rest.
    PlayerSoon,
    Bot,
    /// A distant friend, whose move comes by link.
    Friend,
    Script,
    Editor,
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

/// The move that the player is putting together.
#[derive(Default)]
pub struct MoveEntry {
    /// The part of the move that is chosen so far.
    pub draft: Draft,
    /// The draft that a cancel goes back to. In a review, that is the best move's slide.
    pub(super) default_draft: Draft,
    /// Why the last tap or drag did nothing.
    pub refusal: Option<Refusal>,
    /// The move that was held back because it loses at once. The player may play it anyway.
    pub warning: Option<Warning>,
    /// The targets that were typed while the last move was still being shown.
    pub(super) typed_ahead: VecDeque<Target>,
}

impl MoveEntry {
    /// Whether the player has begun a move, and can cancel it.
    pub fn can_cancel(&self) -> bool {
        self.draft != Draft::Empty && self.draft != self.default_draft
    }
}

/// A game on the board. Only `play` writes it.
#[derive(Component)]
pub struct Table {
    pub record: Record,
    /// The number of moves that were there to begin with, and cannot be taken back.
    pub start_ply: usize,
    pub turns: Turns,
    pub ending: Option<Ending>,
    /// The number of failed tries that have been taken back.
    pub misses: u8,
    pub viewing: Viewing,
    pub entry: MoveEntry,
}

impl Table {
    pub(super) fn new(record: Record, start_ply: usize, turns: Turns) -> Self {
        let viewing = Viewing::Settling(None);
        Self { record, start_ply, turns, ending: None, misses: 0, viewing, entry: MoveEntry::default() }
    }

    /// A position to solve, in which the player is to move and plays orange.
    pub(super) fn exercise(game: Game) -> Self {
        let player = game.position().mover();
        let start_ply = game.moves().len();
        let record = Record {
            opponent: Seat::bot(Level::Perfect),
            player,
            starter: Colour::Orange.colour_of(player),
            practice: true,
            ..Record::from_moves(game)
        };
        Self::new(record, start_ply, Turns::BySeat)
    }

    pub fn position(&self) -> Position {
        self.record.game.position()
    }

    /// The game for the board to show.
    pub fn shown(&self) -> Game {
        let game = &self.record.game;
        game.truncated(game.moves().len() - self.viewing.moves_hidden())
    }

    /// The moves since [`Self::start_ply`].
    pub fn new_moves(&self) -> &[Move] {
        &self.record.game.moves()[self.start_ply..]
    }

    /// Who may move right now. Taps, keys, hints, the bot and demos all go by this.
    pub fn mover(&self) -> Mover {
        if self.ending.is_some() || self.position().outcome().is_some() {
            return Mover::Nobody;
        }
        match (self.turns, self.viewing, self.record.seat_to_move()) {
            (_, Viewing::BeforeLastMove | Viewing::Behind(_), _) => Mover::Nobody,
            (Turns::Editing, ..) => Mover::Editor,
            (Turns::Free, ..) => Mover::Player,
            (Turns::BySeat, Viewing::Settling(_), Seat::Local) => Mover::PlayerSoon,
            (_, Viewing::Settling(_), _) => Mover::Nobody,
            (Turns::Scripted, ..) => Mover::Script,
            (Turns::BySeat, _, Seat::Local) => Mover::Player,
            (Turns::BySeat, _, Seat::Bot(_)) => Mover::Bot,
            (Turns::BySeat, _, Seat::Distant) => Mover::Friend,
        }
    }

    /// Whether the player may look ahead: the rules spin the board, and the table is waiting for a person.
    pub fn can_look_ahead(&self) -> bool {
        let waits_for_a_person = matches!(self.mover(), Mover::Player | Mover::Friend | Mover::Editor);
        waits_for_a_person && self.position().rules().grid().spins()
    }

    /// The game at the player's last turn, if taking back to it is allowed.
    pub fn last_turn(&self) -> Option<Game> {
        // A game with a number is in the save, and goes into its history when it ends.
        let is_in_history = self.record.id.number > 0 && self.ending.is_some();
        if !self.record.practice || is_in_history {
            return None;
        }
        let lengths = (self.start_ply..self.record.game.moves().len()).rev();
        let mut earlier = lengths.map(|length| self.record.game.truncated(length));
        earlier.find(|game| self.record.seat(game.position().mover()) == Seat::Local)
    }

    /// Jumps to an earlier or later point of the game. Leaving a failed attempt counts as a miss.
    pub(super) fn jump_to(&mut self, game: Game) {
        if self.ending == Some(Ending::Failed) {
            self.misses = self.misses.saturating_add(1);
        }
        self.record.game = game;
        self.ending = None;
        self.viewing = Viewing::Settling(None);
        self.entry = MoveEntry::default();
    }

    /// Ends the activity, and drops a move or a look ahead that was under way.
    pub(super) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.entry.draft = Draft::Empty;
        if let Viewing::Ahead(..) = self.viewing {
            self.viewing = Viewing::Now(None);
        }
    }

    /// The game's result, if the game is over but the activity has not been ended yet.
    pub(super) fn new_outcome(&self) -> Option<Outcome> {
        if self.ending.is_some() { None } else { self.position().outcome() }
    }
}
