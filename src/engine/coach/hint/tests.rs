//! Each pattern's claim, against the solver and the game played out step by step.

use std::collections::BTreeSet;

use super::{FURTHEST, Hint, hint, next_in_line};
use crate::engine::{
    Cell, Chance, Game, Line, Move, Outcome, Position, Rank, Rules, Solver, Step, Target, Verdict,
    coach::{Idea, Pattern, Shape, pattern::Course},
    finish,
};

/// How many spins a player sees during a move, and the lines that it ends with.
fn watch(position: Position, mv: Move) -> (u8, Vec<Line>) {
    let steps = position.steps(mv).unwrap();
    let spins = steps.iter().filter(|step| matches!(step, Step::Spun { .. })).count() as u8;
    (spins, if let Some(Step::Ended { lines, .. }) = steps.last() { lines.clone() } else { Vec::new() })
}

struct Judge<'a> {
    solver: &'a Solver,
    position: Position,
    hint: &'a Hint,
    pattern: &'a Pattern,
}

impl Judge<'_> {
    fn verdicts(&self, position: Position) -> Vec<(Move, Verdict)> {
        finish(self.solver.foresee_moves(position, FURTHEST))
    }

    /// The cells of the board now that end up in the line.
    fn sources(&self, course: &Course) -> Vec<Cell> {
        let grid = self.position.rules().grid();
        grid.cells()
            .filter(|&cell| course.line.cells.contains(&grid.after_spins(cell, course.spins)))
            .collect()
    }

    /// Whether after `mv` the pattern's side wins in time, on those lines alone. A line that the
    /// loser's own slide and spin complete counts too.
    fn wins_on(&self, courses: &[Course], position: Position, mv: Move, spun: u8, moves: u8) -> bool {
        let (side, after, (spins, lines)) = (self.pattern.side(), position.play(mv), watch(position, mv));
        if let Some(outcome) = after.outcome() {
            let is_marked = |course: &Course| course.spins == spun + spins && lines.contains(&course.line);
            let is_gift = position.mover() != side && mv.slide.is_some();
            return outcome == Outcome::Won(side) && (is_gift || courses.iter().any(is_marked));
        }
        moves > 1 && self.is_forced(courses, after, spun + spins, moves - 1)
    }

    fn is_forced(&self, courses: &[Course], position: Position, spun: u8, moves: u8) -> bool {
        let mut verdicts = self.verdicts(position).into_iter();
        if position.mover() == self.pattern.side() {
            verdicts.any(|(mv, verdict)| {
                verdict >= Verdict::Win(moves) && self.wins_on(courses, position, mv, spun, moves)
            })
        } else {
            verdicts.all(|(mv, _)| self.wins_on(courses, position, mv, spun, moves))
        }
    }

    /// Each position in which the pattern may stand, with the loser to move: the spins until then,
    /// and the moves left. There is one list for each longest defence.
    fn stages(&self) -> Vec<Vec<(Position, u8, u8)>> {
        let spin = u8::from(self.position.rules().grid().spins());
        let (position, spun, moves) = match self.hint.verdict {
            Verdict::Win(moves) => (self.position.play(self.hint.mv), spin, moves - 1),
            Verdict::Loss(moves) => (self.position, 0, moves),
            Verdict::Draw => return Vec::new(),
        };
        if !self.pattern.is_coming {
            return vec![vec![(position, spun, moves)]];
        }
        let after = |position: Position, wanted| {
            let verdicts = self.verdicts(position).into_iter();
            verdicts.filter(move |&(_, verdict)| verdict == wanted).map(move |(mv, _)| position.play(mv))
        };
        let stage = |position| (position, spun + 2 * spin, moves - 2);
        let defended = after(position, Verdict::Loss(moves));
        defended.map(|defended| after(defended, Verdict::Win(moves - 1)).map(stage).collect()).collect()
    }

    /// Whether the marked lines are what the shape says, and win, with none to spare.
    fn stands(&self, (position, spun, moves): (Position, u8, u8)) -> bool {
        let (courses, grid) = (&self.pattern.courses, position.rules().grid());
        let own = |course: &Course| -> BTreeSet<Cell> {
            let cells = self.sources(course).into_iter().map(|cell| grid.after_spins(cell, spun));
            cells.filter(|&cell| position.pieces().any(|piece| piece == (cell, course.line.side))).collect()
        };
        let shared = courses.iter().map(own).reduce(|one, other| &one & &other).unwrap();
        let is_central = |cell: &Cell| grid.is_central(Target::Cell(*cell));
        let are_threats = courses.iter().all(|course| own(course).len() >= 3);
        let is_out_of_reach = |course: &Course| {
            let gap = course.line.cells.into_iter().find(|cell| !own(course).contains(cell));
            position.moves().into_iter().all(|mv| position.placed_on(mv) != gap)
        };
        let empty = position.rules().longest_game() - position.played();
        let has_shape = match self.pattern.shape {
            Shape::TheirSpin => moves == 1,
            Shape::Threats => are_threats && shared.len() < 4 && courses.len() > 1,
            Shape::CentrePair => shared.iter().filter(|cell| is_central(cell)).count() == 2,
            Shape::BorderChain => {
                shared.iter().any(|&cell| shared.contains(&grid.after_spin(cell)))
                    && !courses.iter().flat_map(|course| &course.line.cells).any(is_central)
            }
            Shape::FinalSpins => courses.iter().any(|course| course.spins - spun > empty),
            Shape::Step => grid.by_column && are_threats && courses.iter().any(is_out_of_reach),
            Shape::SlideFails => {
                let fails = |mv: Move| {
                    let Some(slide) = mv.slide else {
                        return self.wins_on(courses, position, mv, spun, moves);
                    };
                    let side = self.pattern.side();
                    let all = [1, 2]
                        .map(|spins| grid.lines().map(move |cells| (cells, spins)))
                        .into_iter()
                        .flatten();
                    let with_it =
                        all.filter(|&(cells, spins)| cells.contains(&grid.after_spins(slide.to, spins)));
                    let with_it = with_it
                        .map(|(cells, spins)| Course { line: Line { side, cells }, spins: spun + spins });
                    self.wins_on(
                        &with_it.chain(courses.clone()).collect::<Vec<_>>(),
                        position,
                        mv,
                        spun,
                        moves,
                    )
                };
                return are_threats && position.moves().into_iter().all(fails);
            }
            _ => false,
        };
        let without = |index| [&courses[..index], &courses[index + 1..]].concat();
        has_shape
            && self.is_forced(courses, position, spun, moves)
            && (0..courses.len()).all(|index| !self.is_forced(&without(index), position, spun, moves))
    }

    fn is_true(&self) -> bool {
        let (position, &Hint { mv, verdict, .. }, course) =
            (self.position, self.hint, &self.pattern.courses[0]);
        let placed = position.placed_on(mv).unwrap();
        let is_in = |cell| self.pattern.courses.iter().any(|course| self.sources(course).contains(&cell));
        let slid_out = mv.slide.is_some_and(|slide| is_in(slide.from));
        let plain = || self.verdicts(position).into_iter().filter(|(other, _)| other.slide.is_none());
        let had_to_slide = plain().all(|(_, other)| other < verdict);
        let wins_now =
            || verdict == Verdict::Win(1) && self.wins_on(&self.pattern.courses, position, mv, 0, 1);
        match self.pattern.shape {
            Shape::Line => wins_now() && course.spins <= 1,
            Shape::SlideMakes => wins_now() && slid_out && is_in(placed) && had_to_slide,
            Shape::FinalSpins if verdict == Verdict::Win(1) => wins_now() && course.spins > 1,
            Shape::Block | Shape::SlideBreaks => {
                let mut careless =
                    plain().filter(|&(other, _)| !is_in(position.placed_on(other).unwrap())).peekable();
                course.line.side != position.mover()
                    && careless.peek().is_some()
                    && careless.all(|(other, brings)| {
                        brings <= Verdict::Loss(2)
                            && self.wins_on(&self.pattern.courses, position, other, 0, 2)
                    })
                    && !self.wins_on(&self.pattern.courses, position, mv, 0, 2)
                    && if self.pattern.shape == Shape::Block { is_in(placed) } else { slid_out }
            }
            shape => {
                let (stages, is_own) = (self.stages(), self.pattern.side() == position.mover());
                let opens =
                    position.rules().grid().by_column && is_in(Cell::new(placed.column, placed.row + 1));
                is_own == (verdict > Verdict::Draw)
                    && (!is_own || is_in(placed) || slid_out || opens || shape == Shape::FinalSpins)
                    && stages.iter().flatten().any(|&stage| self.stands(stage))
            }
        }
    }
}

