//! A look one move ahead, which settles most positions and puts the moves of the rest in order.
//!
//! The loops take every column, legal or not, and have no branches. So the compiler turns them
//! into vector instructions, which more than doubles the speed of the search.

use std::array;

use super::{
    node::{Node, Score, moves_left, only_if, win_on_move},
    table::{Slot, Table},
};
use crate::engine::{bits::ones, rules::classic::column_mask};

/// The seven columns, and one without cells to fill the vectors.
const LANES: usize = 8;

/// Children are looked up in the table only with at least this many moves left to search. With fewer, the
/// look-up costs more than it saves.
const MOVES_WORTH_A_LOOK: i8 = 9;

/// Each cell's merit, which breaks ties. Each line is a column from the bottom: the number of lines through
/// the cell, and more near the centre and at the top, where a move opens no cell for the opponent.
#[rustfmt::skip]
const CELL_MERIT: [u8; 49] = [
     3,  4,  5,  5,  4,  7, 0,
     5,  7,  9,  9,  7,  9, 0,
     7, 10, 13, 13, 10, 11, 0,
    10, 13, 16, 16, 13, 14, 0,
     7, 10, 13, 13, 10, 11, 0,
     5,  7,  9,  9,  7,  9, 0,
     3,  4,  5,  5,  4,  7, 0,
];

pub enum Plan {
    Settled(bool),
    Try(Columns),
}

/// Each column's rank, with the column in its lowest three bits, or 0 if it is not to be tried.
#[derive(Clone, Copy, Default)]
pub struct Columns([i16; LANES]);

impl Columns {
    /// Takes out the best column.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u8> {
        let best = self.0.into_iter().fold(0, i16::max);
        self.0 = self.0.map(|rank| if rank == best { 0 } else { rank });
        (best != 0).then_some(best as u8 & 7)
    }
}

/// Settles the question, or orders the moves to try. The tests come cheapest first.
#[inline(always)]
pub fn plan(node: Node, threshold: Score, safe_moves: u64, slot: Slot, table: &Table) -> Plan {
    let played = node.played();
    let cells: [u64; LANES] = array::from_fn(|column| safe_moves & column_mask(column as u8));
    let (mut dangers, mut unanswerable, mut holding) = ([0; LANES], 0, 0);
    for lane in 0..LANES {
        let child = node.child(cells[lane]);
        dangers[lane] = child.dangers;
        unanswerable |= only_if(child.safe_moves() == 0, cells[lane]);
        holding |= only_if(child.follow_up().holds, cells[lane]);
    }
    if unanswerable != 0 && played < 40 {
        return Plan::Settled(true);
    }
    if threshold == win_on_move(played + 3) && threshold > 0 {
        // Only a move that leaves no safe reply wins that soon.
        return Plan::Settled(false);
    }
    for cell in ones(holding) {
        if threshold <= 0 || node.child(1 << cell).cannot_reach(1 - threshold) {
            return Plan::Settled(true);
        }
    }
    let known = table.bounds(slot);
    if known.floor >= threshold || known.ceiling < threshold {
        return Plan::Settled(known.floor >= threshold);
    }

    let (mut ranks, chances) = ([0; LANES], node.chances());
    for lane in 0..LANES {
        // A winning cell counts unless it lies over one of the opponent's, or this move gives it away.
        let merit =
            (dangers[lane] & !(node.dangers << 1)).count_ones() + u32::from(cells[lane] << 1 & chances == 0);
        let tie_break = CELL_MERIT.get(cells[lane].trailing_zeros() as usize);
        ranks[lane] =
            tie_break.map_or(0, |&tie_break| (merit as i16) << 8 | i16::from(tie_break) << 3 | lane as i16);
    }
    let moves_left = moves_left(played + 1, threshold);
    if moves_left >= MOVES_WORTH_A_LOOK {
        let mut reached = false;
        for (rank, &cell) in ranks.iter_mut().zip(&cells[..7]) {
            let bounds = table.bounds(table.slot(node.child_key(cell), moves_left));
            reached |= (cell != 0) & (-bounds.ceiling >= threshold);
            *rank = if -bounds.floor >= threshold { *rank } else { 0 };
        }
        if reached {
            return Plan::Settled(true);
        }
    }
    Plan::Try(Columns(ranks))
}
