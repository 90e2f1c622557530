//! No row of taps that is learnt by heart beats Perfect more than a third of the time.

use std::collections::HashMap;

use super::{Level, choices};
use crate::engine::{Move, Outcome, Position, Rules, Side, Solver, Verdict, finish};

/// What has become of all the games in which one row of taps was played, by Perfect's exact odds.
#[derive(Default)]
struct Row {
    /// The chance that it has won.
    won: f64,
    /// The positions in which it can still win, each with its chance.
    open: HashMap<Position, f64>,
}

impl Row {
    fn hope(&self) -> f64 {
        self.won + self.open.values().sum::<f64>()
    }

    fn add(&mut self, position: Position, chance: f64) {
        match position.outcome() {
            Some(Outcome::Won(Side::First)) => self.won += chance,
            Some(_) => {}
            None => *self.open.entry(position).or_default() += chance,
        }
    }

    /// The row with one more tap. `replies` gives Perfect's choices in a position that it has lost.
    fn then(&self, tap: Move, solver: &Solver, mut replies: impl FnMut(Position) -> Vec<Move>) -> Self {
        let mut row = Self { won: self.won, ..Self::default() };
        for (position, &chance) in &self.open {
            let Ok(after) = position.try_play(tap) else { continue };
            match finish(solver.verdict(after)) {
                None => row.add(after, chance),
                Some(Verdict::Loss(_)) => {
                    let replies = replies(after);
                    replies
                        .iter()
                        .for_each(|&reply| row.add(after.play(reply), chance / replies.len() as f64));
                }
                Some(_) => {}
            }
        }
        row
    }
}

/// The chance of the best row, when only the `width` most hopeful rows of each length are made longer.
fn best_row(rules: Rules, width: usize) -> f64 {
    let (solver, mut known, mut best) = (Solver::new(), HashMap::new(), 0.0_f64);
    let mut replies = |position| {
        known.entry(position).or_insert_with(|| finish(choices(&solver, position, Level::Perfect))).clone()
    };
    let mut rows = vec![Row { won: 0.0, open: [(Position::start(rules), 1.0)].into() }];
    while !rows.is_empty() {
        let mut longer = Vec::new();
        for row in rows {
            let mut taps = Vec::from_iter(row.open.keys().flat_map(|position| position.moves()));
            taps.sort_by_key(|mv| (mv.slide, mv.target));
            taps.dedup();
            longer.extend(taps.into_iter().map(|tap| row.then(tap, &solver, &mut replies)));
        }
        best = longer.iter().map(|row| row.won).fold(best, f64::max);
        longer.retain(|row| row.hope() > best);
        longer.sort_by(|one, other| other.hope().total_cmp(&one.hope()));
        longer.truncate(width);
        rows = longer;
    }
    println!("{rules}: the best row of taps wins {:.1} %", 100.0 * best);
    best
}

#[test]
fn no_row_of_taps_wins_a_third_of_its_games_in_orbit() {
    assert!((0.01..1.0 / 3.0).contains(&best_row(Rules::Orbit, usize::MAX)));
}

#[test]
fn the_most_hopeful_rows_of_taps_win_less_in_nudge() {
    assert!((0.00001..1.0 / 3.0).contains(&best_row(Rules::Nudge, 3)));
}
