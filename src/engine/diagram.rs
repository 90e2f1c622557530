//! Pieces put on a board at will, and whether a game could go on from them.

use std::fmt;

use super::{Cell, Outcome, Position, Rules, Side, bits::Board, text::quotable};

/// The reason why a board cannot be read, or cannot come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadBoard {
    /// A wrong number of rows. It holds the right one.
    #[error("it needs {0} rows, with colons between them")]
    Rows(u8),
    /// A row with too many cells, or too few.
    #[error("row {row} from the top needs {cells} cells")]
    RowLength {
        /// The row, counted from 1 as written.
        row: u8,
        /// The number of cells that a row must have.
        cells: u8,
    },
    /// A character that is no piece and no number of empty cells.
    #[error("'{}' is not x, o or a number of empty cells", quotable(*.0))]
    Character(char),
    /// Counts of pieces that taking turns cannot give.
    #[error("x has {first} and o has {second}: x starts, so it has as many pieces or one more")]
    Counts {
        /// The first player's pieces.
        first: u8,
        /// The second player's pieces.
        second: u8,
    },
    /// A Classic piece with an empty cell under it.
    #[error("the piece on {0} has nothing under it")]
    Floating(Cell),
    /// A Classic board on which the side to move has a line.
    #[error("a piece was played after the game was won")]
    PlayedOn,
}

/// Any pieces on a board. It prints as rows from the top, such as `o3:1x1x:1x2:2o1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    pub rules: Rules,
    board: Board,
}

impl From<Position> for Diagram {
    fn from(position: Position) -> Self {
        Self { rules: position.rules(), board: position.board }
    }
}

impl Diagram {
    /// Reads a diagram from lower-case text.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, BadBoard> {
        let (grid, mut diagram) = (rules.grid(), Self::from(Position::start(rules)));
        if text.split(':').count() != usize::from(grid.rows) {
            return Err(BadBoard::Rows(grid.rows));
        }
        for (row, text) in (0..grid.rows).rev().zip(text.split(':')) {
            let mut owners = Vec::new();
            for character in text.chars() {
                match character {
                    'x' => owners.push(Some(Side::First)),
                    'o' => owners.push(Some(Side::Second)),
                    '1'..='9' => owners.extend(('1'..=character).map(|_| None)),
                    _ => return Err(BadBoard::Character(character)),
                }
            }
            if owners.len() != usize::from(grid.columns) {
                return Err(BadBoard::RowLength { row: grid.rows - row, cells: grid.columns });
            }
            (0..).zip(owners).for_each(|(column, owner)| diagram.set(Cell::new(column, row), owner));
        }
        Ok(diagram)
    }

    pub fn owner(self, cell: Cell) -> Option<Side> {
        self.rules.grid().owner(self.board, cell)
    }

    /// The pieces, in reading order.
    pub fn pieces(self) -> impl Iterator<Item = (Cell, Side)> {
        self.rules.grid().pieces(self.board)
    }

    pub fn count(self, side: Side) -> u8 {
        self.board.of(side).count_ones() as u8
    }

    pub fn set(&mut self, cell: Cell, owner: Option<Side>) {
        for side in self.owner(cell).into_iter().chain(owner) {
            self.board.toggle(side, self.rules.grid().bit(cell));
        }
    }

    /// The diagram with each piece given to the other side.
    pub fn swapped(self) -> Self {
        Self { board: Board([Side::Second, Side::First].map(|side| self.board.of(side))), ..self }
    }

    /// The position with these pieces, taken as after a spin: with a line or a full board, the game is over.
    pub fn position(self) -> Result<Position, BadBoard> {
        let (grid, [first, second]) = (self.rules.grid(), Side::BOTH.map(|side| self.count(side)));
        let floats = |cell: &Cell| cell.row > 0 && self.owner(Cell::new(cell.column, cell.row - 1)).is_none();
        if grid.by_column
            && let Some(cell) = self.pieces().map(|(cell, _)| cell).find(floats)
        {
            return Err(BadBoard::Floating(cell));
        }
        if !(second..=second + 1).contains(&first) {
            return Err(BadBoard::Counts { first, second });
        }
        let lines = grid.lines_on(self.board);
        let has_line = |side| lines.iter().any(|line| line.side == side);
        if self.rules.abilities().wins_by_own_move && has_line(self.board.mover()) {
            return Err(BadBoard::PlayedOn);
        }
        let outcome = match Side::BOTH.map(has_line) {
            [true, true] => Some(Outcome::Draw),
            [true, false] => Some(Outcome::Won(Side::First)),
            [false, true] => Some(Outcome::Won(Side::Second)),
            [false, false] => (first + second == self.rules.longest_game()).then_some(Outcome::Draw),
        };
        Ok(Position::new(self.rules, self.board, outcome))
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.rules.grid();
        let row = |row| {
            let owners: Vec<_> = (0..grid.columns).map(|column| self.owner(Cell::new(column, row))).collect();
            let run = |run: &[Option<Side>]| match run[0] {
                Some(Side::First) => "x".repeat(run.len()),
                Some(Side::Second) => "o".repeat(run.len()),
                None => run.len().to_string(),
            };
            owners.chunk_by(Option::eq).map(run).collect::<String>()
        };
        f.write_str(&Vec::from_iter((0..grid.rows).rev().map(row)).join(":"))
    }
}
