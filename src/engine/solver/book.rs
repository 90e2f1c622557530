//! The verdicts of all Classic positions of up to 8 pieces.
//!
//! The file has a byte for each position of 0, 2, 4, 6 and 8 pieces, and no keys: a position's place follows from
//! its number of pieces, its column heights and its colours. 64 is a draw, a win or a loss is that many moves above
//! or below 64, and 0 is a position that is finished, cannot arise or is not solved yet.

use std::sync::LazyLock;

use super::verdict_at_end;
use crate::engine::{Cell, Position, Rules, Side, Verdict, rules::classic::COLUMNS};

/// A book's bytes, which may be only partly filled in.
#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [u8]);

const DRAW: u8 = 64;

/// The positions of one even number of pieces.
struct Chapter {
    /// Column heights, each as that many ones, with a zero between columns. Of a shape and its
    /// mirror image only the smaller is listed.
    shapes: Vec<u16>,
    /// Each way to give half of the pieces, in the shape's order, to the first player.
    colourings: Vec<u16>,
}

static CHAPTERS: LazyLock<Vec<Chapter>> =
    LazyLock::new(|| (0..=u32::from(Book::PIECES)).step_by(2).map(Chapter::new).collect());

impl Chapter {
    fn new(pieces: u32) -> Self {
        let words = |bits: u32, ones| (0..1u16 << bits).filter(move |word| word.count_ones() == ones);
        let length = pieces + u32::from(COLUMNS) - 1;
        Self {
            shapes: words(length, pieces)
                .filter(|shape| *shape <= shape.reverse_bits() >> (16 - length))
                .collect(),
            colourings: words(pieces, pieces / 2).collect(),
        }
    }

    fn size(&self) -> usize {
        self.shapes.len() * self.colourings.len()
    }
}

impl Book<'_> {
    /// The most pieces that a position in the book has.
    pub const PIECES: u8 = 8;

    pub(super) const EMBEDDED: Book<'static> = Book(include_bytes!("../../../assets/classic.book"));

    /// The number of bytes in a book.
    pub fn size() -> usize {
        CHAPTERS.iter().map(Chapter::size).sum()
    }

    /// The index of a Classic position, if it has an even number of pieces and not too many.
    pub fn place(position: Position) -> Option<usize> {
        let played = position.played();
        if !played.is_multiple_of(2) {
            return None;
        }
        let (before, rest) = CHAPTERS.split_at_checked((played / 2).into())?;
        let chapter = rest.first()?;
        let (shape, colouring) = read(position, 0..COLUMNS).min(read(position, (0..COLUMNS).rev()));
        let within = chapter.shapes.binary_search(&shape).ok()? * chapter.colourings.len()
            + chapter.colourings.binary_search(&colouring).ok()?;
        Some(before.iter().map(Chapter::size).sum::<usize>() + within)
    }

    /// The byte that a verdict is kept as. It is never 0.
    pub fn byte(verdict: Verdict) -> u8 {
        match verdict {
            Verdict::Win(moves) => DRAW + moves,
            Verdict::Draw => DRAW,
            Verdict::Loss(moves) => DRAW - moves,
        }
    }

    /// The verdict of an unfinished Classic position, if the book has it.
    pub fn verdict(self, position: Position) -> Option<Verdict> {
        match position.played() {
            played if played > Self::PIECES => None,
            played if played % 2 == 1 => self.verdict_from_moves(position),
            _ => match *self.0.get(Self::place(position)?)? {
                0 => None,
                DRAW => Some(Verdict::Draw),
                byte @ ..DRAW => Some(Verdict::Loss(DRAW - byte)),
                byte => Some(Verdict::Win(byte - DRAW)),
            },
        }
    }

    /// The same verdict, worked out from the positions after it.
    pub fn verdict_from_moves(self, position: Position) -> Option<Verdict> {
        position.moves().into_iter().try_fold(Verdict::Loss(0), |best, mv| {
            let after = position.play(mv);
            Some(best.max(verdict_at_end(after).or_else(|| self.verdict(after))?.one_move_earlier()))
        })
    }
}

/// The shape and the colouring, with the columns taken in that order and each from the bottom.
fn read(position: Position, columns: impl Iterator<Item = u8>) -> (u16, u16) {
    let (grid, board) = (Rules::Classic.grid(), position.board);
    let (mut shape, mut colouring) = (0, 0);
    for column in columns {
        shape <<= 1;
        let cells = (0..grid.rows).map(|row| grid.bit(Cell::new(column, row)));
        for cell in cells.take_while(|cell| cell & board.occupied() != 0) {
            shape = shape << 1 | 1;
            colouring = colouring << 1 | u16::from(cell & board.of(Side::First) != 0);
        }
    }
    (shape, colouring)
}
