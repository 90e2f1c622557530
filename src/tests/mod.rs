//! The whole game, with real layout and real input events, and no window.

mod accidents;
mod ahead;
mod architecture;
mod backups;
mod changes;
mod chosen;
mod coach;
mod comfort;
mod counting;
mod dailies;
mod deals;
mod defence;
mod demos;
mod drawing;
mod even_game;
mod fitting;
mod friends;
mod games;
mod home;
mod input;
mod kills;
mod languages;
mod links;
mod matches;
mod memory;
mod moments;
mod monkey;
mod motion;
mod own_study;
mod pieces;
mod progress;
mod puzzles;
mod ranks;
mod readers;
mod reloads;
mod rig;
mod routes;
mod saving;
mod scores;
mod searches;
mod sending;
mod several_games;
mod sounds;
mod stock;
mod study;
mod tabs;
mod taps;
mod text_size;

/// `scripts/soak` repeats the random tests with other seeds, and lets them run for longer.
fn soak_seed() -> Option<u64> {
    Some(std::env::var("ORBITA_TEST_SEED").ok()?.parse().expect("ORBITA_TEST_SEED is a number"))
}

fn seed() -> u64 {
    soak_seed().unwrap_or(1)
}
