//! A board being set up.

use bevy::prelude::*;

use super::Intent;
use crate::{
    engine::Position,
    model::{Colour, Setup},
};

/// Exists while "Set up" is open. It never touches the save.
#[derive(Resource)]
pub struct Editor {
    pub setup: Setup,
    /// What a tap puts down. `None` takes a piece off.
    pub brush: Option<Colour>,
}

impl Editor {
    pub(super) fn new(setup: Setup) -> Self {
        Self { setup, brush: Some(Colour::Orange) }
    }

    pub(super) fn apply(&mut self, intent: Intent) {
        match intent {
            Intent::Tap(target) => self.setup = self.setup.painted(target, self.brush),
            Intent::ChooseBrush(brush) => self.brush = brush,
            Intent::ChooseMover(mover) => self.setup.mover = mover,
            Intent::Restart => {
                *self = Self::new(Setup::of(Position::start(self.setup.rules()), Colour::Orange))
            }
            _ => {}
        }
    }
}
