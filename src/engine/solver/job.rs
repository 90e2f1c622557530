//! The solver's long work, in a form that can travel to another thread.

use std::pin::Pin;

use super::{
    Searcher, layers,
    question::{Batch, Question},
};
use crate::engine::bits::Board;

/// A way to have a job [run](Job::run) elsewhere. With `None` the solver does the work itself. Dropping
/// the future calls the job off.
pub type Delegate = Box<dyn Fn(&Job) -> Pin<Box<dyn Future<Output = Option<Vec<i8>>> + Send>> + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Gives an answer for each position.
    Search(Batch),
    /// Gives every score of a 4×4 game.
    Solve { slides: bool },
}

#[allow(dead_code, reason = "only the browser's page and its worker send jobs")]
impl Job {
    pub async fn run(&self, searcher: &Searcher) -> Vec<i8> {
        match self {
            Self::Search(batch) => searcher.answer(batch).await,
            &Self::Solve { slides } => layers::scores(slides).await,
        }
    }

    /// What is asked and then each board, as pairs of numbers.
    pub fn to_words(&self) -> Vec<u64> {
        let (head, boards) = match self {
            Self::Search(Batch { question: Question::Within(moves), boards }) => {
                ([0, *moves as u64], &boards[..])
            }
            Self::Search(Batch { question: Question::AtLeast(result), boards }) => {
                ([1, *result as u64], &boards[..])
            }
            &Self::Solve { slides } => ([2, slides.into()], &[][..]),
        };
        head.into_iter().chain(boards.iter().flat_map(|board| board.0)).collect()
    }

    /// Reads a job back from [`Self::to_words`].
    pub fn from_words(words: &[u64]) -> Option<Self> {
        let (&[kind, amount], boards) = words.as_chunks().0.split_first()?;
        let question = match kind {
            0 => Question::Within(amount as u8),
            1 => Question::AtLeast(amount as i16),
            _ => return Some(Self::Solve { slides: amount != 0 }),
        };
        Some(Self::Search(Batch { question, boards: boards.iter().copied().map(Board).collect() }))
    }
}
