//! The engine through its public API and its command line. None of this needs Bevy.

mod boards;
mod book;
mod bot;
mod command_line;
mod contract;
mod deals;
mod notation;
mod puzzles;
mod ranks;
mod review;
mod rules;
mod solvers;
mod vectors;
mod worlds;

use std::sync::LazyLock;

use orbita::engine::{Chance, Game, Move, Position, Rules, Solver, Verdict, finish};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

fn game(rules: Rules, text: &str) -> Game {
    Game::parse(rules, text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn analyse(position: Position) -> Vec<(Move, Verdict)> {
    finish(SOLVER.analyse(position))
}

/// A whole game of random moves.
fn random_game(rules: Rules, seed: u64) -> Game {
    let (mut game, mut chance) = (Game::new(rules), Chance::new(seed));
    while let Some(mv) = chance.pick(&game.position().moves()) {
        game.try_play(mv).unwrap();
    }
    game
}

/// Every unfinished stage of some random games, from the given length on.
fn stages(rules: Rules, games: u64, shortest: usize) -> impl Iterator<Item = Game> {
    (0..games).flat_map(move |seed| {
        let game = random_game(rules, seed);
        (shortest..game.moves().len()).map(move |length| game.truncated(length))
    })
}
