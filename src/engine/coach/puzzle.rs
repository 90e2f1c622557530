//! Positions with exactly one winning move, found by playing at random.

use crate::engine::{Chance, Game, Move, Position, Rules, Solver, Verdict, slices::pause};

const EASIEST: u8 = 3;
pub const HARDEST: u8 = 9;
const PUZZLES_PER_STEP: u64 = 3;
/// The fewest empty cells that a puzzle has. With fewer, guessing would do.
const FEWEST_EMPTY_CELLS: u8 = 5;
/// The number of games that the solver is asked about at once, since it may be a thread away.
const GAMES_AT_ONCE: usize = 16;
const DAILY_SEED: u64 = 0xda17;

/// A position from a legal game in which exactly one move wins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game so far.
    pub game: Game,
    /// The winning move.
    pub solution: Move,
    /// The solution's verdict, from `W3` to `W9`.
    pub verdict: Verdict,
}

impl Puzzle {
    /// Whether the rules have puzzles, as every rule set has.
    pub fn exist_for(_rules: Rules) -> bool {
        true
    }

    /// One of an endless series, counted from 0. It is never `None`. The series starts at `W3`, and
    /// every third puzzle is a move longer, up to `W9`. In Classic every sixth is two moves longer.
    pub async fn in_series(solver: &Solver, rules: Rules, seed: u64, index: u64) -> Option<Self> {
        let length = Self::length(rules, (index / PUZZLES_PER_STEP).min(HARDEST.into()) as u8);
        Some(Self::find(solver, rules, length, Chance::stream(seed, index)).await)
    }

    /// The length that is that many steps harder than the easiest, as far as the rules have one.
    pub(crate) fn length(rules: Rules, steps: u8) -> u8 {
        let length = HARDEST.min(EASIEST + steps);
        length - u8::from(rules.abilities().wins_by_own_move && length.is_multiple_of(2))
    }

    /// The puzzle that everybody gets on that day, counted from 1970.
    pub(crate) async fn of_the_day(solver: &Solver, day: u32) -> Self {
        Self::find(solver, Rules::Orbit, 4 + (day % 3) as u8, Chance::stream(DAILY_SEED, day.into())).await
    }

    /// A win in `length`, which must be one that [`Self::length`] gives.
    pub(crate) async fn find(solver: &Solver, rules: Rules, length: u8, mut chance: Chance) -> Self {
        let verdict = Verdict::Win(length);
        loop {
            let mut games = Vec::new();
            for _ in 0..GAMES_AT_ONCE {
                games.extend(stages_of_random_game(rules, &mut chance));
                pause().await;
            }
            let positions: Vec<_> = games.iter().map(Game::position).collect();
            for (game, found) in games.into_iter().zip(solver.foresee(&positions, length).await) {
                if found == verdict
                    && !is_a_plain_block(game.position())
                    && let [solution] = solver.moves_that_keep(game.position(), 1).await[..]
                {
                    return Self { game, solution, verdict };
                }
            }
        }
    }
}

/// The game after each move at which it could be a puzzle.
pub(super) fn stages_of_random_game(rules: Rules, chance: &mut Chance) -> Vec<Game> {
    let (mut game, mut stages) = (Game::new(rules), Vec::new());
    loop {
        let position = game.position();
        stages.extend((position.played() >= rules.abilities().puzzles_from).then(|| game.clone()));
        let has_room = position.played() < rules.longest_game() - FEWEST_EMPTY_CELLS;
        if !has_room || chance.pick(&position.moves()).is_none_or(|mv| game.try_play(mv).is_err()) {
            return stages;
        }
    }
}

/// Whether every move but one hands over a win, which anybody sees where nothing spins.
fn is_a_plain_block(position: Position) -> bool {
    let is_safe = |&mv: &Move| {
        let after = position.play(mv);
        !after.moves().into_iter().any(|reply| after.play(reply).outcome().is_some())
    };
    position.rules().abilities().wins_by_own_move && position.moves().into_iter().filter(is_safe).count() < 2
}
