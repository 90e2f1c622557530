//! A Classic position as the search sees it, and what can be told about it without searching.

use crate::engine::{
    bits::Board,
    rules::classic::{ALL, BOTTOM, has_line, playable},
};

/// A score for the mover: 0 is a draw, 1 a win with the last piece, 2 with the last but one, and so on. A
/// loss is the opponent's win, negated.
pub type Score = i8;

#[inline(always)]
pub const fn win_on_move(number: u8) -> Score {
    (44 - number as Score) / 2
}

/// The number of moves that a search has to look ahead to tell whether the mover reaches `threshold`.
#[inline(always)]
pub const fn moves_left(played: u8, threshold: Score) -> i8 {
    42 - played as i8 - (2 * threshold - 1).abs()
}

/// Rows 1, 3 and 5.
const ODD_ROWS: u64 = BOTTOM * 0b010101;
const EVEN_ROWS: u64 = ODD_ROWS << 1;
const SPARE_ROW: u64 = BOTTOM << 6;

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The mover's pieces.
    pub own: u64,
    pub occupied: u64,
    /// The empty cells on which the opponent would make a line.
    pub dangers: u64,
}

impl From<Board> for Node {
    fn from(board: Board) -> Self {
        let (own, occupied) = (board.of(board.mover()), board.occupied());
        Self { own, occupied, dangers: threats(own ^ occupied, occupied) }
    }
}

impl Node {
    #[inline(always)]
    pub fn played(self) -> u8 {
        self.occupied.count_ones() as u8
    }

    /// The empty cells on which the mover would make a line.
    #[inline(always)]
    pub fn chances(self) -> u64 {
        threats(self.own, self.occupied)
    }

    pub fn can_win_now(self) -> bool {
        self.chances() & playable(self.occupied) != 0
    }

    /// The position after a piece goes on `cell`.
    #[inline(always)]
    pub fn child(self, cell: u64) -> Self {
        let occupied = self.occupied | cell;
        Self { own: self.own ^ self.occupied, occupied, dangers: threats(self.own | cell, occupied) }
    }

    /// A 49-bit number that no other position has.
    #[inline(always)]
    pub fn key(self) -> u64 {
        self.own + self.occupied
    }

    #[inline(always)]
    pub fn child_key(self, cell: u64) -> u64 {
        (self.own ^ self.occupied) + (self.occupied | cell)
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(self) -> u64 {
        let open = playable(self.occupied);
        let forced = open & self.dangers;
        let candidates = only_if(forced == 0, open) | only_if(forced & forced.wrapping_sub(1) == 0, forced);
        candidates & !(self.dangers >> 1)
    }

    /// The result if the opponent does nothing but answer each move.
    ///
    /// The answer goes on top of the mover's piece. That works to the top of a column with an
    /// even number of free cells, and in any column where it meets a winning cell. The remaining
    /// columns are paired off: a first piece in one is answered in another, which leaves both even.
    #[inline(always)]
    pub fn follow_up(self) -> FollowUp {
        let (empty, open) = (ALL & !self.occupied, playable(self.occupied));
        let odd_columns = spread_up(open & EVEN_ROWS);
        let answers = empty & (EVEN_ROWS ^ odd_columns);
        let fatal_columns = odd_columns & columns_of(self.dangers & answers);
        let theirs = empty & (EVEN_ROWS ^ fatal_columns) & !open;
        let reachable = empty & !spread_up(self.dangers & theirs);
        let unpaired = top_row_parity(odd_columns & !fatal_columns);
        FollowUp { holds: (unpaired == 0) & !has_line(self.own | reachable & !theirs), theirs, reachable }
    }

    /// Whether the [follow-up](Self::follow_up) alone keeps the mover's score below `threshold`.
    #[inline(always)]
    pub fn cannot_reach(self, threshold: Score) -> bool {
        let FollowUp { holds: true, theirs, reachable } = self.follow_up() else { return false };
        let ceiling = if reachable != ALL & !self.occupied {
            // The mover runs out of other cells, and has to play under a winning one.
            let doors = (self.dangers & theirs & reachable << 1).count_ones();
            -win_on_move(self.played() + (reachable.count_ones() - doors) as u8 + 2)
        } else {
            -Score::from(has_line(self.own ^ self.occupied | theirs))
        };
        ceiling < threshold
    }
}

pub struct FollowUp {
    /// Whether the opponent can keep answering to the end, and the mover then gets no line.
    pub holds: bool,
    /// The empty cells that the opponent is sure to get.
    theirs: u64,
    /// The empty cells that lie below every winning cell that `theirs` has in their column.
    reachable: u64,
}

/// `cells` if `condition` holds and otherwise 0, without a branch.
#[inline(always)]
pub fn only_if(condition: bool, cells: u64) -> u64 {
    cells & u64::from(condition).wrapping_neg()
}

/// The same cells, or the same key, with the columns in reverse order.
#[inline(always)]
pub fn mirrored(bits: u64) -> u64 {
    (0..7).fold(0, |image, column| image << 7 | bits >> (7 * column) & 0x7f)
}

/// The parity of the cells in the top row, 1 if odd. Few processors count bits in vectors.
#[inline(always)]
fn top_row_parity(mut cells: u64) -> u64 {
    for columns in [4, 2, 1] {
        cells ^= cells >> (7 * columns);
    }
    cells >> 5 & 1
}

/// Each column's lowest given cell and all above it.
#[inline(always)]
fn spread_up(cells: u64) -> u64 {
    let stopped = cells | SPARE_ROW;
    (cells | !(stopped - BOTTOM)) & ALL
}

/// The whole of each column that holds one of the cells.
#[inline(always)]
fn columns_of(cells: u64) -> u64 {
    let marks = (cells + ALL) & SPARE_ROW;
    marks - (marks >> 6)
}

/// The empty cells that would give `pieces` a line.
#[inline(always)]
fn threats(pieces: u64, occupied: u64) -> u64 {
    let mut cells = pieces << 1 & pieces << 2 & pieces << 3;
    for stride in [6, 7, 8] {
        let (before, after) = (pieces << stride, pieces >> stride);
        cells |= before & pieces << (2 * stride) & (pieces << (3 * stride) | after);
        cells |= after & pieces >> (2 * stride) & (pieces >> (3 * stride) | before);
    }
    cells & ALL & !occupied
}
