//! The whole solution of a 4×4 game, one byte a position.
//!
//! Every move adds a piece, so positions form layers by their number of pieces, and each layer
//! follows from the next. A layer is a row of blocks, one for each *occupancy* (which cells are
//! filled, up to quarter turns of the board). A block has an entry for each *colouring* (which of
//! those cells are the first player's). One move does the same thing to every entry of a block,
//! so the solver works on whole blocks through small tables of ranks.
//!
//! A mirror image is no symmetry, since it reverses the spin. Nor do Classic's shortcuts, such as forced
//! moves, hold on a board that spins.

mod builder;
mod index;
mod ranks;

use std::sync::{Mutex, OnceLock, PoisonError};

use crate::engine::{Verdict, bits::Board, slices::pause};
use builder::{Builder, ENTRIES_PER_SLICE};
use index::Index;

/// An entry, for the player who has just moved. It names the move on which the game ends rather
/// than the distance to it, so that going back a layer only changes its sign.
type Score = i8;

const fn win_on_move(number: usize) -> Score {
    17 - number as Score
}

struct Table {
    index: Index,
    scores: Vec<Score>,
}

/// A table that is solved, slice by slice, by whoever needs it first.
pub struct Solution {
    pub slides: bool,
    unfinished: Mutex<Option<Builder>>,
    table: OnceLock<Table>,
}

impl Solution {
    pub fn new(slides: bool) -> Self {
        Self { slides, unfinished: Mutex::new(None), table: OnceLock::new() }
    }

    pub fn is_solved(&self) -> bool {
        self.table.get().is_some()
    }

    pub async fn adopt(&self, scores: Vec<Score>) {
        let mut index = Index::empty();
        while !index.grow(ENTRIES_PER_SLICE) {
            pause().await;
        }
        self.table.get_or_init(|| Table { index, scores });
    }

    /// Every entry, for a solution elsewhere to [adopt](Self::adopt).
    pub async fn scores(&self) -> Vec<Score> {
        self.table().await.scores.clone()
    }

    pub async fn verdict(&self, board: Board) -> Verdict {
        let table = self.table().await;
        let score = table.scores[table.index.entry(board)];
        let moves = win_on_move(board.count().into()).abs_diff(score.abs());
        match score {
            0 => Verdict::Draw,
            ..0 => Verdict::Win(moves),
            _ => Verdict::Loss(moves),
        }
    }

    async fn table(&self) -> &Table {
        loop {
            match self.table.get() {
                Some(table) => return table,
                None => self.solve_slice(),
            }
            pause().await;
        }
    }

    fn solve_slice(&self) {
        let mut unfinished = self.unfinished.lock().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have finished while this one waited.
        if self.is_solved() {
            return;
        }
        match unfinished.as_mut() {
            None => *unfinished = Some(Builder::new(self.slides)),
            Some(builder) => builder.solve_slice(),
        }
        if let Some(builder) = unfinished.take_if(|builder| builder.is_done()) {
            self.table.get_or_init(|| builder.into_table());
        }
    }
}
