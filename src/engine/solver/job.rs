//! Long work, in a form that can travel to another thread.

use std::pin::Pin;

use super::question::{Batch, Question};
use crate::engine::{Rules, bits::Board};

/// A way to have a job [run](Job::run) elsewhere. With `None` the solver does the work itself. Dropping
/// the future calls the job off.
pub type Delegate = Box<dyn Fn(&Job) -> Pin<Box<dyn Future<Output = Option<Vec<i8>>> + Send>> + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Gives an answer for each position.
    Search(Batch),
    /// Gives every score of a 4×4 game.
    Solve { slides: bool },
    /// Gives the moves that lead to a puzzle, and its answer.
    Find(Wanted),
}

/// All that fixes a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub rules: Rules,
    pub goal: Goal,
    pub seed: u64,
    /// Its place in the seed's series.
    pub index: u64,
}

/// What the one right move of a puzzle does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// It wins in that many moves.
    Win(u8),
    /// It holds, where all others lose within that many.
    Block(u8),
}

#[allow(dead_code, reason = "only the browser's page and its worker send jobs")]
impl Job {
    /// Encodes the job for the worker: its kind, one parameter, and then the boards or the rest of `Wanted`.
    pub fn to_words(&self) -> Vec<u64> {
        match *self {
            Self::Search(Batch { question, ref boards }) => {
                let head = match question {
                    Question::Within(moves) => [0, moves.into()],
                    Question::AtLeast(result) => [1, result as u64],
                };
                head.into_iter().chain(boards.iter().flat_map(|board| board.0)).collect()
            }
            Self::Solve { slides } => vec![2, slides.into()],
            Self::Find(Wanted { rules, goal, seed, index }) => match goal {
                Goal::Win(length) => vec![3, length.into(), rules as u64, seed, index],
                Goal::Block(depth) => vec![4, depth.into(), rules as u64, seed, index],
            },
        }
    }

    /// Reads a job back from [`Self::to_words`].
    pub fn from_words(words: &[u64]) -> Option<Self> {
        let (&[kind, amount], rest) = words.split_first_chunk()?;
        let search = |question| {
            Some(Self::Search(Batch {
                question,
                boards: rest.as_chunks().0.iter().copied().map(Board).collect(),
            }))
        };
        let find = |goal| {
            let &[number, seed, index] = rest else { return None };
            let &rules = Rules::ALL.iter().find(|&&rules| rules as u64 == number)?;
            Some(Self::Find(Wanted { rules, goal, seed, index }))
        };
        match kind {
            0 => search(Question::Within(amount as u8)),
            1 => search(Question::AtLeast(amount as i16)),
            2 => Some(Self::Solve { slides: amount != 0 }),
            3 => find(Goal::Win(amount as u8)),
            4 => find(Goal::Block(amount as u8)),
            _ => None,
        }
    }
}
