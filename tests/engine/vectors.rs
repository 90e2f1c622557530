//! Answers that the engine did not work out, as `game<TAB>expected` lines.
//!
//! Ours, in `tests/fixtures/vectors`, are seeded random positions from every stage of each game. A
//! separate minimax without pruning answered those of Orbit and Nudge, and the crate connect-four-ai
//! those of Classic, where only positions that are quick to solve were kept.
//!
//! The shared ones are not part of the project, so their tests are ignored. `scripts/test` runs them
//! if it finds `../shared/vectors`, or the folder that `ORBITA_VECTORS` names.

use std::{env, fs, path::PathBuf};

use crate::command_line::engine;

/// Checks the first `count` lines, which must be there.
fn check(command: &str, vectors: &str, count: usize) {
    let (games, expected): (Vec<_>, Vec<_>) =
        vectors.lines().take(count).map(|line| line.split_once('\t').unwrap()).unzip();
    let run = engine(command, games.join("\n"));
    assert_eq!((run.status, run.out.lines().count()), (0, count), "{}", run.errors);
    for ((game, expected), answer) in games.iter().zip(expected).zip(run.out.lines()) {
        assert_eq!(answer, expected, "{command}: {game}");
    }
}

fn check_shared(name: &str, command: &str, quick: usize, all: usize) {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/vectors");
    let path = env::var_os("ORBITA_VECTORS").map_or_else(beside, PathBuf::from).join(format!("{name}.tsv"));
    let vectors = fs::read_to_string(&path).unwrap_or_else(|error| {
        panic!("no vectors at {}: {error}. Set ORBITA_VECTORS, or pass --skip shared_", path.display())
    });
    check(command, &vectors, if env::var_os("ORBITA_ALL_VECTORS").is_some() { all } else { quick });
}

#[test]
fn orbit() {
    check("analyse orbit", include_str!("../fixtures/vectors/orbit.tsv"), 61);
}

#[test]
fn nudge() {
    check("analyse nudge", include_str!("../fixtures/vectors/nudge.tsv"), 31);
}

#[test]
fn classic_from_4_to_13_pieces() {
    check("solve classic", include_str!("../fixtures/vectors/classic-openings.tsv"), 25);
}

#[test]
fn classic_from_14_pieces() {
    check("analyse classic", include_str!("../fixtures/vectors/classic.tsv"), 84);
}

#[test]
#[ignore = "needs the shared vectors"]
fn shared_orbit() {
    check_shared("orbit", "analyse orbit", 800, 800);
}

#[test]
#[ignore = "needs the shared vectors"]
fn shared_nudge() {
    check_shared("nudge", "analyse nudge", 320, 320);
}

#[test]
#[ignore = "needs the shared vectors"]
fn shared_classic_openings() {
    check_shared("classic-openings", "analyse classic", 40, 300);
}

#[test]
#[ignore = "needs the shared vectors"]
fn shared_classic() {
    for (set, quick, all) in [
        ("end-easy", 500, 500),
        ("middle-easy", 500, 500),
        ("begin-easy", 500, 500),
        ("middle-medium", 200, 500),
        ("begin-medium", 20, 500),
        ("begin-hard", 20, 500),
    ] {
        check_shared(&format!("classic-{set}"), "solve classic", quick, all);
    }
}
