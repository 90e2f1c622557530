//! The save's format and the routes, without Bevy.

mod format;
mod friend_links;
mod limits;
mod puzzles;
mod ranks;
mod routes;
mod streaks;

fn below(limit: usize, chance: &mut orbita::engine::Chance) -> usize {
    chance.pick(&Vec::from_iter(0..limit)).unwrap()
}
