//! What the board is asked to show, and how far it has got.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    engine::{Game, Line, Outcome, Slide, Step},
    model::Colour,
};

/// A game to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub game: Game,
    /// The colour that starts.
    pub starter: Colour,
}

#[derive(Resource, Default)]
pub struct Playback {
    /// Set by the screen in every frame. One move more than is shown plays; all else is a jump.
    pub wanted: Option<Subject>,
    /// A slide that the player has chosen but not yet played.
    pub draft: Option<Slide>,
    pub(super) shown: Option<Subject>,
    pub(super) shown_draft: Option<Slide>,
    /// The rest of the last move.
    pub(super) steps: VecDeque<Step>,
    /// A pause before the next step.
    pub(super) rest: Duration,
    pub(super) tweening: bool,
    /// Whether the last move is still being played back.
    pub(super) playing: bool,
    /// Since the last move, or jump, began.
    pub(super) age: Duration,
    /// Since it ended.
    pub(super) stillness: Duration,
    pub(super) final_spin: Option<u8>,
    pub(super) ending: Option<(Outcome, Vec<Line>)>,
}

impl Playback {
    /// The game whose last move has been played back, or is being.
    pub fn shown(&self) -> Option<&Subject> {
        self.shown.as_ref()
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether the last move's slide is being played back, and its piece is still to come.
    pub fn is_sliding(&self) -> bool {
        matches!(self.steps.front(), Some(Step::Placed { .. }))
    }

    pub fn is_moving(&self) -> bool {
        self.playing || self.tweening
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
