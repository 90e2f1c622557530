//! Puzzles and moments to learn from, which the solver has to find before they can be opened.

use bevy::prelude::*;

use super::{EngineTask, EngineTasks};
use crate::{
    engine::{Chance, Game, Puzzle, Solver, Verdict, coach::Moment},
    model::{PuzzleName, Record, Route, save::Progress},
};

/// Players at the same difficulty get the same series.
const SERIES_SEED: u64 = 0;

#[derive(Clone)]
pub enum Exercise {
    /// With the number of moves that it takes.
    Puzzle(PuzzleName, Game, u8),
    /// With the whole game that it is from.
    Moment(Record, Box<Moment>),
    /// The address held none, and this screen is the nearest.
    Missing(Route),
}

/// An exercise that is still being found. Asking for anything else calls it off.
#[derive(Resource, Default)]
pub struct PendingExercise(Option<(Route, EngineTask<Exercise>)>);

impl PendingExercise {
    pub fn route(&self) -> Option<&Route> {
        self.0.as_ref().map(|(route, _)| route)
    }

    pub(super) fn puzzle(name: PuzzleName, progress: &Progress, tasks: &EngineTasks) -> Self {
        let progress = progress.clone();
        let task = tasks.spawn(|solver| async move {
            match find_puzzle(&solver, name, &progress).await {
                (game, Some(Verdict::Win(length))) => Exercise::Puzzle(name, game, length),
                _ => Exercise::Missing(Route::Puzzles),
            }
        });
        Self(Some((Route::Puzzle(name), task)))
    }

    pub(super) fn moment(record: Record, tasks: &EngineTasks) -> Self {
        let route = Route::Moment(record.clone());
        let task = tasks.spawn(|solver| async move {
            if let Some(side) = record.learner()
                && let Some(moment) = Moment::of(&solver, &record.game, side).await
            {
                return Exercise::Moment(record, Box::new(moment));
            }
            Exercise::Missing(Route::review(&record))
        });
        Self(Some((route, task)))
    }

    pub(super) fn take_found(&mut self) -> Option<Exercise> {
        let found = self.0.as_mut()?.1.poll()?.clone();
        self.0 = None;
        Some(found)
    }
}

async fn find_puzzle(solver: &Solver, name: PuzzleName, progress: &Progress) -> (Game, Option<Verdict>) {
    let puzzle = match name {
        PuzzleName::InSeries(rules, index) => {
            let chance = Chance::stream(SERIES_SEED, index.into());
            Puzzle::find(solver, rules, progress.puzzle_length(rules), chance).await
        }
        PuzzleName::Daily(day) => Puzzle::of_the_day(solver, day).await,
        PuzzleName::Missed(position) => return (Game::starting_at(position), solver.verdict(position).await),
    };
    (puzzle.game, Some(puzzle.verdict))
}
