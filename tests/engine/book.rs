//! Classic's opening book, and the command that makes it.

use std::{
    collections::HashMap,
    fs,
    pin::pin,
    task::{Context, Waker},
};

use orbita::engine::{Book, Game, Position, Rules, Solver, Verdict};
use tempfile::NamedTempFile;

use crate::{
    SOLVER,
    command_line::{Run, engine},
    random_game, stages,
};

const BOOK: &[u8] = include_bytes!("../../assets/classic.book");

/// Every unfinished position of up to 8 pieces, with one game that leads to it.
fn openings() -> Vec<Game> {
    let (mut all, mut latest) = (Vec::new(), vec![Game::new(Rules::Classic)]);
    for _ in 0..Book::PIECES {
        let mut next = HashMap::new();
        for game in &latest {
            for mv in game.position().moves() {
                let mut game = game.clone();
                game.try_play(mv).unwrap();
                next.insert(game.position(), game);
            }
        }
        all.append(&mut latest);
        latest.extend(next.into_values().filter(|game| game.position().outcome().is_none()));
    }
    all.append(&mut latest);
    all
}

/// A run on a file that holds these bytes, and what the file holds afterwards.
fn run_on(bytes: &[u8]) -> (Run, Vec<u8>) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let run = engine(&format!("book {} --table 16", file.path().display()), "");
    (run, fs::read(&file).unwrap())
}

#[test]
fn every_opening_agrees_with_the_book_of_connect_four_ai() {
    let (rival, mut longest) = (connect_four_ai::Solver::new().opening_book.unwrap(), Vec::new());
    for game in openings() {
        let (position, moves) = (game.position(), game.to_string().replace("start", ""));
        let on_move = |moves: u8| (44 - (position.played() + moves) as i8) / 2;
        let score = Book(BOOK).verdict(position).map(|verdict| match verdict {
            Verdict::Win(moves @ 1..) if moves % 2 == 1 => on_move(moves),
            Verdict::Loss(moves @ 1..) if moves % 2 == 0 => -on_move(moves),
            Verdict::Draw => 0,
            _ => panic!("{game} cannot be {verdict}"),
        });
        let theirs = connect_four_ai::Position::from_moves(&moves).unwrap();
        // Its solver takes for granted that there is no win in one.
        let expected = if theirs.can_win_next() { Some(on_move(1)) } else { rival.get(&theirs) };
        assert!(score.is_some() && score == expected, "{game}: {score:?}, not {expected:?}");
        longest.extend(Book::place(position).filter(|_| position.played() == Book::PIECES));
    }
    longest.sort_unstable();
    longest.dedup();
    assert_eq!(longest.len(), 91_295);
    assert!(BOOK.len() == Book::size() && BOOK.len() <= 130_000);
}

#[test]
fn a_resumed_run_finds_a_seeded_sample_again_without_any_book() {
    let sample = |pieces, count| {
        let games = (0..).map(|seed| random_game(Rules::Classic, seed));
        let long_enough = games.filter(move |game| game.moves().len() > pieces);
        long_enough.take(count).map(move |game| Book::place(game.truncated(pieces).position()).unwrap())
    };
    let mut partial = BOOK.to_vec();
    for place in
        [(8, 24), (6, 5), (4, 2), (2, 1), (0, 1)].into_iter().flat_map(|(at, count)| sample(at, count))
    {
        partial[place] = 0;
    }
    let (run, book) = run_on(&partial);
    assert_eq!((run.status, run.out.as_str()), (0, "24 positions searched, 9 derived\n"));
    assert!(book == BOOK);
}

#[test]
fn a_file_of_the_wrong_size_is_refused_and_unchanged() {
    for length in [BOOK.len() - 1, BOOK.len() + 1] {
        let (run, book) = run_on(&vec![1; length]);
        assert!(run.status == 1 && book == vec![1; length]);
        assert!(
            run.errors.contains(&format!("it has {length} bytes, and a book has 116463")),
            "{}",
            run.errors
        );
    }
}

/// A search pauses at least once.
fn is_looked_up(solver: &Solver, position: Position) -> bool {
    pin!(solver.analyse(position)).poll(&mut Context::from_waker(Waker::noop())).is_ready()
}

#[test]
fn an_analysis_of_under_8_pieces_takes_no_search() {
    let mut early = stages(Rules::Classic, 50, 0).filter(|game| game.moves().len() < 8);
    assert!(early.all(|game| is_looked_up(&SOLVER, game.position())));
    assert!(!is_looked_up(&Solver::new().without_book(), Position::start(Rules::Classic)));
}
