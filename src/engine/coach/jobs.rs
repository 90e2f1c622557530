//! Sends a puzzle search to the delegate, and runs jobs on the delegate's side.
//!
//! A puzzle's whole search is one job, because it asks the solver thousands of small questions, and in a
//! browser each answer from the worker waits for a frame.

use super::search::search;
use crate::engine::{Game, Job, Move, Rules, Solver, solver::Wanted};

/// The game and the answer that [`search`] gives, from the delegate if there is one.
pub async fn find(solver: &Solver, wanted: Wanted) -> (Game, Move) {
    let places = solver.delegated(Job::Find(wanted)).await;
    match places.and_then(|places| from_places(wanted.rules, &places)) {
        Some(found) => found,
        None => search(solver, wanted).await,
    }
}

impl Job {
    /// Does the work, with a solver that has no delegate of its own.
    #[allow(dead_code, reason = "only the browser's worker is sent jobs")]
    pub async fn run(&self, solver: &Solver) -> Vec<i8> {
        match *self {
            Self::Search(ref batch) => solver.search(batch).await,
            Self::Solve { slides } => solver.scores(slides).await,
            Self::Find(wanted) => {
                let (game, answer) = search(solver, wanted).await;
                to_places(&game, answer)
            }
        }
    }
}

/// Encodes each move of the game, and then the answer, as its index among the legal moves. An index fits in a
/// byte, since no position has 256 moves.
fn to_places(game: &Game, answer: Move) -> Vec<i8> {
    let place = |(played, mv)| game.position_at(played).moves().iter().position(|legal| legal == mv);
    game.moves().iter().chain([&answer]).enumerate().filter_map(place).map(|place| place as i8).collect()
}

fn from_places(rules: Rules, places: &[i8]) -> Option<(Game, Move)> {
    let move_at = |game: &Game, place: i8| game.position().moves().get(usize::from(place as u8)).copied();
    let (&last, earlier) = places.split_last()?;
    let mut game = Game::new(rules);
    for &place in earlier {
        game.try_play(move_at(&game, place)?).ok()?;
    }
    let answer = move_at(&game, last)?;
    Some((game, answer))
}

#[cfg(test)]
mod tests {
    use std::sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    };

    use super::*;
    use crate::engine::{Delegate, Puzzle, coach::BlockPuzzle, finish};

    /// The most that opening a puzzle may cost a web page. Each job costs whole frames, and each slice part
    /// of one.
    const MOST_JOBS: usize = 2;
    const MOST_SLICES: usize = 40;

    /// A solver whose jobs are encoded as they are for the worker, and a counter of those jobs.
    fn page() -> (Solver, Arc<AtomicUsize>) {
        let (worker, jobs) = (Solver::for_jobs(), Arc::new(AtomicUsize::new(0)));
        let counter = jobs.clone();
        let delegate: Delegate = Box::new(move |job| {
            counter.fetch_add(1, Relaxed);
            let answers = finish(Job::from_words(&job.to_words()).unwrap().run(&worker));
            Box::pin(async { Some(answers) })
        });
        (Solver::new().with_delegate(Some(delegate)), jobs)
    }

    /// Opens many puzzles of each rule set and level with a delegate, with one that fails, and with none.
    fn is_the_same_anywhere_and_cheap_for_a_page<T: PartialEq + std::fmt::Debug>(
        open: impl AsyncFn(&Solver, Rules, u8, u64) -> T,
    ) {
        let (page, jobs) = page();
        let alone = Solver::new();
        let let_down = Solver::new().with_delegate(Some(Box::new(|_| Box::pin(async { None }))));
        for &rules in Rules::ALL {
            for (steps, index) in (0..=6).flat_map(|steps| (0..4).map(move |index| (steps, index))) {
                let length = Puzzle::length(rules, steps);
                let mut opening = std::pin::pin!(open(&page, rules, length, index));
                let mut slices = 0;
                let puzzle = finish(std::future::poll_fn(|context| {
                    slices += 1;
                    opening.as_mut().poll(context)
                }));
                let jobs = jobs.swap(0, Relaxed);
                assert!(
                    jobs <= MOST_JOBS && slices <= MOST_SLICES,
                    "{jobs} jobs, {slices} slices: {puzzle:?}"
                );
                assert_eq!(puzzle, finish(open(&alone, rules, length, index)));
                assert_eq!(puzzle, finish(open(&let_down, rules, length, index)));
            }
        }
    }

    #[test]
    fn a_win_is_the_same_anywhere_and_cheap_for_a_page() {
        is_the_same_anywhere_and_cheap_for_a_page(async |solver, rules, length, index| {
            Puzzle::find(solver, rules, length, u64::MAX, index).await
        });
    }

    #[test]
    fn a_block_is_the_same_anywhere_and_cheap_for_a_page() {
        is_the_same_anywhere_and_cheap_for_a_page(async |solver, rules, length, index| {
            BlockPuzzle::find(solver, rules, BlockPuzzle::depth_for(rules, length), u64::MAX, index).await
        });
    }

    #[test]
    fn a_move_far_down_a_long_list_arrives() {
        let game = Game::parse(Rules::Nudge, "b3 b4 b3 b1 a4").unwrap();
        let moves = game.position().moves();
        assert!(moves.len() > 128, "{}", moves.len());
        for answer in moves {
            assert_eq!(from_places(Rules::Nudge, &to_places(&game, answer)), Some((game.clone(), answer)));
        }
    }
}
