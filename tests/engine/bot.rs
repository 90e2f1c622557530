//! Each level's promise, and each rung of the ladder.

use std::collections::BTreeSet;

use orbita::engine::{
    Chance, Game, Level, Move, Outcome, Position, Rules, Side, Solver, Verdict, choose_move, finish,
};

use crate::{SOLVER, analyse, command_line::engine, game, stages};

fn choice(position: Position, level: Level, seed: u64) -> Move {
    finish(choose_move(&SOLVER, position, level, &mut Chance::new(seed))).unwrap()
}

/// Every move that the level makes there, over many seeds.
fn choices(rules: Rules, text: &str, level: Level) -> String {
    let position = game(rules, text).position();
    let moves: BTreeSet<_> = (0..100).map(|seed| choice(position, level, seed).to_string()).collect();
    Vec::from_iter(moves).join(" ")
}

/// For many positions: the game, the verdict on the level's move, and the best verdict.
fn judged(rules: Rules, level: Level, shortest: usize) -> Vec<(Game, Verdict, Verdict)> {
    // Just past its book, Classic takes too long to judge.
    let shortest = if rules == Rules::Classic { shortest.max(16) } else { shortest };
    let judge = |game: Game| {
        let (verdicts, chosen) = (analyse(game.position()), choice(game.position(), level, 1));
        let made = verdicts.iter().find(|(mv, _)| *mv == chosen).unwrap().1;
        (game, made, verdicts.iter().map(|&(_, verdict)| verdict).max().unwrap())
    };
    let judged: Vec<_> = stages(rules, 25, shortest).map(judge).collect();
    assert!(judged.len() > 50);
    judged
}

fn within(verdict: Verdict, foresight: u8) -> Verdict {
    match verdict {
        Verdict::Win(moves) | Verdict::Loss(moves) if moves <= foresight => verdict,
        _ => Verdict::Draw,
    }
}

#[test]
fn each_level_makes_the_best_move_that_it_can_foresee() {
    for &rules in Rules::ALL {
        for (level, foresight) in [(Level::Easy, 1), (Level::Medium, 3), (Level::Hard, 6)] {
            for (game, made, best) in judged(rules, level, 0) {
                assert_eq!(within(made, foresight), within(best, foresight), "{level} in {}", game.link());
            }
        }
    }
}

#[test]
fn hard_makes_no_mistake_after_the_opening() {
    for &rules in Rules::ALL {
        for (game, made, best) in judged(rules, Level::Hard, 8) {
            assert_eq!(made, best, "{}", game.link());
        }
    }
}

#[test]
fn hard_foresees_wins_in_11_in_classic_openings() {
    // Each is W11 in `classic-openings.tsv`.
    for text in ["5514667", "732372654", "346565316621"] {
        let position = game(Rules::Classic, text).position();
        let after = position.try_play(choice(position, Level::Hard, 1)).unwrap();
        assert_eq!(finish(SOLVER.verdict(after)), Some(Verdict::Loss(10)), "{text}");
    }
}

#[test]
fn hard_takes_the_centre_before_a_longer_run() {
    assert_eq!(choices(Rules::Classic, "1717", Level::Medium), "1");
    assert_eq!(choices(Rules::Classic, "1717", Level::Hard), "4");
}

#[test]
fn perfect_hurries_to_win_keeps_a_draw_and_does_not_resign() {
    for &rules in Rules::ALL {
        for (game, made, best) in judged(rules, Level::Perfect, 0) {
            match best {
                Verdict::Loss(3..) => assert!(matches!(made, Verdict::Loss(3..)), "{}", game.link()),
                Verdict::Loss(_) => {}
                _ => assert_eq!(made, best, "{}", game.link()),
            }
        }
    }
}

#[test]
fn perfect_wins_every_classic_game_that_it_starts_and_not_always_alike() {
    let mut games = BTreeSet::new();
    for seed in 0..8 {
        let (mut game, mut chance) = (Game::new(Rules::Classic), Chance::new(seed));
        while game.position().outcome().is_none() {
            let position = game.position();
            // The defence is always the same, so only Perfect can make the games differ.
            let mv = match position.mover() {
                Side::First => finish(choose_move(&SOLVER, position, Level::Perfect, &mut chance)).unwrap(),
                Side::Second => choice(position, Level::Hard, 0),
            };
            game.try_play(mv).unwrap();
        }
        assert_eq!(game.position().outcome(), Some(Outcome::Won(Side::First)), "{game}");
        games.insert(game.to_string());
    }
    assert!(games.len() >= 4, "{games:?}");
}

