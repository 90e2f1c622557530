//! Games that end in a given way.

use crate::engine::{Chance, Game, Rules, Step};

/// The first random game whose last move's steps pass `test`.
pub fn game_ending(rules: Rules, test: impl Fn(&[Step]) -> bool) -> Game {
    let play = |seed| {
        let (mut game, mut chance, mut steps) = (Game::new(rules), Chance::new(seed), Vec::new());
        while let Some(mv) = chance.pick(&game.position().moves()) {
            steps = game.position().steps(mv).unwrap();
            game.try_play(mv).unwrap();
        }
        test(&steps).then_some(game)
    };
    (0..).find_map(play).unwrap()
}

/// A game without its last move, and that move.
pub fn before_the_end(game: &Game) -> (Game, String) {
    let (last, earlier) = game.moves().split_last().unwrap();
    (game.truncated(earlier.len()), last.to_string())
}
