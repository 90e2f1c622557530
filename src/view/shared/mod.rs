//! What several screens have in common: parts of pages, sentences, and the texts that enter and leave the game.

pub mod daily;
pub mod dealt;
pub mod delivery;
pub mod ideas;
mod links;
pub mod parts;
pub mod phrases;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((delivery::plugin, links::plugin));
}
