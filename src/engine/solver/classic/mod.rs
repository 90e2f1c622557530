//! The exact solver for Classic: null-window search over bitboards, with a table of bounds.
//!
//! It follows Pascal Pons's method. Beyond that, forced moves are played out without table entries, and a
//! bound comes from the opponent answering every move in its own column.

mod node;
mod plan;
mod search;
mod table;

use std::sync::{Mutex, PoisonError};

use super::question::{Batch, Question};
use crate::engine::{Verdict, slices::pause};
use node::{Node, Score, moves_left, win_on_move};
use search::Search;
use table::Table;

/// The number of positions in a slice: under a millisecond in a browser.
const NODES_PER_SLICE: u64 = 1 << 9;

/// Once the score is known to be within this distance of a draw, all thresholds cost about the same to test.
const NEARLY_DRAWN: Score = 6;

/// The search and its table, without the book.
pub struct Searcher {
    table_bytes: usize,
    table: Mutex<Option<Table>>,
}

impl Searcher {
    pub const USUAL_TABLE_BYTES: usize = 16 << 20;

    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, table: Mutex::new(None) }
    }

    pub async fn answer(&self, batch: &Batch) -> Vec<i8> {
        let mut answers = Vec::new();
        for &board in &batch.boards {
            let root = Node::from(board);
            answers.push(match batch.question {
                question if root.can_win_now() => question.answer(Verdict::Win(1)),
                Question::Within(foresight) => batch.question.answer(self.verdict(root, foresight).await),
                Question::AtLeast(result) => self.reaches(root, result as Score).await.into(),
            });
        }
        answers
    }

    /// The verdict if somebody wins within `foresight` moves, and a draw otherwise.
    async fn verdict(&self, root: Node, foresight: u8) -> Verdict {
        let (played, horizon) = (root.played(), (root.played() + foresight).min(42));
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
