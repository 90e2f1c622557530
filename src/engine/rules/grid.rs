//! The shape of a board: its cells, its lines and what a player points at.

use crate::engine::{Cell, Line, Side, Target, bits::Board};

/// A board's geometry, and how its cells map to bits.
pub(crate) struct Grid {
    pub columns: u8,
    pub rows: u8,
    /// Whether a move names a column rather than a cell.
    pub by_column: bool,
    pub(super) bit_of: fn(Cell) -> u64,
    /// One spin of a set of cells, on boards that spin.
    pub(super) spin: Option<fn(u64) -> u64>,
    pub(in crate::engine) centre: u64,
    pub(super) lines: Vec<(u64, [Cell; 4])>,
}

impl Grid {
    /// Fills in every straight run of four.
    pub(super) fn with_lines(mut self) -> Self {
        for start in self.cells() {
            for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let cells = [0, 1, 2, 3].map(|step: i8| {
                    let column = start.column.wrapping_add_signed(step * right);
                    Cell::new(column, start.row.wrapping_add_signed(step * up))
                });
                if cells.iter().all(|&cell| self.holds(cell)) {
                    self.lines.push((cells.into_iter().map(self.bit_of).sum(), cells));
                }
            }
        }
        self
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).rev().flat_map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
    }

    pub(in crate::engine) fn owner(&self, board: Board, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| board.of(side) & self.bit(cell) != 0)
    }

    /// The pieces on a board, in reading order.
    pub(in crate::engine) fn pieces(&self, board: Board) -> impl Iterator<Item = (Cell, Side)> {
        self.cells().filter_map(move |cell| Some((cell, self.owner(board, cell)?)))
    }

    /// Everything that a move can name, in reading order.
    pub fn targets(&self) -> Vec<Target> {
        if self.by_column {
            (0..self.columns).map(Target::Column).collect()
        } else {
            self.cells().map(Target::Cell).collect()
        }
    }

    pub fn holds(&self, cell: Cell) -> bool {
        cell.column < self.columns && cell.row < self.rows
    }

    pub fn spins(&self) -> bool {
        self.spin.is_some()
    }

    /// The cell to which a spin takes a piece from `cell`. On a still board it stays.
    pub fn after_spin(&self, cell: Cell) -> Cell {
        let Some(spin) = self.spin else { return cell };
        let bit = spin(self.bit(cell));
        self.cells().find(|&next| self.bit(next) == bit).unwrap_or(cell)
    }

    /// The cell to which that many spins take a piece from `cell`.
    pub fn after_spins(&self, cell: Cell, spins: u8) -> Cell {
        (0..spins).fold(cell, |cell, _| self.after_spin(cell))
    }

    /// The cell from which that many spins take a piece to `cell`.
    pub fn source(&self, cell: Cell, spins: u8) -> Cell {
        self.after_spins(cell, 12 - spins % 12)
    }

    /// The cells where pieces must be now for that many spins to take them to `cells`.
    pub(in crate::engine) fn before_spins(&self, cells: u64, spins: u8) -> u64 {
        // Twelve spins bring both rings home.
        self.spin.map_or(cells, |spin| (spins % 12..12).fold(cells, |cells, _| spin(cells)))
    }

    pub fn is_central(&self, target: Target) -> bool {
        let cell = match target {
            Target::Cell(cell) => cell,
            Target::Column(column) => Cell::new(column, 0),
        };
        self.bit(cell) & self.centre != 0
    }

    pub(in crate::engine) fn bit(&self, cell: Cell) -> u64 {
        (self.bit_of)(cell)
    }

    /// Every run of four cells.
    pub(in crate::engine) fn lines(&self) -> impl Iterator<Item = [Cell; 4]> {
        self.lines.iter().map(|&(_, cells)| cells)
    }

    pub(in crate::engine) fn line_masks(&self) -> impl Iterator<Item = u64> {
        self.lines.iter().map(|&(mask, _)| mask)
    }

    pub(in crate::engine) fn lines_on(&self, board: Board) -> Vec<Line> {
        let of_side = |side| {
            let filled = self.lines.iter().filter(move |&&(mask, _)| board.of(side) & mask == mask);
            filled.map(move |&(_, cells)| Line { side, cells })
        };
        Side::BOTH.into_iter().flat_map(of_side).collect()
    }
}
