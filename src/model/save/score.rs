//! The running score of two players at one device.

use serde::{Deserialize, Serialize};

use super::MAX_COUNT;
use crate::{
    engine::{Outcome, Side},
    model::{Colour, Record},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    pub orange: u32,
    pub blue: u32,
    pub draws: u32,
    pub next_starter: Colour,
}

impl Score {
    pub fn wins(self, colour: Colour) -> u32 {
        if colour == Colour::Orange { self.orange } else { self.blue }
    }

    pub fn games(self) -> u32 {
        self.orange + self.blue + self.draws
    }

    /// The score with a finished game counted. A practice game only changes who starts next.
    pub fn after(self, record: &Record) -> Self {
        Self { next_starter: record.starter.colour_of(Side::Second), ..self.adding(record, 1) }
    }

    /// The score as it stood before `record`, a game that it already counts.
    pub fn before(self, record: &Record) -> Self {
        self.adding(record, -1)
    }

    fn adding(mut self, record: &Record, games: i32) -> Self {
        let count = match record.game.position().outcome() {
            _ if record.practice => return self,
            Some(Outcome::Won(side)) if record.starter.colour_of(side) == Colour::Orange => &mut self.orange,
            Some(Outcome::Won(_)) => &mut self.blue,
            Some(Outcome::Draw) => &mut self.draws,
            None => return self,
        };
        *count = count.saturating_add_signed(games).min(MAX_COUNT);
        self
    }
}
