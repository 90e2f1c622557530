//! What the solver can be asked about positions, in a form that can travel to another thread.

use std::pin::Pin;

use crate::engine::{Verdict, bits::Board};

/// A question about a position. The less that is asked, the less Classic has to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The verdict's [merit](Verdict::merit), or 0 if nobody wins within that many moves.
    Within(u8),
    /// A test of the mover's [result](Verdict::result): 1 if it is at least that (0 or 1), and else 0.
    AtLeast(i16),
}

impl Question {
    pub fn answer(self, verdict: Verdict) -> i16 {
        match self {
            Self::Within(foresight) if verdict.is_decided_within(foresight) => verdict.merit(),
            Self::Within(_) => 0,
            Self::AtLeast(result) => (verdict.result() >= result).into(),
        }
    }
}

/// One question about several unfinished Classic positions, so that it travels only once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub(super) question: Question,
    pub(super) boards: Vec<Board>,
}

/// A way to have a [`Searcher`](super::Searcher) elsewhere answer a batch. With `None` the solver searches by
/// itself. Dropping the future calls the batch off.
pub type Delegate =
    Box<dyn Fn(&Batch) -> Pin<Box<dyn Future<Output = Option<Vec<i16>>> + Send>> + Send + Sync>;

#[allow(dead_code, reason = "only the browser's page and its worker send batches")]
impl Batch {
    /// The question and then each board, as pairs of numbers.
    pub fn to_words(&self) -> Vec<u64> {
        let question = match self.question {
            Question::Within(foresight) => [0, foresight.into()],
            Question::AtLeast(result) => [1, result as u64],
        };
        question.into_iter().chain(self.boards.iter().flat_map(|board| board.0)).collect()
    }

    /// Reads a batch back from [`Self::to_words`].
    pub fn from_words(words: &[u64]) -> Option<Self> {
        let (&[kind, amount], boards) = words.as_chunks().0.split_first()?;
        let question =
            if kind == 0 { Question::Within(amount as u8) } else { Question::AtLeast(amount as i16) };
        Some(Self { question, boards: boards.iter().copied().map(Board).collect() })
    }
}
