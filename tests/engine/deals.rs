//! Dealt boards can be won, and are as hard as their stage says.

use std::collections::HashSet;

use orbita::engine::{Chance, Deal, Outcome, Rank, Rules, Side, Stage, Verdict, finish};

use crate::{SOLVER, command_line::engine, game};

#[test]
fn each_board_is_a_win_for_the_first_player_that_takes_three_of_their_moves() {
    for &rules in Rules::ALL {
        for stage in "rank10 rank11 RANK12 1 2 3 4 5 6 7 8 9 10 11 12 13 4000000000".split(' ') {
            let printed = engine(&format!("deal {rules} {stage} --count 20 --seed 5"), "").out;
            for line in printed.lines() {
                let (board, claim) = line.split_once('\t').unwrap();
                let (dealt, verdict) =
                    (game(rules, board), finish(SOLVER.verdict(game(rules, board).position())));
                assert!(matches!(verdict, Some(Verdict::Win(5..))), "{line}");
                assert_eq!(claim, verdict.unwrap().to_string());
                assert!(dealt.moves().is_empty() && dealt.position().mover() == Side::First, "{line}");
            }
            assert!(HashSet::<&str>::from_iter(printed.lines()).len() >= 15, "{rules} {stage}: {printed}");
        }
    }
}

#[test]
fn a_seed_fixes_the_boards() {
    let deal = |seed| engine(&format!("deal nudge 3 --count 3 --seed {seed}"), "").out;
    assert!(deal(1) == deal(1) && deal(1) != deal(2));
}

#[test]
fn a_stage_without_boards_is_a_wrong_call() {
    for stage in ["0", "rank9", "rank13", "hard", "1.5"] {
        let run = engine(&format!("deal orbit {stage} --count 1"), "");
        assert!(run.status == 2 && run.errors.contains("a depth of Deep space from 1"), "{}", run.errors);
    }
}

/// Whether rank 9 wins a new board of that stage.
fn is_won(rules: Rules, stage: Stage, chance: &mut Chance) -> bool {
    let mut position = finish(Deal::new(&SOLVER, rules, stage, chance)).game.position();
    loop {
        let rank = if position.mover() == Side::First { Rank::nearest(9) } else { stage.opponent() };
        let Some(mv) = finish(rank.choose_move(&SOLVER, position, chance)) else {
            return position.outcome() == Some(Outcome::Won(Side::First));
        };
        position = position.try_play(mv).unwrap();
        // The top rank never gives a win back, so the rest of such a game need not be played.
        let is_settled = position.mover() == Side::Second && stage.opponent() == Rank::nearest(Rank::TOP);
        if is_settled && finish(SOLVER.verdict(position)) >= Some(Verdict::Draw) {
            return false;
        }
    }
}

fn percent_won(rules: Rules, stage: &str, games: u32) -> f64 {
    let (stage, mut chance) = (stage.parse().unwrap(), Chance::new(1));
    let wins = (0..games).filter(|_| is_won(rules, stage, &mut chance)).count();
    let percent = 100.0 * wins as f64 / f64::from(games);
    println!("{rules}\t{stage}\t{percent:.0} % of {games}");
    percent
}

fn check_ranks(rules: Rules, games: u32) {
    let [ten, eleven, twelve] = ["rank10", "rank11", "rank12"].map(|rank| percent_won(rules, rank, games));
    assert!(ten <= 50.0 && eleven < ten && twelve < eleven && (18.0..=32.0).contains(&twelve), "{rules}");
}

fn check_depths(rules: Rules, depths: &[u32], games: u32) {
    let won = Vec::from_iter(depths.iter().map(|depth| percent_won(rules, &depth.to_string(), games)));
    let tenth = depths.iter().position(|&depth| depth == 10).unwrap();
    assert!(won[0] >= 85.0 && won[tenth] <= 25.0 && won.last() < Some(&won[tenth]), "{rules}");
    // Neighbours may change places by chance.
    assert!(won.windows(3).all(|three| three[0] >= three[2]), "{rules}");
}

#[test]
fn the_boards_get_harder_in_orbit_and_nudge() {
    for rules in [Rules::Orbit, Rules::Nudge] {
        check_ranks(rules, 400);
        check_depths(rules, &[1, 4, 7, 10, 13], 200);
    }
}

#[test]
#[ignore = "it takes a minute"]
fn every_stage_of_orbit_and_nudge() {
    for rules in [Rules::Orbit, Rules::Nudge] {
        check_ranks(rules, 2000);
        check_depths(rules, &Vec::from_iter(1..=13), 1000);
    }
}

#[test]
#[ignore = "it takes five minutes"]
fn every_rank_of_classic() {
    check_ranks(Rules::Classic, 400);
}

#[test]
#[ignore = "it takes five minutes"]
fn every_depth_of_classic() {
    check_depths(Rules::Classic, &Vec::from_iter(1..=11), 200);
}
