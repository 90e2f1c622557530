//! `orbita-engine` on ten times as many games.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    thread,
};

use orbita::engine::{Chance, Rules};

use crate::{random_game, timed};

/// The most memory that a running process has held, where the system tells.
fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().into())
}

pub fn run() {
    let mut chance = Chance::new(1);
    let times = [100_000, 1_000_000].map(|count| {
        let games: String = (0..count)
            .map(|index| format!("{}\n", random_game(Rules::Orbit, index % 16, &mut chance)))
            .collect();
        let mut command = Command::new(env!("CARGO_BIN_EXE_orbita-engine"));
        let mut engine =
            command.args(["solve", "orbit"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) =
            (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()));
        // The input stays open, so that the engine is still there to be measured.
        let writer = thread::spawn(move || input.write_all(games.as_bytes()).map(|()| input));
        let (answers, seconds) = timed(|| output.lines().take(count).count());
        println!(
            "{answers} games: {seconds:.2} s, peak memory {}",
            peak_memory(engine.id()).unwrap_or("unknown".into())
        );
        drop(writer.join());
        assert!(engine.wait().unwrap().success());
        seconds
    });
    println!("ten times the games take {:.1} times as long", times[1] / times[0]);
}
