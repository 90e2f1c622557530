//! What the board is asked to show, and how far it has got.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    engine::{Game, Line, Outcome, Side, Slide, Step},
    model::Colour,
};

/// A game to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownGame {
    pub game: Game,
    /// The colour that starts.
    pub starter: Colour,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tempo {
    #[default]
    Normal,
    Fast,
    /// No travel: pieces change places, and pauses tell the steps apart.
    Reduced,
}

/// What the board is asked to show.
#[derive(Resource, Default, PartialEq)]
pub struct BoardCue {
    /// The game to show. If it has one move more than is on the board, that move is played. Otherwise the
    /// board jumps to it.
    pub game: Option<ShownGame>,
    /// A slide that the player has chosen but not yet played.
    pub slide: Option<Slide>,
    /// Whether a cell is held down, so that the pieces are to show where the spin would leave them.
    pub peek: bool,
    /// The spins by which the board is to stand ahead of the game.
    pub ahead: u8,
    /// Whether another move will be cued without any input.
    pub more_to_come: bool,
    /// Whether the pieces that the game begins with are seen to be dealt, if it has no move yet.
    pub deal: bool,
    pub tempo: Tempo,
    /// The viewer's side, or `None` if both sides play at this device.
    pub own_side: Option<Side>,
}

/// How far the board has got with its cue. It changes from step to step of a move, and not in between.
#[derive(Resource, Default)]
pub struct Playback {
    pub(super) shown: Option<ShownGame>,
    pub(super) shown_draft: Option<Slide>,
    pub(super) peeking: bool,
    /// How many spins ahead of the game the rings are, or are turning to.
    pub(super) ahead: u8,
    /// The steps of the last move that have yet to be played.
    pub(super) steps: VecDeque<Step>,
    /// Whether the last move is still being played back.
    pub(super) playing: bool,
    pub(super) final_spin: Option<u8>,
    pub(super) ending: Option<(Outcome, Vec<Line>)>,
}

/// The playback's timers, which change in every frame.
#[derive(Resource, Default)]
pub struct PlaybackClock {
    /// How long a cell has been held down for a peek.
    pub(super) held_for: Duration,
    /// The step under way, and the time until it is to be heard.
    pub(super) unheard: Option<(Step, Duration)>,
    /// What is left of the pause before the next step.
    pub(super) rest: Duration,
    pub(super) age: Duration,
    pub(super) stillness: Duration,
    pub(super) tweening: bool,
    pub(super) is_about_to_move: bool,
}

impl PlaybackClock {
    /// Whether a tween is running, or one will begin without any input.
    pub fn is_moving(&self) -> bool {
        self.tweening || self.is_about_to_move
    }

    /// The time since the last move, jump or look ahead began.
    pub fn age(&self) -> Duration {
        self.age
    }

    /// The time since the last move finished playing, or since the last jump or look ahead began.
    pub fn stillness(&self) -> Duration {
        self.stillness
    }
}

impl Playback {
    /// The game on the board. Its last move may still be playing.
    pub fn shown(&self) -> Option<&ShownGame> {
        self.shown.as_ref()
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether the last move's slide is being played back, and its piece is still to come.
    pub fn is_sliding(&self) -> bool {
        matches!(self.steps.front(), Some(Step::Placed { .. }))
    }

    /// Whether a held cell has turned the pieces one spin ahead of the game, or is turning them.
    pub fn is_peeking(&self) -> bool {
        self.peeking
    }

    /// The final spin under way, or the one that ended the game.
    pub fn final_spin(&self) -> Option<u8> {
        self.final_spin
    }

    /// The result and its lines, once the playback has come to them.
    pub fn ending(&self) -> Option<(Outcome, &[Line])> {
        self.ending.as_ref().map(|(outcome, lines)| (*outcome, &lines[..]))
    }
}
