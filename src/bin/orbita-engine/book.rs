//! Making Classic's opening book, in a run that can be stopped and resumed.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
    process::ExitCode,
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use orbita::engine::{Book, Position, Rules, Solver, Verdict, finish};

use crate::progress::Progress;

/// How many consecutive openings a thread takes at a time. Neighbours share much of their search.
const BATCH: usize = 256;

/// Fills in what the file lacks: the longest openings by search, and the shorter ones from their results.
pub fn generate(path: &Path, threads: usize, table_bytes: usize) -> io::Result<ExitCode> {
    let mut book = BookFile::open(path)
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
    let mut missing = openings();
    missing.retain(|&position| Book::place(position).is_some_and(|place| book.bytes[place] == 0));
    let (longest, mut shorter): (Vec<_>, Vec<_>) = missing.iter().partition(|it| it.played() == Book::PIECES);

    let progress = Progress::new("positions", Some(longest.len() as u64));
    let batches = Mutex::new(longest.chunks(BATCH));
    let next_batch = || batches.lock().unwrap_or_else(PoisonError::into_inner).next();
    thread::scope(|scope| {
        let (sender, solved) = mpsc::channel();
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                let solver = Solver::with_classic_table(table_bytes).without_book();
                std::iter::from_fn(next_batch)
                    .flatten()
                    .try_for_each(|&position| sender.send((position, finish(solver.verdict(position)))))
            });
        }
        solved.into_iter().try_for_each(|(position, verdict)| {
            progress.advance();
            book.write(position, verdict)
        })
    })?;
    shorter.sort_by_key(|position| position.played());
    for &position in shorter.iter().rev() {
        book.write(position, Book(&book.bytes).verdict_from_moves(position))?;
    }
    progress.print(format_args!("{} positions searched, {} derived", longest.len(), shorter.len()))?;
    Ok(ExitCode::SUCCESS)
}

/// The file, and a copy of what it holds.
struct BookFile {
    file: File,
    bytes: Vec<u8>,
}

impl BookFile {
    fn open(path: &Path) -> io::Result<Self> {
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let size = Book::size() as u64;
        match file.metadata()?.len() {
            0 => file.set_len(size)?,
            length if length == size => {}
            length => return Err(io::Error::other(format!("it has {length} bytes, and a book has {size}"))),
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(Self { file, bytes })
    }

    fn write(&mut self, position: Position, verdict: Option<Verdict>) -> io::Result<()> {
        let (place, verdict) =
            Book::place(position).zip(verdict).expect("an opening has a place and a verdict");
        self.bytes[place] = Book::byte(verdict);
        self.file.seek(SeekFrom::Start(place as u64))?;
        self.file.write_all(&self.bytes[place..=place])
    }
}

/// Every unfinished position that has a place in the book, mirror images counted once. They come
/// depth first, so that neighbours differ in their last moves.
fn openings() -> Vec<Position> {
    let (mut found, mut taken) = (Vec::new(), HashSet::new());
    let mut stack = vec![Position::start(Rules::Classic)];
    while let Some(position) = stack.pop() {
        let place = Book::place(position);
        if position.outcome().is_some() || place.is_some_and(|place| !taken.insert(place)) {
            continue;
        }
        found.extend(place.map(|_| position));
        if position.played() < Book::PIECES {
            stack.extend(position.moves().into_iter().flat_map(|mv| position.try_play(mv)));
        }
    }
    found
}
