//! A board that the player is putting pieces on. It need not be a legal position yet.

use super::{Colour, Record};
use crate::engine::{BadBoard, Cell, Diagram, Game, Position, Rules, Side, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The board, with the orange pieces as the first player's, whoever started.
    pub(super) diagram: Diagram,
    /// The colour to move if both have the same number of pieces.
    pub mover: Colour,
}

fn side_of(colour: Colour) -> Side {
    if colour == Colour::Orange { Side::First } else { Side::Second }
}

impl Setup {
    pub fn of(position: Position, starter: Colour) -> Self {
        let diagram = Diagram::from(position);
        let diagram = if starter == Colour::Orange { diagram } else { diagram.swapped() };
        Self { diagram, mover: starter }
    }

    pub fn rules(self) -> Rules {
        self.diagram.rules
    }

    /// The pieces, with [`Colour::Orange`] as the first side.
    pub fn pieces(self) -> Vec<(Cell, Side)> {
        self.diagram.pieces().collect()
    }

    pub fn count(self, colour: Colour) -> u8 {
        self.diagram.count(side_of(colour))
    }

    pub fn has_equal_counts(self) -> bool {
        self.count(Colour::Orange) == self.count(Colour::Blue)
    }

    /// The set-up after a tap on `target`: `Some` puts a piece of that colour there, and `None` removes the
    /// piece (in a column, the top one). A cell that already has that colour is emptied.
    pub fn painted(mut self, target: Target, colour: Option<Colour>) -> Self {
        let side = colour.map(side_of);
        match target {
            Target::Cell(cell) if self.diagram.owner(cell) == side => self.diagram.set(cell, None),
            Target::Cell(cell) => self.diagram.set(cell, side),
            Target::Column(column) => {
                let mut cells = (0..self.rules().grid().rows).map(|row| Cell::new(column, row));
                let is_empty = |cell: &Cell| self.diagram.owner(*cell).is_none();
                let cell =
                    if side.is_some() { cells.find(is_empty) } else { cells.rfind(|cell| !is_empty(cell)) };
                cell.into_iter().for_each(|cell| self.diagram.set(cell, side));
            }
        }
        self
    }

    /// The game that begins here. It may be over already.
    pub fn record(self) -> Result<Record, BadBoard> {
        let most = Colour::BOTH.into_iter().max_by_key(|&colour| (self.count(colour), colour == self.mover));
        let starter = most.unwrap_or(self.mover);
        let diagram = if starter == Colour::Orange { self.diagram } else { self.diagram.swapped() };
        Ok(Record { starter, ..Record::from_moves(Game::starting_at(diagram.position()?)) })
    }
}
