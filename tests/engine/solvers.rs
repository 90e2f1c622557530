//! The solvers against known values, and against a search too plain to be wrong.

use std::{
    collections::HashMap,
    pin::pin,
    task::{Context, Waker},
};

use orbita::engine::{Outcome, Position, Rules, Solver, Target, Verdict, finish};

use crate::{SOLVER, analyse, game, stages};

fn minimax(position: Position, seen: &mut HashMap<Position, Verdict>) -> Verdict {
    if let Some(&verdict) = seen.get(&position) {
        return verdict;
    }
    let verdicts = position.moves().into_iter().map(|mv| {
        let after = position.try_play(mv).unwrap();
        match after.outcome() {
            Some(Outcome::Won(side)) if side == position.mover() => Verdict::Win(1),
            Some(Outcome::Won(_)) => Verdict::Loss(1),
            Some(Outcome::Draw) => Verdict::Draw,
            None => match minimax(after, seen) {
                Verdict::Win(moves) => Verdict::Loss(moves + 1),
                Verdict::Loss(moves) => Verdict::Win(moves + 1),
                Verdict::Draw => Verdict::Draw,
            },
        }
    });
    let best = verdicts.max().unwrap();
    seen.insert(position, best);
    best
}

#[test]
fn the_solvers_agree_with_plain_minimax() {
    for (rules, games, shortest) in [(Rules::Orbit, 40, 7), (Rules::Nudge, 30, 11), (Rules::Classic, 400, 29)]
    {
        let mut seen = HashMap::new();
        for game in stages(rules, games, shortest) {
            minimax(game.position(), &mut seen);
        }
        assert!(seen.len() > 10_000, "{rules}: only {} positions", seen.len());
        for (position, verdict) in seen {
            assert_eq!(finish(SOLVER.verdict(position)), Some(verdict), "{position:?}");
        }
    }
}

#[test]
fn orbit_is_won_on_move_12_from_the_centre_only() {
    for (mv, verdict) in analyse(Position::start(Rules::Orbit)) {
        let central = ["b2", "b3", "c2", "c3"].contains(&mv.to_string().as_str());
        assert_eq!(verdict, if central { Verdict::Win(12) } else { Verdict::Draw }, "{mv}");
    }
}

#[test]
fn nudge_is_won_on_move_16_from_every_opening() {
    let verdicts: Vec<_> =
        analyse(Position::start(Rules::Nudge)).into_iter().map(|(_, verdict)| verdict).collect();
    assert_eq!(verdicts, [Verdict::Win(16); 16]);
}

#[test]
fn classic_is_won_on_move_41_from_column_4_only() {
    let mut wins = analyse(Position::start(Rules::Classic));
    wins.retain(|&(_, verdict)| verdict > Verdict::Draw);
    assert_eq!(wins, [(Target::Column(3).into(), Verdict::Win(41))]);
}

#[test]
fn thinking_comes_in_slices_and_can_be_dropped_between_any_two() {
    for (rules, text) in [(Rules::Orbit, "b2"), (Rules::Nudge, "a1"), (Rules::Classic, "32751571231557")] {
        let (solver, position) = (Solver::new(), game(rules, text).position());
        for _ in 0..25 {
            let mut abandoned = pin!(solver.verdict(position));
            for _ in 0..3 {
                assert!(abandoned.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
            }
        }
        assert_eq!(finish(solver.verdict(position)), finish(SOLVER.verdict(position)));
    }
}
