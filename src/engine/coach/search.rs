//! The search for a puzzle's position, among those of random games.

use super::{
    pattern::{FURTHEST, stopped_by},
    skill::loses_within,
};
use crate::engine::{
    Chance, Game, Move, Position, Solver, Verdict,
    slices::pause,
    solver::{Goal, Wanted},
};

/// The fewest empty cells that a puzzle has. With fewer, guessing would do.
const FEWEST_EMPTY_CELLS: u8 = 5;
/// The fewest legal moves that a block puzzle may have.
const FEWEST_MOVES: usize = 4;

/// Plays random games until one reaches the wanted kind of puzzle. Returns that game and the puzzle's answer.
pub async fn search(solver: &Solver, Wanted { rules, goal, seed, index }: Wanted) -> (Game, Move) {
    let mut chance = Chance::stream(seed, index);
    let mut game = Game::new(rules);
    loop {
        let position = game.position();
        if position.played() >= rules.abilities().puzzles_from {
            let answer = match goal {
                Goal::Win(length) => only_win(solver, position, length).await,
                Goal::Block(depth) => only_block(solver, position, depth).await,
            };
            if let Some(answer) = answer {
                return (game, answer);
            }
        }
        let has_room = position.played() < rules.longest_game() - FEWEST_EMPTY_CELLS;
        if !has_room || chance.pick(&position.moves()).is_none_or(|mv| game.try_play(mv).is_err()) {
            game = Game::new(rules);
            pause().await;
        }
    }
}

/// The one move that wins, if it takes `length`. The cheapest tests come first.
async fn only_win(solver: &Solver, position: Position, length: u8) -> Option<Move> {
    if solver.foresee(&[position], length).await != [Verdict::Win(length)] || is_a_plain_block(position) {
        return None;
    }
    let [answer] = solver.moves_that_keep(position, 1).await[..] else { return None };
    Some(answer)
}

/// Whether at most one move avoids an immediate loss. In Classic, where nothing spins, that is too easy to
/// see.
fn is_a_plain_block(position: Position) -> bool {
    let is_safe = |&mv: &Move| {
        let after = position.play(mv);
        !after.moves().into_iter().any(|reply| after.play(reply).outcome().is_some())
    };
    position.rules().abilities().wins_by_own_move && position.moves().into_iter().filter(is_safe).count() < 2
}

/// The only move that does not lose, if all others lose within `depth` and some take about that long. A
/// position with a quick win is refused, since it is not about defence. The cheapest tests come first.
async fn only_block(solver: &Solver, position: Position, depth: u8) -> Option<Move> {
    if solver.foresee(&[position], FURTHEST).await != [Verdict::Draw] {
        return None;
    }
    let verdicts = solver.foresee_moves(position, depth).await;
    let (losing, others): (Vec<_>, Vec<_>) =
        verdicts.iter().partition(|&&(_, verdict)| loses_within(verdict, depth));
    let [&(answer, _)] = others[..] else { return None };
    let is_sound = verdicts.len() >= FEWEST_MOVES
        && losing.iter().any(|&&(_, verdict)| verdict >= Verdict::Loss(depth - 1))
        && position.play(answer).outcome().is_none()
        && (depth > 2 || stopped_by(position, answer).is_some())
        && solver.moves_that_keep(position, 0).await == [answer];
    is_sound.then_some(answer)
}
