//! One yes-or-no question, searched depth first on a stack of its own, so that it can stop after
//! any position and go on later.

use multiversion::multiversion;

use super::{
    node::{Node, Score, win_on_move},
    table::{Slot, Table},
};
use crate::engine::rules::classic::column_mask;

/// Can the mover force a score of at least the threshold? The mover has no win in one.
#[derive(Clone, Copy, Default)]
struct Question {
    node: Node,
    threshold: Score,
}

/// A position whose moves are being tried.
#[derive(Clone, Copy, Default)]
struct Frame {
    question: Question,
    slot: Slot,
    /// The columns left to try, best first from the low end, four bits each and counted from 1.
    untried: u32,
    safe_moves: u64,
    /// Whether forced moves on the way here changed whose question this is.
    swapped: bool,
    nodes_before: u64,
}

pub struct Search {
    next: Question,
    stack: [Frame; 42],
    depth: usize,
    nodes: u64,
}

impl Search {
    pub fn new(node: Node, threshold: Score) -> Self {
        Self { next: Question { node, threshold }, stack: [Frame::default(); 42], depth: 0, nodes: 0 }
    }

    /// The answer, if at most `nodes` more positions settle it.
    pub fn run(&mut self, table: &mut Table, nodes: u64) -> Option<bool> {
        run(self, table, nodes)
    }

    /// Answers the question outright, or pushes a frame for it.
    #[inline(always)]
    fn open(&mut self, Question { mut node, mut threshold }: Question, table: &Table) -> Option<bool> {
        let mut swapped = false;
        // Forced moves are played out at once, and take no room in the table.
        let safe_moves = loop {
            let (played, safe_moves) = (node.played(), node.safe_moves());
            if safe_moves == 0 {
                return Some((-win_on_move(played + 2) >= threshold) != swapped);
            }
            if threshold <= -win_on_move(played + 4) {
                return Some(!swapped);
            }
            if threshold > win_on_move(played + 3) {
                return Some(swapped);
            }
            if !safe_moves.is_power_of_two() {
                break safe_moves;
            }
            (node, threshold, swapped) = (node.child(safe_moves), 1 - threshold, !swapped);
        };
        if node.ceiling().is_some_and(|ceiling| ceiling < threshold) {
            return Some(swapped);
        }
        let slot = table.slot(node.key());
        let bounds = table.bounds(slot);
        if bounds.floor >= threshold || bounds.ceiling < threshold {
            return Some((bounds.floor >= threshold) != swapped);
        }
        let mut ranked = [0u32; 7];
        let mut count = 0;
        for (order, column) in [3u8, 2, 4, 1, 5, 0, 6].into_iter().enumerate() {
            let cell = safe_moves & column_mask(column);
            if cell == 0 {
                continue;
            }
            let child = node.child(cell);
            let bounds = table.bounds(table.slot(child.key()));
            if -bounds.ceiling >= threshold {
                return Some(!swapped);
            }
            if -bounds.floor < threshold {
                continue;
            }
            ranked[count] =
                child.dangers.count_ones() << 8 | (7 - order as u32) << 4 | (u32::from(column) + 1);
            count += 1;
        }
        ranked[..count].sort_unstable();
        let untried = ranked[..count].iter().fold(0, |list, rank| list << 4 | rank & 15);
        self.stack[self.depth] = Frame {
            question: Question { node, threshold },
            slot,
            untried,
            safe_moves,
            swapped,
            nodes_before: self.nodes,
        };
        self.depth += 1;
        None
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn run(search: &mut Search, table: &mut Table, nodes: u64) -> Option<bool> {
    let mut question = search.next;
    for _ in 0..nodes {
        search.nodes += 1;
        let mut answer = search.open(question, table);
        // Hand answers up the stack until some position has a move left to try.
        question = loop {
            let Some(top) = search.depth.checked_sub(1) else { return answer };
            let frame = &mut search.stack[top];
            let Question { node, threshold } = frame.question;
            let reached = answer == Some(false);
            if !reached && frame.untried != 0 {
                let cell = frame.safe_moves & column_mask((frame.untried & 15) as u8 - 1);
                frame.untried >>= 4;
                break Question { node: node.child(cell), threshold: 1 - threshold };
            }
            table.record(frame.slot, threshold, reached, search.nodes - frame.nodes_before);
            answer = Some(reached != frame.swapped);
            search.depth = top;
        };
    }
    search.next = question;
    None
}
