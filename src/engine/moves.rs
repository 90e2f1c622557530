//! What a player may ask for, and why it may be refused.

use std::fmt;

use super::Cell;

/// The place where a player puts a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Target {
    /// A cell of a 4×4 board, before the spin.
    Cell(Cell),
    /// A Classic column, from 0 on the left. It prints from `1`.
    Column(u8),
}

/// Nudge's option: one of the opponent's pieces goes to the empty cell beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slide {
    /// The cell where the piece stands.
    pub from: Cell,
    /// The cell that it goes to.
    pub to: Cell,
}

/// One turn. It prints in the notation: `b2`, `a1a2b3` or `4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The slide made before placing, if any.
    pub slide: Option<Slide>,
    /// The place where the new piece is put.
    pub target: Target,
}

impl From<Target> for Move {
    fn from(target: Target) -> Self {
        Self { slide: None, target }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Column(column) => write!(f, "{}", u16::from(column) + 1),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Slide { from, to }) = self.slide {
            write!(f, "{from}{to}")?;
        }
        self.target.fmt(f)
    }
}

/// The reason why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// A move after the game has ended.
    #[error("the game is already over")]
    GameOver,
    /// A 4×4 move that names no cell of the board.
    #[error("not a cell from a1 to d4")]
    NotACell,
    /// A Classic move that names no column of the board.
    #[error("not a column from 1 to 7")]
    NotAColumn,
    /// A cell to place on, or to slide to, that holds a piece.
    #[error("{0} is taken")]
    Taken(Cell),
    /// A column without a free cell.
    #[error("the column is full")]
    ColumnFull,
    /// A slide under rules that have none.
    #[error("only Nudge has slides")]
    NoSlides,
    /// A slide from an empty cell, or of the mover's own piece.
    #[error("{0} holds no piece of the opponent's to slide")]
    NothingToSlide(Cell),
    /// A slide that is diagonal, or not one cell long.
    #[error("a slide goes one cell up, down, left or right")]
    SlideTooFar,
    /// A Classic move written as a cell, when the piece lands on this other one.
    #[error("the piece lands on {0}")]
    WrongRow(Cell),
    /// A move that names no cell of the board, in a Classic game written as cells.
    #[error("not a cell from a1 to g6")]
    NotAClassicCell,
    /// A move like [`Self::NotAColumn`], where columns are written from 0.
    #[error("not a column from 0 to 6")]
    NotAZeroBasedColumn,
}
