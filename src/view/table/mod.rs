//! What the screens of all activities share. It serves whichever table is in front.

pub mod aim;
pub mod hints;
mod hud;
pub mod moves;
mod players;
pub mod reports;
mod sounds;
mod touches;

use bevy::prelude::*;

use crate::{
    model::{Seat, save::Motion},
    play::{Front, Save, Table, Turns},
    view::{
        board::{BoardCue, ShownGame, Tempo},
        input::InputState,
        shell::{Host, ViewSystems},
    },
};
pub use hud::{Hud, HudContent};

/// The headline under the board, and the sentence under that.
pub type Status = (String, String);

pub fn plugin(app: &mut App) {
    app.add_plugins(reports::plugin);
    app.add_systems(Update, (cue_board, touches::feel_refusal).in_set(ViewSystems::Cue));
    app.add_systems(Update, (sounds::play, touches::feel_steps).in_set(ViewSystems::Follow));
}

/// The tempo that the player has chosen, or else the one that their device asks for.
pub fn tempo(save: &Save, host: &Host) -> Tempo {
    match save.data().settings.motion {
        Motion::Auto if host.prefers_reduced_motion => Tempo::Reduced,
        Motion::Auto | Motion::Normal => Tempo::Normal,
        Motion::Fast => Tempo::Fast,
        Motion::Reduced => Tempo::Reduced,
    }
}

/// Hands the board the game of the table in front.
pub fn cue_board(
    table: Single<&Table, With<Front>>,
    (save, host, input_state): (Res<Save>, Res<Host>, Res<InputState>),
    mut cue: ResMut<BoardCue>,
) {
    let record = &table.record;
    let can_peek = save.data().settings.preview && record.game.rules().grid().spins();
    cue.set_if_neq(BoardCue {
        game: Some(ShownGame { game: table.shown(), starter: record.starter }),
        slide: table.entry.draft.slide(),
        peek: can_peek && aim::is_holding_move(&table, &input_state),
        ahead: table.viewing.spins_ahead(),
        more_to_come: false,
        deal: table.turns == Turns::BySeat,
        own_side: (record.opponent != Seat::Local).then_some(record.player),
        tempo: tempo(&save, &host),
    });
}
