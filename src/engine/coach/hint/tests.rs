//! Each reason's claim, against the game played out step by step.

use std::collections::BTreeMap;

use super::{Hint, LONGEST_WIN_DRAWN, Reason, hint};
use crate::engine::{
    Cell, Chance, Game, Line, Move, Outcome, Position, Rules, Solver, Step, Verdict, finish,
    solver::EVERYTHING,
};

/// What a player sees during one move.
#[derive(Default)]
struct Seen {
    spins: usize,
    final_spin: Option<u8>,
    outcome: Option<Outcome>,
    lines: Vec<Line>,
}

fn watch(position: Position, mv: Move) -> Seen {
    let mut seen = Seen::default();
    for step in position.steps(mv).unwrap() {
        match step {
            Step::Spun { final_spin, .. } => (seen.spins, seen.final_spin) = (seen.spins + 1, final_spin),
            Step::Ended { outcome, lines } => (seen.outcome, seen.lines) = (Some(outcome), lines),
            _ => {}
        }
    }
    seen
}

fn replies(position: Position, mv: Move) -> Vec<Seen> {
    let after = position.play(mv);
    after.moves().into_iter().map(|reply| watch(after, reply)).collect()
}

struct Judge<'a> {
    solver: &'a Solver,
    position: Position,
    hint: &'a Hint,
}

impl Judge<'_> {
    fn best_moves(&self, position: Position, foresight: u8) -> Vec<Move> {
        let verdicts = finish(self.solver.foresee_moves(position, foresight));
        let best = verdicts.iter().map(|&(_, verdict)| verdict).max();
        verdicts.into_iter().filter(|&(_, verdict)| Some(verdict) == best).map(|(mv, _)| mv).collect()
    }

    /// The result of best play from the hinted move, if it ends within `moves`, and on which move.
    fn played_out(&self, moves: u8) -> Option<(Outcome, u8)> {
        let (mut position, mut mv) = (self.position, self.hint.mv);
        for number in 1..=moves {
            if let Some(outcome) = watch(position, mv).outcome {
                return Some((outcome, number));
            }
            position = position.play(mv);
            mv = self.best_moves(position, (moves - number).max(1))[0];
        }
        None
    }

    /// Whether some best play from `mv` ends on the marked line, with the sources spun into it.
    fn can_end_on_line(&self, position: Position, mv: Move, moves: u8, spins: usize) -> bool {
        let (seen, after) = (watch(position, mv), position.play(mv));
        let spins = spins + seen.spins;
        if moves == 1 {
            return self.hint.line.is_some_and(|line| seen.lines.contains(&line)) && self.sources_fit(spins);
        }
        let mut best = self.best_moves(after, moves - 1).into_iter();
        best.any(|next| self.can_end_on_line(after, next, moves - 1, spins))
    }

    fn sources_fit(&self, spins: usize) -> bool {
        let grid = self.position.rules().grid();
        let spun = |&cell: &Cell| (0..spins).fold(cell, |cell, _| grid.after_spin(cell));
        let ends: Vec<Cell> = self.hint.sources.iter().map(spun).collect();
        match self.hint.line {
            Some(line) if spins > 0 => ends.len() == 4 && line.cells.iter().all(|cell| ends.contains(cell)),
            _ => ends.is_empty(),
        }
    }

    fn is_true(&self) -> bool {
        let (position, &Hint { mv, reason, line, .. }) = (self.position, self.hint);
        let [won, lost] = [position.mover(), position.mover().other()].map(Outcome::Won);
        let verdicts = finish(self.solver.analyse(position));
        let (own, others): (Vec<_>, Vec<_>) = verdicts.into_iter().partition(|&(other, _)| other == mv);
        let (verdict, next_best) = (own[0].1, others.iter().map(|&(_, verdict)| verdict).max());
        let seen = watch(position, mv);

        let unmarked = line.is_none() && self.sources_fit(0);
        let wins = |moves| {
            let marked = || self.can_end_on_line(position, mv, moves, 0);
            verdict == Verdict::Win(moves)
                && self.played_out(moves) == Some((won, moves))
                && if moves <= LONGEST_WIN_DRAWN { marked() } else { unmarked }
        };
        let loses = |moves| {
            verdict == Verdict::Loss(moves) && self.played_out(moves) == Some((lost, moves)) && unmarked
        };
        let every_reply = |claim: &dyn Fn(&Seen) -> bool| replies(position, mv).iter().all(claim);
        let none_later = || others.iter().all(|&(other, _)| watch(position, other).spins <= seen.spins);
        let others_lose = matches!(next_best, Some(Verdict::Loss(_)));

        next_best <= Some(verdict)
            && match reason {
                Reason::Wins(1) => wins(1) && seen.final_spin.is_none(),
                Reason::WinsOnFinalSpin(spin) => wins(1) && seen.final_spin == Some(spin),
                Reason::Wins(2) => {
                    wins(2) && every_reply(&|seen| seen.outcome == Some(won) && seen.spins == 1)
                }
                Reason::WinsAfterLastMove => {
                    wins(2) && position.played() == 14 && every_reply(&|seen| seen.outcome == Some(won))
                }
                Reason::Wins(moves) => wins(moves),
                Reason::Delays(1) => loses(1) && seen.spins == 1 && none_later(),
                Reason::LosesOnFinalSpin(spin) => loses(1) && seen.final_spin == Some(spin) && none_later(),
                Reason::Delays(moves) => loses(moves),
                Reason::Draws { only } => {
                    let drawn = matches!(self.played_out(EVERYTHING), Some((Outcome::Draw, _)));
                    verdict == Verdict::Draw && drawn && unmarked && only == others_lose
                }
                Reason::Blocks { only } => {
                    let line = line.unwrap();
                    let shows = |seen: &Seen| seen.final_spin.is_none() && seen.lines.contains(&line);
                    let allows = |other| replies(position, other).iter().any(shows);
                    let fails = |other| watch(position, other).outcome == Some(lost) || allows(other);
                    let has_no_line = |seen: &Seen| seen.lines.iter().all(|other| other.side != line.side);
                    let is_far_loss = matches!(verdict, Verdict::Loss(moves) if moves > LONGEST_WIN_DRAWN);
                    (verdict == Verdict::Draw || only && is_far_loss)
                        && line.side != position.mover()
                        && others.iter().any(|&(other, _)| other.slide.is_none() && allows(other))
                        && has_no_line(&seen)
                        && every_reply(&|seen| seen.final_spin.is_some() || has_no_line(seen))
                        && (!only || others.iter().all(|&(other, _)| fails(other)))
                        && self.sources_fit(2 * seen.spins)
                }
            }
    }
}

