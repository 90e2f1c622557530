//! `orbita-engine book`. A whole book takes hours, so these runs find most of it filled in.

use std::{collections::BTreeMap, fs};

use orbita::engine::{Position, Rules, Side};
use tempfile::NamedTempFile;

use crate::{
    command_line::{Run, engine},
    game,
};

const UNSOLVED: u8 = 0;
/// No verdict has this byte, so an entry that is solved again shows.
const FILLED: u8 = 255;

/// A run on a file that holds these bytes, and what the file holds afterwards.
fn run_on(bytes: &[u8], pieces: u8) -> (Run, Vec<u8>) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let run = engine(&format!("book {} --pieces {pieces} --table 16", file.path().display()), "");
    (run, fs::read(&file).unwrap())
}

/// The order of the file. A position and its mirror image share an entry.
fn key(position: Position) -> u64 {
    let mut columns = [0; 7];
    for (cell, side) in position.pieces() {
        let weight = if side == Side::First { 2 } else { 1 };
        columns[usize::from(cell.column)] += weight << cell.row;
    }
    let append = |key: u64, column: &u64| key << 7 | column;
    columns.iter().fold(0, append).min(columns.iter().rfold(0, append))
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.moves().into_iter().map(move |mv| position.try_play(mv).unwrap())
}

#[test]
fn a_resumed_run_solves_the_missing_entries_and_no_others() {
    let mut openings = BTreeMap::from([(0, Position::start(Rules::Classic))]);
    for _ in 0..8 {
        let unfinished = openings.into_values().flat_map(children).filter(|child| child.outcome().is_none());
        openings = unfinished.map(|child| (key(child), child)).collect();
    }
    // Wins in one cost nothing, and are enough to give each thread several batches.
    let wins_at_once = |position| children(position).any(|child| child.outcome().is_some());
    let mut expected: BTreeMap<_, _> =
        openings.into_iter().map(|(key, it)| (key, if wins_at_once(it) { 64 + 1 } else { FILLED })).collect();
    // W17, D and L24 in `classic-openings.tsv`.
    for (text, byte) in [("36414115", 64 + 17), ("21271235", 64), ("15736315", 64 - 24)] {
        expected.insert(key(game(Rules::Classic, text).position()), byte);
    }
    let expected = Vec::from_iter(expected.into_values());
    let partial = Vec::from_iter(expected.iter().map(|&byte| if byte == FILLED { FILLED } else { UNSOLVED }));
    let missing = partial.iter().filter(|&&byte| byte == UNSOLVED).count();

    let (run, book) = run_on(&partial, 8);
    assert_eq!((run.status, run.out), (0, format!("91295 positions, {missing} solved now\n")));
    assert!(book == expected);
}

#[test]
fn a_file_of_the_wrong_size_is_refused_and_unchanged() {
    // Of the 49 openings of two pieces, one is its own mirror image.
    for length in [24, 26] {
        let (run, book) = run_on(&vec![FILLED; length], 2);
        assert_eq!((run.status, book), (1, vec![FILLED; length]));
        assert!(
            run.errors.contains(&format!("it has {length} bytes, and this book has 25")),
            "{}",
            run.errors
        );
    }
}
