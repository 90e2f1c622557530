//! The ranks, measured as `docs/performance.md` does, but over fewer games.

use orbita::engine::Rules;

use crate::{command_line::engine, stages};

/// The first player's wins, and their score with a draw as half, both in percent.
fn percentages(rules: Rules, players: &str, games: u32) -> (u32, u32) {
    let printed = engine(&format!("match {rules} {players} --games {games} --seed 2"), "").out;
    let counts: Vec<u32> = printed.split_whitespace().map(|count| count.parse().unwrap()).collect();
    (100 * counts[0] / games, 50 * (2 * counts[0] + counts[1]) / games)
}

#[test]
fn a_newcomer_wins_most_games_against_rank_1() {
    for &rules in Rules::ALL {
        let (wins, _) = percentages(rules, "newcomer rank1", 1000);
        assert!((60..90).contains(&wins), "{rules}: {wins} %");
    }
}

#[test]
fn each_rank_scores_55_to_78_percent_against_the_one_below() {
    for &rules in Rules::ALL {
        // The higher ranks of Classic take minutes.
        let (top, games) = if rules == Rules::Classic { (6, 2000) } else { (12, 500) };
        for rank in 2..=top {
            let (_, score) = percentages(rules, &format!("rank{rank} rank{}", rank - 1), games);
            assert!((55..78).contains(&score), "rank {rank} of {rules}: {score} %");
        }
    }
}

fn moves(rules: Rules, level: &str, shortest: usize) -> String {
    let games = Vec::from_iter(stages(rules, 10, shortest).map(|game| game.to_string())).join("\n");
    let run = engine(&format!("move {rules} {level} --seed 1"), games);
    assert!(run.status == 0 && !run.out.is_empty(), "{}", run.errors);
    run.out
}

#[test]
fn rank_12_is_perfect_and_there_is_none_above() {
    for &rules in Rules::ALL {
        let shortest = if rules == Rules::Classic { 16 } else { 0 };
        assert_eq!(moves(rules, "RANK12", shortest), moves(rules, "perfect", shortest));
    }
    for name in ["rank0", "rank13", "newcomer"] {
        let run = engine(&format!("move orbit {name}"), "");
        assert!(run.status == 2 && run.errors.contains("rank1 to rank12"), "{}", run.errors);
    }
}

#[test]
fn rank_1_keeps_to_the_edge_and_misses_its_own_wins() {
    // Only a1 wins at once.
    let printed = engine("move nudge rank1 --seed 1", "c4 c2 c4 d2 a1 a4\n".repeat(60)).out;
    assert!(printed.lines().all(|mv| mv.len() == 2 && mv.contains(['a', 'd', '1', '4'])), "{printed}");
    assert!((1..20).contains(&printed.matches("a1").count()), "{printed}");
}
