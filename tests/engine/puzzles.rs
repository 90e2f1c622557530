//! `orbita-engine puzzle`.

use std::collections::HashSet;

use orbita::engine::{Rules, Verdict};

use crate::{analyse, command_line::engine, game};

#[test]
fn each_puzzle_has_one_winning_move_and_they_get_longer() {
    for rules in [Rules::Orbit, Rules::Nudge] {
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
    assert_eq!(engine("puzzle classic --count 1", "").status, 2);
}
