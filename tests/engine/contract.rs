//! What every rule set promises to the rest of the project.

use std::collections::{BTreeMap, HashSet};

use orbita::engine::{Cell, Game, Illegal, Move, Outcome, Rules, Side, Slide, Step, Target};

use crate::{random_game, stages};

/// Legal or not, on the board or off it.
fn conceivable_moves() -> Vec<Move> {
    let cells = || (0..5).flat_map(|column| (0..5).map(move |row| Cell::new(column, row)));
    let targets = || cells().map(Target::Cell).chain((0..9).chain([255]).map(Target::Column));
    let slides = cells().flat_map(|from| cells().map(move |to| Some(Slide { from, to })));
    slides.chain([None]).flat_map(|slide| targets().map(move |target| Move { slide, target })).collect()
}

#[test]
fn the_moves_listed_are_exactly_the_moves_accepted() {
    let conceivable = conceivable_moves();
    for game in Rules::ALL.iter().flat_map(|&rules| stages(rules, 4, 0)) {
        let position = game.position();
        let accepted: HashSet<_> =
            conceivable.iter().copied().filter(|&mv| position.try_play(mv).is_ok()).collect();
        assert_eq!(position.moves().len(), accepted.len(), "{game}");
        assert_eq!(HashSet::from_iter(position.moves()), accepted, "{game}");
    }
}

#[test]
fn turns_alternate_and_each_adds_one_piece() {
    for game in Rules::ALL.iter().flat_map(|&rules| stages(rules, 20, 0)) {
        let (position, length) = (game.position(), game.moves().len());
        assert_eq!(position.mover(), Side::BOTH[length % 2]);
        assert_eq!(usize::from(position.played()), length);
        assert_eq!(position.pieces().filter(|piece| piece.1 == Side::Second).count(), length / 2);
    }
}

#[test]
fn steps_alone_rebuild_the_board_and_the_result() {
    for game in Rules::ALL.iter().flat_map(|&rules| (0..200).map(move |seed| random_game(rules, seed))) {
        let (mut board, mut ended) = (BTreeMap::new(), None);
        for (length, &mv) in game.moves().iter().enumerate() {
            for step in game.truncated(length).position().steps(mv).unwrap() {
                assert_eq!(ended, None, "{game}: a step after the end");
                match step {
                    Step::Slid(slide) => {
                        let side = board.remove(&slide.from).unwrap();
                        assert_eq!(board.insert(slide.to, side), None);
                    }
                    Step::Placed { side, cell, .. } => assert_eq!(board.insert(cell, side), None),
                    Step::Spun { motions, .. } => {
                        board = motions.iter().map(|(from, to)| (*to, board[from])).collect()
                    }
                    Step::Ended { outcome, lines } => {
                        assert!(
                            lines.iter().all(|line| line.cells.iter().all(|cell| board[cell] == line.side))
                        );
                        let sides: HashSet<_> = lines.iter().map(|line| line.side).collect();
                        assert_eq!(
                            outcome,
                            if sides.len() == 1 { Outcome::Won(lines[0].side) } else { Outcome::Draw }
                        );
                        ended = Some(outcome);
                    }
                    other => panic!("unknown step {other:?}"),
                }
            }
            assert_eq!(board, game.truncated(length + 1).position().pieces().collect(), "{game}");
        }
        assert_eq!(ended, game.position().outcome());
    }
}

#[test]
fn a_game_ends_in_time_and_then_takes_no_move() {
    for mut game in Rules::ALL.iter().flat_map(|&rules| (0..50).map(move |seed| random_game(rules, seed))) {
        let before = game.clone();
        assert!(
            game.position().outcome().is_some() && game.position().played() <= game.rules().longest_game()
        );
        assert_eq!(game.try_play(before.moves()[0]), Err(Illegal::GameOver));
        assert_eq!(game, before);
    }
}

#[test]
fn games_and_links_read_back_as_written() {
    for game in Rules::ALL.iter().flat_map(|&rules| stages(rules, 20, 0)) {
        assert_eq!(Game::parse(game.rules(), &game.to_string()).as_ref(), Ok(&game));
        assert_eq!(Game::from_link(&game.link()).as_ref(), Ok(&game));
    }
}
