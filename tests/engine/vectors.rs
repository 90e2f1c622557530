//! Answers worked out elsewhere. They are not part of the project: the tests use them if they are
//! in `../shared/vectors`, or in the folder that `ORBITA_VECTORS` names, and say so if not.

use std::{env, fs, io::Write, path::PathBuf};

use crate::command_line::engine;

fn check(name: &str, command: &str, quick: usize, all: usize) {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/vectors");
    let path = env::var_os("ORBITA_VECTORS").map_or_else(beside, PathBuf::from).join(format!("{name}.tsv"));
    let Ok(text) = fs::read_to_string(&path) else {
        // Not `eprintln!`, which a passing test keeps to itself.
        let _ = writeln!(std::io::stderr(), "SKIPPED: no vectors at {}", path.display());
        return;
    };
    let count = if env::var_os("ORBITA_ALL_VECTORS").is_some() { all } else { quick };
    let (games, expected): (Vec<_>, Vec<_>) =
        text.lines().take(count).map(|line| line.split_once('\t').unwrap()).unzip();
    let run = engine(command, games.join("\n"));
    assert_eq!((run.status, run.out.lines().count()), (0, count), "{}", run.errors);
    for ((game, expected), answer) in games.iter().zip(expected).zip(run.out.lines()) {
        assert_eq!(answer, expected, "{name}: {game}");
    }
}

#[test]
fn orbit() {
    check("orbit", "analyse orbit", 800, 800);
}

#[test]
fn nudge() {
    check("nudge", "analyse nudge", 320, 320);
}

#[test]
fn classic() {
    for (set, quick, all) in [
        ("end-easy", 500, 500),
        ("middle-easy", 500, 500),
        ("begin-easy", 500, 500),
        ("middle-medium", 200, 500),
        ("begin-medium", 20, 500),
        ("begin-hard", 1, 20),
    ] {
        check(&format!("classic-{set}"), "solve classic", quick, all);
    }
}
