//! What the solver can be asked about positions.

use crate::engine::{Verdict, bits::Board};

/// A question about a position. A narrower question takes Classic less search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The verdict, as a number that [`verdict_of`] reads. It is a draw if nobody wins within that many moves.
    Within(u8),
    /// A test of the mover's [result](Verdict::result): 1 if it is at least that (0 or 1), and else 0.
    AtLeast(i16),
}

impl Question {
    pub fn answer(self, verdict: Verdict) -> i8 {
        match (self, verdict) {
            (Self::Within(foresight), Verdict::Win(moves)) if moves <= foresight => i8::MAX - moves as i8,
            (Self::Within(foresight), Verdict::Loss(moves)) if moves <= foresight => moves as i8 - i8::MAX,
            (Self::Within(_), _) => 0,
            (Self::AtLeast(result), _) => (verdict.result() >= result).into(),
        }
    }
}

/// Reads an answer to [`Question::Within`].
pub fn verdict_of(answer: i8) -> Verdict {
    let moves = i8::MAX.abs_diff(answer.abs());
    match answer {
        1.. => Verdict::Win(moves),
        0 => Verdict::Draw,
        _ => Verdict::Loss(moves),
    }
}

/// One question about several unfinished Classic positions, so that they go to the delegate as one job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub(super) question: Question,
    pub(super) boards: Vec<Board>,
}