/// The unfinished stages of games between ranks 5 to 8.
fn between_middle_ranks(solver: &Solver, rules: Rules, games: u8) -> Vec<Game> {
    let (mut chance, mut stages) = (Chance::new(1), Vec::new());
    for number in 0..games {
        let (ranks, mut game) =
            ([number % 4, number / 4 % 4].map(|rank| Rank::nearest(5 + rank)), Game::new(rules));
        let rank = |game: &Game| ranks[game.moves().len() % 2];
        while let Some(mv) = finish(rank(&game).choose_move(solver, game.position(), &mut chance)) {
            stages.push(game.clone());
            game.try_play(mv).unwrap();
        }
    }
    stages
}

/// The stages of random games that end only when every move ends them, so that most get to the last cells.
fn of_long_games(rules: Rules, games: u16) -> Vec<Game> {
    let (mut chance, mut stages) = (Chance::new(1), Vec::new());
    for _ in 0..games {
        let mut game = Game::new(rules);
        loop {
            let (position, mut going_on) = (game.position(), game.position().moves());
            stages.extend((position.played() >= rules.longest_game() / 2).then(|| game.clone()));
            going_on.retain(|&mv| position.play(mv).outcome().is_none());
            let Some(mv) = chance.pick(&going_on) else { break };
            game.try_play(mv).unwrap();
        }
    }
    stages
}

