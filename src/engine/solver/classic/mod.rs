//! The exact solver for Classic: null-window search over bitboards, with a table of bounds.

mod node;
mod plan;
mod search;
mod table;

use std::sync::{Mutex, PoisonError};

use crate::engine::{Verdict, bits::Board, slices::pause};
use node::{Node, Score, moves_left, win_on_move};
use search::Search;
use table::Table;

/// A slice ends after this many positions: under a millisecond in a browser.
const NODES_PER_SLICE: u64 = 1 << 9;

const NEARLY_DRAWN: Score = 6;

pub struct Searcher {
    table_bytes: usize,
    table: Mutex<Option<Table>>,
}

impl Searcher {
    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, table: Mutex::new(None) }
    }

    /// The verdict if somebody wins within `foresight` moves, and a draw otherwise.
    pub async fn verdict(&self, board: Board, foresight: u8) -> Verdict {
        let root = Node::from(board);
        if root.can_win_now() {
            return Verdict::Win(1);
        }
        let (played, horizon) = (board.count(), (board.count() + foresight).min(42));
        let own_last = horizon - (horizon - played + 1) % 2;
        let their_last = horizon - (horizon - played) % 2;
        // Scores strictly between these two lie beyond the horizon, and are never asked about.
        let (slowest_win, slowest_loss) = (win_on_move(own_last), -win_on_move(their_last));

        let (mut least, mut most) = (-win_on_move(played + 2), win_on_move(played + 3));
        loop {
            let (may_win, may_lose) = (most >= slowest_win, least <= slowest_loss);
            if !may_win && !may_lose {
                return Verdict::Draw;
            }
            if least == most {
                return verdict_for(least, played);
            }
            // Halve the range, but away from a draw: quick wins and losses are far cheaper to test.
            let middle = least + (most - least) / 2;
            let guess = if least.abs().max(most.abs()) <= NEARLY_DRAWN {
                1.clamp(least + 1, most)
            } else {
                1 + if middle <= 0 { middle.min(least / 2) } else { middle.max(most / 2) }
            };
            let threshold = if may_win && (guess > 0 || !may_lose) {
                guess.max(slowest_win)
            } else {
                guess.min(slowest_loss + 1)
            };
            if self.reaches(root, threshold).await {
                least = threshold;
            } else {
                most = threshold - 1;
            }
        }
    }

    /// Whether the mover can force a score of at least `threshold`.
    async fn reaches(&self, root: Node, threshold: Score) -> bool {
        let mut search = Search::new(root, threshold);
        let moves_left = moves_left(root.played(), threshold);
        loop {
            let answer = {
                let mut table = self.table.lock().unwrap_or_else(PoisonError::into_inner);
                let table = table.get_or_insert_with(|| Table::new(self.table_bytes));
                if table.prepare(moves_left) { search.run(table, NODES_PER_SLICE) } else { None }
            };
            pause().await;
            if let Some(answer) = answer {
                return answer;
            }
        }
    }
}

fn verdict_for(score: Score, played: u8) -> Verdict {
    // A score covers two move numbers, of which the winner makes one.
    let moves = 44 - 2 * score.unsigned_abs() - played;
    match score {
        0 => Verdict::Draw,
        1.. => Verdict::Win(moves - (moves + 1) % 2),
        _ => Verdict::Loss(moves - moves % 2),
    }
}