#[test]
fn the_book_tells_no_level_more_than_it_foresees() {
    let unbooked = Solver::new().without_book();
    for position in stages(Rules::Classic, 20, 0).map(|game| game.position()).filter(|it| it.played() < 8) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let searched = finish(choose_move(&unbooked, position, level, &mut Chance::new(1)));
            assert_eq!(Some(choice(position, level, 1)), searched, "{level} in {position:?}");
        }
    }
}

#[test]
fn perfect_leaves_the_most_ways_to_go_wrong() {
    let mut drawn = 0;
    for position in
        stages(Rules::Orbit, 60, 1).chain(stages(Rules::Classic, 150, 18)).map(|game| game.position())
    {
        let verdicts = analyse(position);
        if verdicts.iter().map(|&(_, verdict)| verdict).max() == Some(Verdict::Draw) {
            let losing_replies = |mv| {
                analyse(position.try_play(mv).unwrap())
                    .iter()
                    .filter(|(_, reply)| *reply < Verdict::Draw)
                    .count()
            };
            let most = verdicts
                .iter()
                .filter(|(_, verdict)| *verdict == Verdict::Draw)
                .map(|&(mv, _)| losing_replies(mv))
                .max();
            assert_eq!(Some(losing_replies(choice(position, Level::Perfect, 1))), most);
            drawn += 1;
        }
    }
    assert!(drawn > 50);
}

#[test]
fn the_second_move_on_a_spinning_board_is_loose() {
    assert_eq!(choices(Rules::Orbit, "start", Level::Hard), "b2 b3 c2 c3");
    assert!(choices(Rules::Orbit, "b2 a1", Level::Easy).split(' ').count() == 14);
}

#[test]
fn rung_1_wins_rather_than_blocks() {
    assert_eq!(choices(Rules::Classic, "121212", Level::Easy), "1");
}

#[test]
fn rung_2_blocks_in_every_direction() {
    for (text, block) in [("17171", "1"), ("17472", "3"), ("542354455", "3"), ("353354344", "6")] {
        assert_eq!(choices(Rules::Classic, text, Level::Easy), block, "{text}");
    }
}

#[test]
fn rung_3_makes_its_own_run_longest() {
    // Only column 1 makes three; column 7 would spoil the opponent's pair.
    assert_eq!(choices(Rules::Classic, "1717", Level::Easy), "1");
}

#[test]
fn rung_4_then_shortens_the_opponents_run() {
    // Six columns make a pair, the centre among them. Only column 5 also caps the opponent's pair.
    assert_eq!(choices(Rules::Classic, "3565", Level::Easy), "5");
}

#[test]
fn rung_5_then_takes_the_centre() {
    assert_eq!(choices(Rules::Classic, "start", Level::Easy), "4");
}

#[test]
fn rung_6_leaves_the_rest_to_chance() {
    assert_eq!(choices(Rules::Classic, "444444", Level::Easy), "1 2 3 5 6 7");
}

#[test]
fn easy_builds_the_step_that_the_opponent_wins_on_and_medium_does_not() {
    let position = game(Rules::Classic, BLIND_SPOT).position();
    let loses_at_once = |level| {
        let after = position.try_play(choice(position, level, 1)).unwrap();
        after
            .moves()
            .into_iter()
            .any(|reply| after.try_play(reply).unwrap().outcome() == Some(Outcome::Won(after.mover())))
    };
    assert!(loses_at_once(Level::Easy));
    assert!(!loses_at_once(Level::Medium));
}

/// Column 4 makes the mover's longest run, and is the step up to the end of the opponent's row 2.
const BLIND_SPOT: &str = "1312312";

#[test]
fn each_level_scores_65_percent_against_the_one_below() {
    for &rules in Rules::ALL {
        let levels: Vec<_> =
            ["random".into()].into_iter().chain(Level::ALL.iter().map(Level::to_string)).collect();
        for pair in levels.windows(2) {
            let games = if rules == Rules::Classic && ["hard", "perfect"].contains(&pair[1].as_str()) {
                10
            } else {
                400
            };
            let score =
                engine(&format!("match {rules} {} {} --games {games} --seed 1", pair[1], pair[0]), "").out;
            let counts: Vec<u32> = score.split_whitespace().map(|count| count.parse().unwrap()).collect();
            assert_eq!(counts.iter().sum::<u32>(), games);
            assert!(100 * (2 * counts[0] + counts[1]) >= 65 * 2 * games, "{rules} {pair:?}: {score}");
        }
    }
}
