//! The things that can be on the board. Each activity is one component beside a [`super::Table`]. Its module
//! says how it opens, what its buttons do, when it ends and what is then saved.

pub mod defence;
pub mod demo;
pub mod lesson;
pub mod matches;
pub mod moment;
pub mod practice;
pub mod puzzle;
pub mod review;
pub mod set_up;

use bevy::prelude::*;

use super::PlaySystems;

pub fn plugin(app: &mut App) {
    app.add_plugins((demo::plugin, matches::plugin));
    app.add_message::<puzzle::Restart>().add_message::<review::Seek>().add_message::<set_up::Edit>();
    // These all write tables or the save, so they need an order. Any order would do.
    let respond = (matches::keep_game, practice::follow, puzzle::try_again, review::follow, set_up::edit);
    let detect_win = (
        defence::detect_win,
        lesson::detect_win,
        matches::detect_win,
        moment::detect_win,
        practice::detect_win,
        puzzle::detect_win,
    );
    app.add_systems(
        Update,
        (
            respond.chain().in_set(PlaySystems::Respond),
            detect_win.chain().in_set(PlaySystems::DetectWin),
            review::analyse.in_set(PlaySystems::Analyse).before(matches::note_suspension),
        ),
    );
}
