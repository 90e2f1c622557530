//! Each rule set's own rules, and its known counts.

use std::collections::HashSet;

use orbita::engine::{Cell, Game, Outcome, Position, Rules, Side, Step, Target};

use crate::{game, random_game};

fn last_steps(game: &Game) -> Vec<Step> {
    let (&last, earlier) = game.moves().split_last().unwrap();
    game.truncated(earlier.len()).position().steps(last).unwrap()
}

#[test]
fn sequences_of_each_length_are_counted_right() {
    let known: [(Rules, &[u64]); 3] = [
        (Rules::Orbit, &[16, 240, 3360, 43680, 524_160, 5_765_760, 57_657_600]),
        (Rules::Nudge, &[16, 960, 50960, 4_141_072]),
        (Rules::Classic, &[7, 49, 343, 2401, 16807, 117_649, 823_536, 5_673_234]),
    ];
    for (rules, counts) in known {
        let counted: Vec<_> =
            (1..=counts.len() as u8).map(|depth| Position::start(rules).count_sequences(depth)).collect();
        assert_eq!(counted, counts, "{rules}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_deepest_known_counts() {
    assert_eq!(Position::start(Rules::Orbit).count_sequences(8), 516_067_200);
    assert_eq!(Position::start(Rules::Nudge).count_sequences(5), 289_593_312);
    for (rules, reachable) in [(Rules::Orbit, 8_722_189), (Rules::Nudge, 9_061_543)] {
        let (mut layer, mut total) = (HashSet::from([Position::start(rules)]), 0);
        while !layer.is_empty() {
            total += layer.len();
            let children = layer
                .iter()
                .flat_map(|position| position.moves().into_iter().flat_map(|mv| position.try_play(mv)));
            layer = children.filter(|child| child.outcome().is_none()).collect();
        }
        assert_eq!(total, reachable, "{rules}");
    }
}

#[test]
fn both_rings_turn_counter_clockwise() {
    for ring in ["a1 b1 c1 d1 d2 d3 d4 c4 b4 a4 a3 a2 a1", "b2 c2 c3 b3 b2"] {
        for pair in ring.split(' ').collect::<Vec<_>>().windows(2) {
            let (cell, _) = game(Rules::Orbit, pair[0]).position().pieces().next().unwrap();
            assert_eq!(cell.to_string(), pair[1]);
        }
    }
}

#[test]
fn every_kind_of_orbit_ending_occurs() {
    let kinds: HashSet<_> = (0..3000)
        .map(|seed| {
            let game = random_game(Rules::Orbit, seed);
            let steps = last_steps(&game);
            let spins = steps.iter().filter(|step| matches!(step, Step::Spun { .. })).count();
            assert!(spins == 1 || game.moves().len() == 16, "{game}: final spins on a board with room");
            match steps.last().unwrap() {
                Step::Ended { outcome: Outcome::Won(_), .. } if spins > 1 => "won on a final spin",
                Step::Ended { outcome: Outcome::Won(side), .. } if *side == game.position().mover() => {
                    "won on the other's move"
                }
                Step::Ended { outcome: Outcome::Won(_), .. } => "won",
                Step::Ended { lines, .. } if !lines.is_empty() => "two lines",
                _ => {
                    assert_eq!(spins, 6, "{game}");
                    "no line"
                }
            }
        })
        .collect();
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn a_line_before_the_spin_does_not_count() {
    let before = game(Rules::Orbit, "b4 b2 a4 b2 a3 c2").position();
    let first: Vec<_> =
        before.pieces().filter(|piece| piece.1 == Side::First).map(|(cell, _)| cell.to_string()).collect();
    assert_eq!(first, ["a1", "b1", "c1"]);
    assert_eq!(before.try_play(Target::Cell(Cell::new(3, 0)).into()).unwrap().outcome(), None);
}

#[test]
fn a_nudged_cell_can_take_the_new_piece() {
    let pieces: Vec<_> = game(Rules::Nudge, "a1 b1b2b1").position().pieces().collect();
    assert_eq!(pieces, [(Cell::new(2, 1), Side::First), (Cell::new(2, 0), Side::Second)]);
}

#[test]
fn classic_ends_in_every_direction_and_on_its_last_move() {
    for text in ["1122334", "1212121", "12233434474", "76655454414"] {
        assert_eq!(
            game(Rules::Classic, text).position().outcome(),
            Some(Outcome::Won(Side::First)),
            "{text}"
        );
    }
    let full_boards =
        (0..20_000).map(|seed| random_game(Rules::Classic, seed)).filter(|game| game.moves().len() == 42);
    let endings: HashSet<_> = full_boards.filter_map(|game| game.position().outcome()).collect();
    assert_eq!(endings, HashSet::from([Outcome::Won(Side::Second), Outcome::Draw]));
}
