//! A block puzzle: the opponent is about to win, and the player must find a move that prevents it.

use bevy::prelude::*;

use crate::{
    engine::{
        Game,
        coach::{BlockPuzzle, Pattern},
    },
    model::{
        PuzzleName, Route,
        save::{Attempt, Progress},
    },
    play::{
        Ending, EngineTask, EngineTasks, Hints, Save, Table,
        destination::{Destination, Found},
    },
};

/// Players at the same difficulty get the same series.
const SERIES_SEED: u64 = 0xb10c;

/// A block puzzle on the board.
#[derive(Component)]
pub struct Defence {
    pub name: PuzzleName,
    pub puzzle: BlockPuzzle,
    pub threat: Option<Pattern>,
}

/// Finds the named block puzzle in the background. If there is nothing to block, the puzzle list opens
/// instead.
pub fn find(name: PuzzleName, progress: &Progress, tasks: &EngineTasks) -> EngineTask<Found> {
    let depth = BlockPuzzle::depth_for(name.rules(), progress.puzzle_length(name.rules()));
    tasks.spawn(|solver| async move {
        let found = match name {
            PuzzleName::Block(rules, index) => {
                Some(BlockPuzzle::find(&solver, rules, depth, SERIES_SEED, index.into()).await)
            }
            PuzzleName::MissedBlock(position) => {
                Some(Game::starting_at(position)).zip(BlockPuzzle::at(&solver, position, 2).await)
            }
            _ => None,
        };
        let Some((game, puzzle)) = found else { return Route::Puzzles.into() };
        let defence = Defence { name, threat: puzzle.threat(game.position()), puzzle };
        Destination::activity(
            Route::Puzzle(name),
            (defence, Table::exercise(game), Hints::in_puzzle(name, false)),
        )
        .into()
    })
}

pub fn detect_win(defence: Single<(&Defence, &mut Table)>, mut save: ResMut<Save>) {
    let (&Defence { name, ref puzzle, .. }, mut table) = defence.into_inner();
    let (None, Some(&mv)) = (table.ending, table.new_moves().first()) else { return };
    let is_right = puzzle.fault_of(mv).is_none();
    table.end(Ending::solved_if(is_right));
    let attempt = if is_right {
        Attempt::Solved { is_quickest: true, late: false }
    } else {
        Attempt::Missed(table.misses)
    };
    save.note_puzzle(name, attempt);
}
