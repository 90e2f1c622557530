//! `orbita-engine puzzle`.

use std::collections::HashSet;

use orbita::engine::{Rules, Verdict};

use crate::{analyse, command_line::engine, game};

#[test]
fn each_puzzle_has_one_winning_move_and_they_get_longer() {
    for &rules in Rules::ALL {
        let printed = engine(&format!("puzzle {rules} --count 30 --seed 5"), "").out;
        let mut lengths = Vec::new();
        for line in printed.lines() {
            let (text, claim) = line.split_once('\t').unwrap();
            let wins: Vec<_> = analyse(game(rules, text).position())
                .into_iter()
                .filter(|(_, verdict)| *verdict > Verdict::Draw)
                .collect();
            let [(mv, verdict @ Verdict::Win(length))] = wins[..] else { panic!("{line}: {wins:?}") };
            assert_eq!(claim, format!("{mv}\t{verdict}"));
            lengths.push(length);
        }
        assert!(lengths.is_sorted() && (lengths[0], lengths[29]) == (3, 9));
        assert_eq!(HashSet::<&str>::from_iter(printed.lines()).len(), 30);
        let fewer = engine(&format!("puzzle {rules} --count 4 --seed 5"), "").out;
        assert_eq!(Vec::from_iter(fewer.lines()), Vec::from_iter(printed.lines().take(4)));
    }
}

#[test]
fn in_a_block_puzzle_one_move_of_three_or_more_holds() {
    for (rules, depth) in [(Rules::Orbit, 2), (Rules::Nudge, 2), (Rules::Classic, 4)] {
        let printed = engine(&format!("puzzle {rules} --count 20 --seed 5 --kind block"), "").out;
        assert_eq!(HashSet::<&str>::from_iter(printed.lines()).len(), 20);
        for line in printed.lines() {
            let (text, claim) = line.split_once('\t').unwrap();
            let mut verdicts = analyse(game(rules, text).position());
            assert!(verdicts.len() >= 3, "{line}");
            verdicts.retain(|&(_, verdict)| verdict > Verdict::Loss(depth));
            let [(mv, verdict)] = verdicts[..] else { panic!("{line}: {verdicts:?}") };
            assert!(verdict >= Verdict::Draw && verdict != Verdict::Win(1), "{line}");
            assert_eq!(claim, format!("{mv}\t{verdict}"));
        }
    }
}

#[test]
fn a_classic_puzzle_is_never_just_a_block() {
    let printed = engine("puzzle classic --count 40 --seed 6", "").out;
    assert_eq!(printed.lines().count(), 40);
    for line in printed.lines() {
        let verdicts = analyse(game(Rules::Classic, line.split('\t').next().unwrap()).position());
        assert!(verdicts.iter().filter(|(_, verdict)| *verdict != Verdict::Loss(2)).count() > 1, "{line}");
    }
}

#[test]
fn a_seed_gives_the_puzzles_that_it_was_released_with() {
    let printed =
        ["orbit", "nudge"].map(|rules| engine(&format!("puzzle {rules} --count 20 --seed 0"), "").out);
    assert_eq!(printed.concat(), include_str!("../fixtures/puzzles-seed-0.tsv"));
}
