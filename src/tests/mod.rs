//! The whole game, with real layout and real input events, and no window.

mod coach;
mod daily;
mod fitting;
mod games;
mod input;
mod kills;
mod languages;
mod links;
mod matches;
mod memory;
mod monkey;
mod rig;
mod routes;
mod saving;
mod searches;
mod several_games;
mod sounds;
mod taps;
