//! Exact values for every rule set, behind one interface.

mod book;
mod classic;
mod job;
mod layers;
mod question;

use super::{Move, Outcome, Position, Rules, Verdict};
pub use book::Book;
pub(crate) use classic::Searcher;
pub(crate) use job::{Delegate, Goal, Job, Wanted};
use question::{Batch, Question, verdict_of};

/// A foresight that reaches past the end of any game.
pub(super) const EVERYTHING: u8 = 64;

/// An oracle that knows the value of every position.
///
/// Its tables are made when first needed, and kept. Its methods are futures that work in short
/// slices; [`finish`](super::finish) runs one to its end. Several may share a solver, and
/// dropping one loses nothing.
pub struct Solver {
    orbit: layers::Solution,
    nudge: layers::Solution,
    book: Book<'static>,
    classic: Searcher,
    delegate: Option<Delegate>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver whose Classic table takes 16 MiB.
    pub fn new() -> Self {
        Self::with_classic_table(Searcher::USUAL_TABLE_BYTES)
    }

    /// A solver whose Classic table takes `bytes`, rounded down to a power of two of at least
    /// 2 MiB, and half a MiB more. A larger table solves early positions sooner, and changes no answer.
    pub fn with_classic_table(bytes: usize) -> Self {
        Self { book: Book::EMBEDDED, classic: Searcher::new(bytes), ..Self::for_jobs() }
    }

    /// A delegate's solver. No job needs the book, so the worker's download can do without it.
    pub(crate) fn for_jobs() -> Self {
        Self {
            orbit: layers::Solution::new(false),
            nudge: layers::Solution::new(true),
            book: Book(&[]),
            classic: Searcher::new(Searcher::USUAL_TABLE_BYTES),
            delegate: None,
        }
    }

    /// A solver that searches Classic's openings too. Only for making the book and for checking it.
    #[doc(hidden)]
    pub fn without_book(self) -> Self {
        Self { book: Book(&[]), ..self }
    }

    pub(crate) fn with_delegate(self, delegate: Option<Delegate>) -> Self {
        Self { delegate, ..self }
    }

    /// The verdict for the player to move, or `None` if the game is over.
    pub async fn verdict(&self, position: Position) -> Option<Verdict> {
        match position.outcome() {
            Some(_) => None,
            None => self.foresee(&[position], EVERYTHING).await.pop(),
        }
    }

    /// Every legal move, with the verdict for the player who makes it.
    pub async fn analyse(&self, position: Position) -> Vec<(Move, Verdict)> {
        self.foresee_moves(position, EVERYTHING).await
    }

    /// The moves as in [`Self::analyse`], but what is not decided within `foresight` moves passes for a draw.
    pub(crate) async fn foresee_moves(&self, position: Position, foresight: u8) -> Vec<(Move, Verdict)> {
        let (moves, after) = successors(position);
        let verdicts = self.foresee(&after, foresight - 1).await;
        moves.into_iter().zip(verdicts.into_iter().map(Verdict::one_move_earlier)).collect()
    }

    /// The moves whose [result](Verdict::result) is at least `result`, which is 0 or 1.
    pub(crate) async fn moves_that_keep(&self, position: Position, result: i16) -> Vec<Move> {
        let (moves, after) = successors(position);
        let refuted = self.ask(&after, Question::AtLeast(1 - result)).await;
        moves.into_iter().zip(refuted).filter(|&(_, refuted)| refuted == 0).map(|(mv, _)| mv).collect()
    }

    /// Each position's verdict, or a draw if it is not decided within `foresight` moves.
    pub(crate) async fn foresee(&self, positions: &[Position], foresight: u8) -> Vec<Verdict> {
        self.ask(positions, Question::Within(foresight)).await.into_iter().map(verdict_of).collect()
    }

    async fn ask(&self, positions: &[Position], question: Question) -> Vec<i8> {
        let (mut known, mut batch) = (Vec::new(), Batch { question, boards: Vec::new() });
        for &position in positions {
            let verdict = match (verdict_at_end(position), position.rules()) {
                (Some(verdict), _) => Some(verdict),
                _ if question == Question::Within(0) => Some(Verdict::Draw),
                (_, Rules::Orbit) => Some(self.look_up(&self.orbit, position).await),
                (_, Rules::Nudge) => Some(self.look_up(&self.nudge, position).await),
                (_, Rules::Classic) => self.book.verdict(position),
            };
            batch.boards.extend(verdict.is_none().then_some(position.board));
            known.push(verdict.map(|verdict| question.answer(verdict)));
        }
        let mut searched = self.search(&batch).await.into_iter();
        known.into_iter().filter_map(|answer| answer.or_else(|| searched.next())).collect()
    }

    async fn look_up(&self, solution: &layers::Solution, position: Position) -> Verdict {
        if !solution.is_solved()
            && let Some(scores) = self.delegated(Job::Solve { slides: solution.slides }).await
        {
            solution.adopt(scores).await;
        }
        solution.verdict(position.board).await
    }

    /// Every score of a 4×4 game, for a solver elsewhere to adopt.
    pub(super) async fn scores(&self, slides: bool) -> Vec<i8> {
        if slides { &self.nudge } else { &self.orbit }.scores().await
    }

    pub(super) async fn search(&self, batch: &Batch) -> Vec<i8> {
        if !batch.boards.is_empty()
            && let Some(answers) = self.delegated(Job::Search(batch.clone())).await
        {
            return answers;
        }
        self.classic.answer(batch).await
    }

    /// The delegate's answer, unless there is none or it has failed.
    pub(super) async fn delegated(&self, job: Job) -> Option<Vec<i8>> {
        self.delegate.as_ref()?(&job).await
    }
}

fn successors(position: Position) -> (Vec<Move>, Vec<Position>) {
    position.moves().into_iter().map(|mv| (mv, position.play(mv))).unzip()
}

/// A finished game as a verdict in no more moves, for the player who would be next.
fn verdict_at_end(position: Position) -> Option<Verdict> {
    Some(match position.outcome()? {
        Outcome::Won(side) if side == position.mover() => Verdict::Win(0),
        Outcome::Won(_) => Verdict::Loss(0),
        Outcome::Draw => Verdict::Draw,
    })
}
