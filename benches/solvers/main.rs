//! Each solver beside its baseline, in one run. See `docs/performance.md`.
//!
//! `cargo bench --no-default-features --bench solvers -- [layers] [classic] [openings] [replies] [puzzles] [memory] [stream]`

mod classic;
mod layers;
mod openings;
mod puzzles;
mod stream;

use std::time::Instant;

use orbita::engine::{Chance, Game, Rules, Solver, finish};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The answer, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The value that `share` of all values do not exceed.
fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).ceil() as usize]
}

/// Random moves, until there are `length` or the game is over.
fn random_game(rules: Rules, length: usize, chance: &mut Chance) -> Game {
    let mut game = Game::new(rules);
    while let Some(mv) = chance.pick(&game.position().moves()).filter(|_| game.moves().len() < length) {
        game.try_play(mv).unwrap();
    }
    game
}

/// The most heap that the game's solver takes, with all of its tables in use.
fn memory() {
    HEAP.reset_peak_usage();
    let (before, solver) = (HEAP.current_usage(), Solver::new());
    for link in ["classic/42217756", "orbit/start", "nudge/start"] {
        finish(solver.analyse(Game::from_link(link).unwrap().position()));
    }
    println!("the game's solver: at most {:.1} MB", (HEAP.peak_usage() - before) as f64 / 1e6);
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 7] = [
        ("layers", layers::run),
        ("classic", classic::against_rival),
        ("openings", openings::run),
        ("replies", classic::replies),
        ("puzzles", puzzles::run),
        ("memory", memory),
        ("stream", stream::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
