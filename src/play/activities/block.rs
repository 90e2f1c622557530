//! A block puzzle: the opponent is about to win, and one move is asked for.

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
    play::{Ending, EngineTask, EngineTasks, Hints, PlaySystems, Save, Table, destination::Destination},
};

/// Players at the same difficulty get the same series.
const SERIES_SEED: u64 = 0xb10c;

#[derive(Component)]
pub struct Block {
    pub name: PuzzleName,
    pub puzzle: BlockPuzzle,
    pub threat: Option<Pattern>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, detect_win.in_set(PlaySystems::DetectWin));
}

/// Leads to the list of puzzles if the name holds nothing to block.
pub fn find(name: PuzzleName, progress: &Progress, tasks: &EngineTasks) -> EngineTask<Destination> {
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
        let block = Block { name, threat: puzzle.threat(game.position()), puzzle };
        Destination::activity(Route::Puzzle(name), (block, Table::exercise(game), Hints::default()))
    })
}

fn detect_win(block: Single<(&Block, &mut Table, &mut Hints)>, mut save: ResMut<Save>) {
    let (&Block { name, ref puzzle, .. }, mut table, mut hints) = block.into_inner();
    let ending = table.new_moves().first().map(|&mv| Ending::solved_if(puzzle.fault_of(mv).is_none()));
    let attempt = match table.end(ending) {
        Some(Ending::Solved) => Attempt::Solved { is_quickest: true, late: false },
        Some(_) => Attempt::Missed(table.misses),
        None if std::mem::take(&mut hints.is_just_taken) => Attempt::Helped,
        None => return,
    };
    save.update(move |data| data.progress.note_puzzle(name, attempt));
}
