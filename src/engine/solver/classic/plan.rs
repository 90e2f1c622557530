//! A look one move ahead, which settles most positions and puts the moves of the rest in order.

use super::{
    node::{Node, Score, win_on_move},
    table::{Bounds, Slot, Table},
};
use crate::engine::bits::ones;

/// With fewer turns left to search, a child's entry saves less time than it takes to fetch.
const TURNS_WORTH_A_LOOK: Score = 4;

/// Breaks ties in favour of the centre.
const CENTRALITY: [u32; 7] = [1, 3, 5, 7, 6, 4, 2];

pub enum Plan {
    Settled(bool),
    Try(Columns),
}

/// A stack of columns, four bits each and counted from 1.
#[derive(Clone, Copy, Default)]
pub struct Columns(u32);

impl Columns {
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u8> {
        let top = self.0 as u8 & 15;
        self.0 >>= 4;
        top.checked_sub(1)
    }
}

/// The tests come cheapest first: the table is last, since nearly every look misses the cache.
#[inline(always)]
pub fn plan(node: Node, threshold: Score, safe_moves: u64, slot: Slot, table: &Table) -> Plan {
    let played = node.played();
    let (mut children, mut count) = ([Node::default(); 7], 0);
    for cell in ones(safe_moves) {
        children[count] = node.child(1 << cell);
        if played < 40 && children[count].safe_moves() == 0 {
            return Plan::Settled(true);
        }
        count += 1;
    }
    let children = &children[..count];
    if threshold == win_on_move(played + 3) && threshold > 0 {
        // Only a move that leaves no safe reply wins that soon.
        return Plan::Settled(false);
    }
    let known = table.bounds(slot);
    if known.floor >= threshold || known.ceiling < threshold {
        return Plan::Settled(known.floor >= threshold);
    }
    for child in children {
        if child.ceiling().is_some_and(|ceiling| -ceiling >= threshold) {
            return Plan::Settled(true);
        }
    }
    // Fetched in a loop without branches, so that the misses overlap.
    let mut bounds = [Bounds::NONE; 7];
    if win_on_move(played + 1) - threshold.abs() >= TURNS_WORTH_A_LOOK {
        for (bounds, child) in bounds.iter_mut().zip(children) {
            *bounds = table.bounds(table.slot(child.key()));
        }
    }

    let (mut ranked, mut count, chances) = ([0; 7], 0, node.chances());
    for (child, bounds) in children.iter().zip(bounds) {
        if -bounds.ceiling >= threshold {
            return Plan::Settled(true);
        }
        if -bounds.floor >= threshold {
            let cell = child.occupied ^ node.occupied;
            let column = cell.trailing_zeros() / 7;
            // A winning cell counts unless it lies over one of the opponent's, or this move gives it away.
            let merit =
                (child.dangers & !(node.dangers << 1)).count_ones() + u32::from(cell << 1 & chances == 0);
            ranked[count] = merit << 8 | CENTRALITY[column as usize] << 4 | (column + 1);
            count += 1;
        }
    }
    ranked[..count].sort_unstable();
    Plan::Try(Columns(ranked[..count].iter().fold(0, |stack, rank| stack << 4 | rank & 15)))
}