/// The hint's pattern, unless it is a far threat that the move stops.
fn judged_pattern(hint: &Hint) -> Option<&Pattern> {
    match &hint.idea {
        Idea::Stops(threat) => matches!(threat.shape, Shape::Block | Shape::SlideBreaks).then_some(threat),
        idea => idea.pattern().or(hint.threat.as_ref()),
    }
}

fn is_near_its_end(solver: &Solver, game: &Game) -> bool {
    finish(solver.foresee(&[game.position()], FURTHEST)) != [Verdict::Draw]
}

#[test]
fn every_pattern_is_true_and_is_why_the_move_works() {
    let (solver, mut told, mut untrue) = (Solver::new(), BTreeSet::new(), Vec::new());
    for &rules in Rules::ALL {
        let mut games = between_middle_ranks(&solver, rules, 32);
        games.retain(|game| rules.grid().spins() || is_near_its_end(&solver, game));
        for game in games.into_iter().chain(of_long_games(rules, 40)) {
            let (position, hint) = (game.position(), finish(hint(&solver, game.position())).unwrap());
            let exact = finish(solver.foresee(&[position, position.play(hint.mv)], 64));
            assert_eq!([exact[0], exact[1].one_move_earlier()], [hint.verdict; 2], "{}", game.link());
            let Some(pattern) = judged_pattern(&hint) else { continue };
            told.insert((pattern.shape, pattern.is_coming));
            if !(Judge { solver: &solver, position, hint: &hint, pattern }).is_true() {
                untrue.push(format!("{}: {} {} {pattern:?}", game.link(), hint.mv, hint.verdict));
            }
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
    assert_eq!(told.iter().filter(|(_, is_coming)| !is_coming).count(), 11, "{told:?}");
    assert!(told.contains(&(Shape::Threats, true)) && told.contains(&(Shape::Step, true)));
}

/// Checks the hints' patterns. With `--nocapture` it prints the figures of `docs/performance.md`.
#[test]
fn four_in_five_hints_near_the_end_name_a_pattern() {
    let solver = Solver::new();
    for &rules in Rules::ALL {
        let mut games = between_middle_ranks(&solver, rules, 192);
        games.retain(|game| is_near_its_end(&solver, game));
        let shapes = games.iter().filter_map(|game| {
            let hint = finish(hint(&solver, game.position()))?;
            Some(hint.idea.pattern().or(hint.threat.as_ref())?.shape)
        });
        let (at_once, others): (Vec<_>, Vec<_>) = shapes.partition(|&shape| shape == Shape::Line);
        let named = at_once.len() + others.len();
        println!(
            "{rules}: {named} of {} name a pattern, {} of them a plain win in 1",
            games.len(),
            at_once.len()
        );
        assert!(5 * named >= 4 * games.len() && games.len() > 300, "{rules}: {named} of {}", games.len());
    }
}

#[test]
fn a_line_of_best_play_ends_as_its_verdict_says() {
    let solver = Solver::new();
    for game in Rules::ALL.iter().flat_map(|&rules| of_long_games(rules, 5)) {
        let (mut position, mover, mut moves) = (game.position(), game.position().mover(), 0);
        while let Some(mv) = finish(next_in_line(&solver, position)) {
            (position, moves) = (position.play(mv), moves + 1);
        }
        let shown = match position.outcome().unwrap() {
            Outcome::Won(side) if side == mover => Verdict::Win(moves),
            Outcome::Won(_) => Verdict::Loss(moves),
            Outcome::Draw => Verdict::Draw,
        };
        assert_eq!(Some(shown), finish(solver.verdict(game.position())), "{}", game.link());
    }
}

#[test]
fn known_positions_have_their_patterns() {
    let solver = Solver::new();
    for (link, shape) in [
        ("orbit/c4-c2-c4-d2-a1-a4", Some(Shape::Line)),
        ("orbit/c1-a2-a2-a2-c3-d2", Some(Shape::TheirSpin)),
        ("orbit/b3-d3-c1-a1-c3", Some(Shape::Block)),
        ("orbit/a2-c4-a4-d4-d4-a4-b2-c3-b1-c4-c4-a2-b4-c2", Some(Shape::FinalSpins)),
        ("nudge/a3-c2-a2-c2-a1-d2", Some(Shape::SlideMakes)),
        ("classic/4455", Some(Shape::Threats)),
        ("classic/17171", Some(Shape::Block)),
        ("classic/start", None),
    ] {
        let hint = finish(hint(&solver, Game::from_link(link).unwrap().position())).unwrap();
        assert_eq!(hint.idea.pattern().map(|pattern| pattern.shape), shape, "{link}");
    }
}

#[test]
fn a_move_that_stops_a_far_threat_takes_one_of_its_cells_and_outlasts_most_moves() {
    let solver = Solver::new();
    for &rules in Rules::ALL {
        let mut seen = 0;
        for game in between_middle_ranks(&solver, rules, 32) {
            let position = game.position();
            if rules == Rules::Classic && position.played() < 16 {
                continue;
            }
            let hint = finish(hint(&solver, position)).unwrap();
            let (Idea::Stops(threat), None) = (&hint.idea, judged_pattern(&hint)) else { continue };
            let judge = Judge { solver: &solver, position, hint: &hint, pattern: threat };
            let verdicts = finish(solver.analyse(position));
            let losing =
                verdicts.iter().filter(|&&(_, other)| other <= Verdict::Loss(6) && other < hint.verdict);
            let losing = Vec::from_iter(losing);
            let loses_to_it = |&&(mv, verdict): &&(Move, Verdict)| {
                let Verdict::Loss(moves) = verdict else { return false };
                threat.is_coming
                    || threat.shape == Shape::SlideFails
                    || judge.wins_on(&threat.courses, position, mv, 0, moves)
            };
            assert!(2 * losing.len() > verdicts.len() && losing.iter().any(loses_to_it), "{}", game.link());
            assert!(threat.side() != position.mover() && threat.is_touched_by(position, hint.mv));
            seen += 1;
        }
        assert!(seen > 3, "{rules}: {seen}");
    }
}
