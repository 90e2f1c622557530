//! Positions with exactly one winning move, found by playing at random.

use crate::engine::{Chance, Game, Move, Rules, Solver, Verdict, slices::pause};

const EASIEST: u8 = 3;
const HARDEST: u8 = 9;
const PUZZLES_PER_STEP: u64 = 3;
/// With fewer places to choose from, guessing would do.
const FEWEST_EMPTY_CELLS: u8 = 5;
const DAILY_SEED: u64 = 0xda17;

/// A position from a legal game in which exactly one move wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game so far.
    pub game: Game,
    /// The winning move.
    pub solution: Move,
    /// From `W3` to `W9`.
    pub verdict: Verdict,
}

impl Puzzle {
    /// Whether the rules have puzzles. Classic has none.
    pub fn exist_for(rules: Rules) -> bool {
        rules.abilities().has_puzzles
    }

    /// One of an endless series, counted from 0, or `None` if the rules have no puzzles. The series
    /// starts at `W3`, and every third puzzle is a move longer, up to `W9`.
    pub async fn in_series(solver: &Solver, rules: Rules, seed: u64, index: u64) -> Option<Self> {
        Self::find(solver, rules, Self::length_in_series(index), Chance::stream(seed, index)).await
    }

    pub(crate) fn length_in_series(index: u64) -> u8 {
        (u64::from(EASIEST) + index / PUZZLES_PER_STEP).min(HARDEST.into()) as u8
    }

    /// The same for everybody on that day, counted from 1970.
    pub(crate) async fn of_the_day(solver: &Solver, day: u32) -> Option<Self> {
        Self::find(solver, Rules::Orbit, 4 + (day % 3) as u8, Chance::stream(DAILY_SEED, day.into())).await
    }

    async fn find(solver: &Solver, rules: Rules, length: u8, mut chance: Chance) -> Option<Self> {
        if !Self::exist_for(rules) {
            return None;
        }
        let verdict = Verdict::Win(length);
        let mut game = Game::new(rules);
        loop {
            let position = game.position();
            if solver.verdict(position).await == Some(verdict) {
                let mut wins = solver
                    .analyse(position)
                    .await
                    .into_iter()
                    .filter(|(_, verdict)| *verdict > Verdict::Draw);
                if let (Some((solution, _)), None) = (wins.next(), wins.next()) {
                    return Some(Self { game, solution, verdict });
                }
            }
            let has_room = position.played() < rules.longest_game() - FEWEST_EMPTY_CELLS;
            if !has_room || chance.pick(&position.moves()).is_none_or(|mv| game.try_play(mv).is_err()) {
                game = Game::new(rules);
                pause().await;
            }
        }
    }
}
