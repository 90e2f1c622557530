//! Games that begin with a board.

use orbita::engine::{BadBoard, Cell, Game, NotationError, Position, Rules, Side};

use crate::{command_line::engine, game, random_game};

const ORBIT: &str = "o3:1x1x:1x2:2o1";
const CLASSIC: &str = "7:7:7:7:3o3:2oxx2";

/// With a 1 for every empty cell, which reads like their sum.
fn spelt_out(position: Position) -> String {
    let (columns, rows) = if position.rules() == Rules::Classic { (7, 6) } else { (4, 4) };
    let owner = |cell| position.pieces().find(|piece| piece.0 == cell).map(|piece| piece.1);
    let sign = |cell| owner(cell).map_or('1', |side| if side == Side::First { 'x' } else { 'o' });
    let row = |row| (0..columns).map(|column| sign(Cell::new(column, row))).collect::<String>();
    (0..rows).rev().map(row).collect::<Vec<_>>().join(":")
}

#[test]
fn a_board_is_where_its_moves_lead_and_prints_as_it_was_written() {
    for (rules, board, moves) in [(Rules::Orbit, ORBIT, "b3 d3 c1 a1 c3"), (Rules::Classic, CLASSIC, "4453")]
    {
        assert_eq!(game(rules, board).position(), game(rules, moves).position());
        assert_eq!(game(rules, board).to_string(), board);
    }
    assert_eq!(game(Rules::Classic, &format!("{CLASSIC} 4 5")).link(), format!("classic/{CLASSIC}-45"));
    assert_eq!(game(Rules::Nudge, "4:4:4:4"), Game::new(Rules::Nudge));
}

#[test]
fn any_stage_of_a_game_can_be_a_board_with_the_other_moves_after_it() {
    for (rules, seed) in Rules::ALL.iter().flat_map(|&rules| (0..40).map(move |seed| (rules, seed))) {
        let whole = random_game(rules, seed);
        for length in 0..=whole.moves().len() {
            let rest: Vec<_> = whole.moves()[length..].iter().map(ToString::to_string).collect();
            let read =
                game(rules, &format!("{} {}", spelt_out(whole.truncated(length).position()), rest.join(" ")));
            assert_eq!((read.position(), read.moves()), (whole.position(), &whole.moves()[length..]));
            assert_eq!(Game::from_link(&read.link()), Ok(read));
        }
    }
}

#[test]
fn a_board_is_read_as_people_write_it() {
    let (orbit, classic) =
        (game(Rules::Orbit, &format!("{ORBIT} a2 b1")), game(Rules::Classic, &format!("{CLASSIC} 45")));
    for (clean, text) in [
        (&orbit, "O3:1X1X:1X2:2O1, A2; B1."),
        (&orbit, "[o3:1x1x:1x2:2o1 3... a2 4. b1] # my table"),
        (&orbit, "https://example.org/#orbit/o3%3A1x1x%3A1x2%3A2o1-a2-b1?utm=1"),
        (&orbit, "Look at orbit/o3:1x1x:1x2:2o1 a2 b1 at 12:30, please"),
        (&classic, "7:7:7:7:3o3:2oxx2\t1. 4 5"),
        (&classic, "7:7:7:7:3o3:2oxx2 d3 e2"),
        (&classic, "(see classic/7:7:7:7:3o3:2oxx2-45)."),
        (&classic.truncated(0), "Try classic/7:7:7:7:3o3:2oxx2: who wins?"),
        (&classic.truncated(0), "classic/ 7:7:7:7:3o3:2oxx2"),
    ] {
        assert_eq!(Game::parse(clean.rules(), text).as_ref(), Ok(clean), "{text}");
    }
}

#[test]
fn a_bad_board_names_its_cause() {
    for (link, cause) in [
        ("orbit/x3:4:4", BadBoard::Rows(4)),
        ("classic/o3:1x1x:1x2:2o1", BadBoard::Rows(6)),
        ("orbit/4:x4:4:4", BadBoard::RowLength { row: 2, cells: 4 }),
        ("orbit/4:4:4:x2-a1", BadBoard::RowLength { row: 4, cells: 4 }),
        ("orbit/4:y3:4:4", BadBoard::Character('y')),
        ("orbit/4:04:4:4", BadBoard::Character('0')),
        ("nudge/o3:4:4:4", BadBoard::Counts { first: 0, second: 1 }),
        ("orbit/xx2:4:4:4", BadBoard::Counts { first: 2, second: 0 }),
        ("classic/7:7:7:7:3x3:7", BadBoard::Floating(Cell::new(3, 1))),
        ("classic/7:7:7:7:ooo4:xxxx2o", BadBoard::PlayedOn),
    ] {
        assert_eq!(Game::from_link(link), Err(NotationError::BadBoard(cause)), "{link}");
    }
}

#[test]
fn every_command_that_reads_games_reads_boards() {
    for (rules, board, moves) in [("nudge", ORBIT, "b3 d3 c1 a1 c3"), ("classic", CLASSIC, "4453")] {
        for command in
            [format!("solve {rules}"), format!("analyse {rules}"), format!("move {rules} hard --seed 1")]
        {
            let run = engine(&command, board);
            assert_eq!((run.status, run.out), (0, engine(&command, moves).out), "{command}");
        }
    }
    let run = engine("solve orbit", "xxxx:ooo1:4:4\nxx2:4:4:4\n");
    assert_eq!((run.status, run.out.as_str()), (1, "over first\nerror\n"));
    assert!(run.errors.contains("line 2: the board: x has 2 and o has 0"), "{}", run.errors);
}

#[test]
fn a_classic_board_that_no_game_reaches_is_searched() {
    // The first piece played would have to be at the bottom.
    assert_eq!(engine("solve classic", "7:7:7:7:2xxx2:2ooo2").out, "L2\n");
}
