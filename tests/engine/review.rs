//! What `orbita-engine review` calls a mistake.

use std::collections::BTreeSet;

use orbita::engine::{Chance, Game, Level, Outcome, Rules, Side, Verdict, choose_move, finish, mistakes};

use crate::{SOLVER, analyse, command_line::engine, random_game};

/// Which of the three kinds of mistake it is, if any.
fn kind(made: Verdict, best: Verdict) -> Option<&'static str> {
    match (made, best) {
        (Verdict::Draw | Verdict::Loss(_), Verdict::Win(_)) | (Verdict::Loss(_), Verdict::Draw) => {
            Some("worse")
        }
        (Verdict::Loss(soon @ 1..=4), Verdict::Loss(late)) if late - soon >= 2 => Some("sooner"),
        (Verdict::Win(late), Verdict::Win(soon @ 1..=3)) if late - soon >= 2 => Some("later"),
        _ => None,
    }
}

#[test]
fn a_review_follows_from_the_verdicts_of_every_move() {
    let mut kinds = BTreeSet::new();
    for (rules, count) in [(Rules::Orbit, 150), (Rules::Nudge, 50), (Rules::Classic, 2)] {
        let games: Vec<_> = (0..count).map(|seed| random_game(rules, seed)).collect();
        let mut expected = String::new();
        for game in &games {
            let mut found = Vec::new();
            for (index, mv) in game.moves().iter().enumerate() {
                let verdicts = analyse(game.truncated(index).position());
                let best = verdicts.iter().map(|pair| pair.1).max().unwrap();
                let first = verdicts
                    .iter()
                    .filter(|pair| pair.1 == best)
                    .map(|pair| pair.0.to_string())
                    .min()
                    .unwrap();
                if let Some(kind) = kind(verdicts.iter().find(|pair| pair.0 == *mv).unwrap().1, best) {
                    kinds.insert(kind);
                    found.push(format!("{}={first}", index + 1));
                }
            }
            expected += &format!("{}\n", if found.is_empty() { "none".into() } else { found.join(" ") });
        }
        let lines: Vec<_> = games.iter().map(Game::link).collect();
        assert_eq!(engine(&format!("review {rules}"), lines.join("\n")).out, expected);
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn a_missed_block_in_a_lost_game_is_a_mistake_and_moves_count_from_the_first_written() {
    let run = engine("review orbit", "orbit/b3-d3-c1-a1-c3-a2-b1\no3:1x1x:1x2:2o1 a2\nstart\nb2 c2\n");
    assert_eq!((run.status, run.out.as_str()), (1, "6=a1\n1=a1\nnone\nerror\n"));
    assert_eq!(engine("review classic --first-column 0", "0").out, "1=3\n");
}

/// With `--nocapture` it prints the figure of `docs/performance.md`.
#[test]
fn most_of_a_newcomers_losses_to_easy_hold_a_mistake() {
    let (mut chance, mut losses, mut explained) = (Chance::new(1), 0, 0);
    for newcomer in Side::BOTH.repeat(1000) {
        let mut game = Game::new(Rules::Orbit);
        while game.position().outcome().is_none() {
            let (position, moves) = (game.position(), game.position().moves());
            let wins = |mv: &&_| position.try_play(**mv).unwrap().outcome() == Some(Outcome::Won(newcomer));
            let mv = match position.mover() == newcomer {
                true => moves.iter().find(wins).copied().or_else(|| chance.pick(&moves)),
                false => finish(choose_move(&SOLVER, position, Level::Easy, &mut chance)),
            };
            game.try_play(mv.unwrap()).unwrap();
        }
        if game.position().outcome() == Some(Outcome::Won(newcomer.other())) {
            let all = finish(mistakes(&SOLVER, &game));
            losses += 1;
            explained +=
                u32::from(all.iter().any(|it| game.truncated(it.index).position().mover() == newcomer));
        }
    }
    println!("{explained} of {losses} losses hold a mistake");
    assert!((88..=96).contains(&(100 * explained / losses)), "{explained} of {losses}");
}