/// The sentence that a reason is told with.
fn sentence(reason: Reason) -> String {
    match reason {
        Reason::Wins(3..=LONGEST_WIN_DRAWN) => "Wins on a line".into(),
        Reason::Wins(3..) => "Wins later".into(),
        Reason::Delays(2..) => "Delays".into(),
        Reason::WinsOnFinalSpin(_) => "WinsOnFinalSpin".into(),
        Reason::LosesOnFinalSpin(_) => "LosesOnFinalSpin".into(),
        _ => format!("{reason:?}"),
    }
}

/// Random moves that end the game only when all do, so that most games get to the last cells.
fn long_game(rules: Rules, chance: &mut Chance) -> Game {
    let mut game = Game::new(rules);
    loop {
        let (position, moves) = (game.position(), game.position().moves());
        let going_on: Vec<_> =
            moves.iter().copied().filter(|&mv| position.play(mv).outcome().is_none()).collect();
        let Some(mv) = chance.pick(&going_on).or_else(|| chance.pick(&moves)) else { return game };
        game.try_play(mv).unwrap();
    }
}

#[test]
fn every_reason_is_true() {
    let (solver, mut chance) = (Solver::new(), Chance::new(1));
    let (mut told, mut untrue) = (BTreeMap::<_, u32>::new(), Vec::new());
    for (rules, games, lengths) in [
        (Rules::Orbit, 200, 0..10),
        (Rules::Orbit, 2000, 10..16),
        (Rules::Nudge, 50, 0..10),
        (Rules::Nudge, 2000, 10..16),
        (Rules::Classic, 3, 0..8),
        (Rules::Classic, 20, 14..22),
        (Rules::Classic, 100, 22..42),
    ] {
        for _ in 0..games {
            let game = long_game(rules, &mut chance);
            for length in lengths.clone().filter(|&length| length < game.moves().len()) {
                let game = game.truncated(length);
                let hint = finish(hint(&solver, game.position())).unwrap();
                *told.entry(sentence(hint.reason)).or_default() += 1;
                if !(Judge { solver: &solver, position: game.position(), hint: &hint }).is_true() {
                    untrue.push(format!("{}: {} {:?}", game.link(), hint.mv, hint.reason));
                }
            }
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
    assert_eq!(told.len(), 13, "{told:#?}");
}

#[test]
fn known_positions_have_their_reasons() {
    let solver = Solver::new();
    for (link, reason) in [
        ("classic/start", Reason::Wins(41)),
        ("classic/4", Reason::Delays(40)),
        ("classic/3", Reason::Draws { only: false }),
        ("classic/17171", Reason::Blocks { only: true }),
        ("classic/4455", Reason::Wins(3)),
        ("orbit/a2-c4-a4-d4-d4-a4-b2-c3-b1-c4-c4-a2-b4-c2-d1", Reason::WinsOnFinalSpin(3)),
    ] {
        let position = Game::from_link(link).unwrap().position();
        assert_eq!(finish(hint(&solver, position)).unwrap().reason, reason, "{link}");
    }
}
