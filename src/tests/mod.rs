//! The whole game, with real layout and real input events, and no window.

mod coach;
mod comfort;
mod demos;
mod fitting;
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
mod puzzles;
mod ranks;
mod rig;
mod routes;
mod saving;
mod searches;
mod several_games;
mod sounds;
mod study;
mod taps;
