//! Classic's openings: look-ups in the book, and the searches just past it.

use std::{
    env,
    io::Write,
    process::{Command, Stdio},
};

use orbita::engine::{Game, Solver, finish};

use crate::{
    classic::{TABLE_BYTES, games, score},
    quantile, timed,
};

pub fn run() {
    let (name, games) = games("openings", 6..12);
    let (booked, searched): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.moves().len() < 8);
    let solver = Solver::new();
    let times = Vec::from_iter(booked.iter().map(|game| timed(|| finish(solver.analyse(game.position()))).1));
    println!("{name}, {} under 8 pieces: median {:.1} µs", times.len(), quantile(&times, 0.5) * 1e6);
    against_rival(&name, &searched);
    match env::var("ORBITA_BASELINE") {
        Ok(baseline) => against_release(&searched, &baseline),
        Err(_) => println!("SKIPPED: ORBITA_BASELINE names no earlier orbita-engine to compare with"),
    }
}

/// Each position from an empty table. The rival has its book, and its clock starts after loading that.
fn against_rival(name: &str, games: &[Game]) {
    let (mut rival, mut ours, mut theirs) = (connect_four_ai::Solver::new(), Vec::new(), 0.0);
    for game in games {
        rival.reset();
        let position = connect_four_ai::Position::from_moves(&game.to_string()).unwrap();
        let (expected, their_seconds) = timed(|| rival.get_all_move_scores(&position));
        let (verdicts, seconds) =
            timed(|| finish(Solver::with_classic_table(TABLE_BYTES).analyse(game.position())));
        let best = verdicts.iter().map(|&(_, verdict)| score(game, verdict)).max();
        assert_eq!(best, expected.into_iter().flatten().max(), "{game}");
        ours.push(seconds);
        theirs += their_seconds;
    }
    let total: f64 = ours.iter().sum();
    println!(
        "{name}, {} of 8 to 11 pieces: {total:.1} s against {theirs:.1} s, {:.1} times as fast; median {:.0} ms",
        games.len(),
        theirs / total,
        quantile(&ours, 0.5) * 1e3
    );
}

/// A process for each position, so that both pay for their start and their table.
fn against_release(games: &[Game], baseline: &str) {
    let analyse = |program: &str, game: &Game| {
        let mut command = Command::new(program);
        command.args(["analyse", "classic"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        writeln!(child.stdin.take().unwrap(), "{game}").unwrap();
        child.wait_with_output().unwrap().stdout
    };
    let (mut ours, mut theirs) = (0.0, 0.0);
    for game in games {
        let [now, then] =
            [env!("CARGO_BIN_EXE_orbita-engine"), baseline].map(|it| timed(|| analyse(it, game)));
        assert_eq!(now.0, then.0, "{game}");
        (ours, theirs) = (now.1.max(ours), then.1.max(theirs));
    }
    println!("the slowest of those: {ours:.2} s against {theirs:.2} s, {:.2} of the time", ours / theirs);
}
