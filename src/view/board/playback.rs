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

/// What the board is handed in every frame.
#[derive(Resource, Default)]
pub struct BoardCue {
    /// The game to show. One move more than is shown plays; all else is a jump.
    pub game: Option<ShownGame>,
    /// A slide that the player has chosen but not yet played.
    pub slide: Option<Slide>,
    /// Whether a cell is held down, so that the pieces are to show where the spin would leave them.
    pub peek: bool,
    /// The spins by which the board is to stand ahead of the game.
    pub ahead: u8,
    /// Whether another move will be cued without any input.
    pub more_to_come: bool,
    pub tempo: Tempo,
    /// The side of the person who is looking, if only one is theirs.
    pub own_side: Option<Side>,
}

/// How far the board has got with its cue.
#[derive(Resource, Default)]
pub struct Playback {
    pub(super) shown: Option<ShownGame>,
    pub(super) shown_draft: Option<Slide>,
    /// The time for which a peek has been wanted.
    pub(super) held_for: Duration,
    pub(super) peeking: bool,
    /// The spins by which the rings stand, or are on their way to stand, ahead of the game.
    pub(super) ahead: u8,
    pub(super) is_about_to_move: bool,
    /// The rest of the last move.
    pub(super) steps: VecDeque<Step>,
    /// The step under way, and the time until it is to be heard.
    pub(super) unheard: Option<(Step, Duration)>,
    /// A pause before the next step.
    pub(super) rest: Duration,
    pub(super) tweening: bool,
    /// Whether the last move is still being played back.
    pub(super) playing: bool,
    /// Whether a step of it began in this frame.
    pub(super) has_stepped: bool,
    /// The time since the last move, jump or look ahead began.
    pub(super) age: Duration,
    /// The time since it ended.
    pub(super) stillness: Duration,
    pub(super) final_spin: Option<u8>,
    pub(super) ending: Option<(Outcome, Vec<Line>)>,
}

impl Playback {
    /// The game whose last move has been played back, or is being.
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

    /// Whether the pieces stand, or are on their way to, one spin ahead of the game.
    pub fn is_peeking(&self) -> bool {
        self.peeking
    }

    /// Whether the last move is being played back, and is at the step that it was at a frame ago.
    pub fn is_gliding(&self) -> bool {
        self.playing && !self.has_stepped
    }

    /// Whether something moves, or is about to.
    pub fn is_moving(&self) -> bool {
        self.playing || self.tweening || self.is_about_to_move
    }

    pub fn age(&self) -> Duration {
        self.age
    }

    pub fn stillness(&self) -> Duration {
        self.stillness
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
