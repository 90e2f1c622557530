//! How long the search for a puzzle or a dealt board takes, for every kind and level.

use orbita::engine::{BlockPuzzle, Chance, Deal, Position, Puzzle, Rank, Rules, Solver, Stage, Tier, finish};

use crate::{quantile, timed};

const COUNT: u64 = 200;

/// Prints the times of `COUNT` searches, beside the solve of Orbit that a first puzzle waits for.
fn report(name: &str, solve: f64, search: impl Fn(u64)) {
    let times: Vec<f64> = (0..COUNT).map(|number| timed(|| search(number)).1).collect();
    let (median, worst) = (quantile(&times, 0.5), quantile(&times, 1.0));
    let ratio = worst / solve;
    println!(
        "{name}: median {:.1} ms, worst {:.0} ms or {ratio:.0} solves of Orbit",
        1e3 * median,
        1e3 * worst
    );
}

pub fn run() {
    let solver = Solver::new();
    let (_, solve) = timed(|| finish(solver.verdict(Position::start(Rules::Orbit))));
    for tier in Tier::ALL {
        let name = format!("{tier:?} daily");
        report(&name, solve, |day| _ = finish(Puzzle::of_the_day(&solver, 20_800 + day as u32, tier)));
    }
    for &rules in Rules::ALL {
        for stage in (Stage::FIRST_RANK..=Rank::TOP).filter_map(Stage::rank).chain((1..=13).map(Stage::depth))
        {
            let name = format!("{rules}, deals of stage {stage}");
            report(&name, solve, |seed| _ = finish(Deal::new(&solver, rules, stage, &mut Chance::new(seed))));
        }
        // Every third puzzle of a series is a step harder.
        for step in 0..=6 {
            let name = format!("{rules}, wins of step {step}");
            report(&name, solve, |seed| _ = finish(Puzzle::in_series(&solver, rules, seed, 3 * step)));
        }
        for depth in (BlockPuzzle::depth_for(rules, 3)..=6).step_by(2) {
            let name = format!("{rules}, blocks of depth {depth}");
            report(&name, solve, |seed| _ = finish(BlockPuzzle::find(&solver, rules, depth, seed, 0)));
        }
    }
}
