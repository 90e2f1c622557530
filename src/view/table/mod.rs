//! What the screens of all activities share. It serves whichever table is in front.

pub mod ahead;
pub mod aim;
pub mod demo;
pub mod hints;
mod hud;
pub mod moves;
pub mod players;
mod sounds;
mod touches;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    model::{Seat, save::Motion},
    play::{Front, Intent, Save, SaveEdit, Table, Turns},
    view::{
        board::{BoardCue, Playback, ShownGame, Tempo},
        input::InputState,
        shell::{Host, ViewSystems},
        style::Layout,
    },
};
pub use hud::{Hud, HudContent};

/// The headline under the board, and the sentence under that.
pub type Status = (String, String);

/// The pause before the bot's piece appears, so that the eye can follow two moves in a row.
const BEAT: Duration = Duration::from_millis(350);

/// The pause before a friend's move is played, so that the board can be taken in.
const BEFORE_REPLAY: Duration = Duration::from_millis(800);

/// The time for which the board stays closed however quick the animation, against a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_plugins(demo::plugin);
    app.add_systems(Update, (cue_board, touches::feel_refusal).in_set(ViewSystems::Cue));
    app.add_systems(
        Update,
        ((turn_back_without_dial, report_shown).chain(), report_result_seen).in_set(ViewSystems::Draw),
    );
    app.add_systems(Update, (sounds::play, touches::feel_steps).in_set(ViewSystems::Follow));
}

pub fn cue_board(
    table: Option<Single<&Table, With<Front>>>,
    (save, host, input_state): (Res<Save>, Res<Host>, Res<InputState>),
    mut cue: ResMut<BoardCue>,
) {
    let (settings, table) = (&save.data().settings, table.as_deref());
    let can_peek = |table: &Table| settings.preview && table.record.game.rules().grid().spins();
    *cue = BoardCue {
        game: table.map(|table| ShownGame { game: table.shown(), starter: table.record.starter }),
        slide: table.and_then(|table| table.draft.slide()),
        peek: table.is_some_and(|table| can_peek(table) && aim::is_holding_move(table, &input_state)),
        ahead: table.map_or(0, |table| table.ahead),
        more_to_come: false,
        own_side: table.filter(|table| table.record.opponent != Seat::Local).map(|table| table.record.player),
        tempo: match settings.motion {
            Motion::Auto if host.prefers_reduced_motion => Tempo::Reduced,
            Motion::Auto | Motion::Normal => Tempo::Normal,
            Motion::Fast => Tempo::Fast,
            Motion::Reduced => Tempo::Reduced,
        },
    };
}

/// A window can become too low for the dial while the board is turned ahead.
fn turn_back_without_dial(
    layout: Res<Layout>,
    table: Single<&Table, With<Front>>,
    mut intents: MessageWriter<Intent>,
) {
    if table.ahead > 0 && !layout.looks_ahead {
        intents.write(Intent::LookAhead(0));
    }
}

/// Lets the next move come once the last one has been seen.
pub fn report_shown(
    playback: Res<Playback>,
    table: Single<&Table, With<Front>>,
    mut intents: MessageWriter<Intent>,
) {
    let seen = match table.record.seat_to_move() {
        _ if table.hides_last_move => playback.stillness() >= BEFORE_REPLAY,
        Seat::Bot(_) => playback.stillness() >= BEAT,
        Seat::Local | Seat::Distant => playback.age() >= DOUBLE_CLICK,
    };
    if table.turns == Turns::BySeat && table.awaiting_animation && seen && !playback.is_playing() {
        intents.write(Intent::Shown(table.shown().position()));
    }
}

/// A result has been seen once any table's board has come to it.
pub fn report_result_seen(
    _table: Single<(), With<Front>>,
    (playback, save): (Res<Playback>, Res<Save>),
    mut edits: MessageWriter<SaveEdit>,
) {
    let Some(shown) = playback.shown().filter(|_| playback.ending().is_some()) else { return };
    let seen = save.data().unseen_games().find(|record| record.game == shown.game);
    edits.write_batch(seen.map(|record| SaveEdit::NoteSeen(record.id)));
}
