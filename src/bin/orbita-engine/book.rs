//! Solving every Classic opening of one length, in a run that can be stopped and resumed.

use std::{
    collections::{BTreeMap, HashSet},
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
    process::ExitCode,
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use orbita::engine::{Position, Rules, Side, Solver, Verdict, finish};

use crate::progress::Progress;

/// Neighbours share much of their search, so a thread takes this many in a row.
const BATCH: usize = 256;

const UNSOLVED: u8 = 0;

/// Fills in the unsolved entries of the file, which has one byte for each opening, in key order.
pub fn generate(path: &Path, pieces: u8, threads: usize, table_bytes: usize) -> io::Result<ExitCode> {
    let openings = openings(pieces);
    let (mut file, entries) = open(path, openings.len())
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
    let mut unsolved: Vec<Opening> =
        openings.into_iter().filter(|it| entries[it.entry] == UNSOLVED).collect();
    unsolved.sort_unstable_by_key(|opening| opening.visited);

    let progress = Progress::new("positions", Some(unsolved.len() as u64));
    let batches = Mutex::new(unsolved.chunks(BATCH));
    let next_batch = || batches.lock().unwrap_or_else(PoisonError::into_inner).next();
    thread::scope(|scope| {
        let (sender, solved) = mpsc::channel();
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                let solver = Solver::with_classic_table(table_bytes);
                std::iter::from_fn(next_batch).flatten().try_for_each(|opening| {
                    sender.send((opening.entry, finish(solver.verdict(opening.position))))
                })
            });
        }
        solved.into_iter().try_for_each(|(entry, verdict)| {
            progress.advance();
            file.seek(SeekFrom::Start(entry as u64))?;
            file.write_all(&[verdict.map_or(UNSOLVED, byte)])
        })
    })?;
    progress.print(format_args!("{} positions, {} solved now", entries.len(), unsolved.len()))?;
    Ok(ExitCode::SUCCESS)
}

/// 64 is a draw, and a win or a loss is that many moves above or below it.
fn byte(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Win(moves) => 64 + moves,
        Verdict::Draw => 64,
        Verdict::Loss(moves) => 64 - moves,
    }
}

fn open(path: &Path, count: usize) -> io::Result<(File, Vec<u8>)> {
    let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    match file.metadata()?.len() {
        0 => file.set_len(count as u64)?,
        length if length == count as u64 => {}
        length => return Err(io::Error::other(format!("it has {length} bytes, and this book has {count}"))),
    }
    let mut entries = Vec::new();
    file.read_to_end(&mut entries)?;
    Ok((file, entries))
}

struct Opening {
    position: Position,
    /// Its place in the file.
    entry: usize,
    /// Its place in a depth-first walk, in which neighbours differ in their last moves.
    visited: usize,
}

/// Every unfinished position of that many pieces, mirror images counted once.
fn openings(pieces: u8) -> Vec<Opening> {
    let (mut found, mut seen) = (BTreeMap::new(), HashSet::new());
    let mut stack = vec![Position::start(Rules::Classic)];
    while let Some(position) = stack.pop() {
        if position.outcome().is_some() || !seen.insert(key(position)) {
            continue;
        }
        if position.played() == pieces {
            found.insert(key(position), (position, found.len()));
        } else {
            stack.extend(position.moves().into_iter().flat_map(|mv| position.try_play(mv)));
        }
    }
    let in_key_order = found.into_values().enumerate();
    in_key_order.map(|(entry, (position, visited))| Opening { position, entry, visited }).collect()
}

/// Seven bits a column, in which each piece adds its bit, twice for the first player. Of a position
/// and its mirror image, the smaller.
fn key(position: Position) -> u64 {
    let seen_as = |column_of: fn(u8) -> u8| -> u64 {
        let weight = |side| if side == Side::First { 2 } else { 1 };
        position.pieces().map(|(cell, side)| weight(side) << (7 * column_of(cell.column) + cell.row)).sum()
    };
    seen_as(|column| column).min(seen_as(|column| 6 - column))
}
