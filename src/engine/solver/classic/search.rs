//! One yes-or-no question, searched depth first on a stack of its own, so that it can stop after
//! any position and go on later.

use multiversion::multiversion;

use super::{
    node::{Node, Score, moves_left, win_on_move},
    plan::{Columns, Plan, plan},
    table::{Slot, Table},
};
use crate::engine::rules::classic::column_mask;

/// A question: can the mover, who has no win in one, force a score of at least the threshold?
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
    untried: Columns,
    safe_moves: u64,
    /// Whether an odd number of forced moves led here, so that the answer must be inverted for the parent.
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
            if node.cannot_reach(threshold) {
                return Some(swapped);
            }
        };
        let slot = table.slot(node.key(), moves_left(node.played(), threshold));
        let untried = match plan(node, threshold, safe_moves, slot, table) {
            Plan::Settled(reached) => return Some(reached != swapped),
            Plan::Try(columns) => columns,
        };
        let question = Question { node, threshold };
        self.stack[self.depth] =
            Frame { question, slot, untried, safe_moves, swapped, nodes_before: self.nodes };
        self.depth += 1;
        None
    }
}

/// Runs the search. It is built twice: most x86 machines count bits in one instruction, but not all.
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
            if !reached && let Some(column) = frame.untried.pop() {
                let cell = frame.safe_moves & column_mask(column);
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
