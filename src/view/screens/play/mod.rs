//! The screen on which a game is played.

mod aim;
mod coach;
mod friend;
mod hud;
mod moment;
mod moves;
mod players;
mod puzzle;
mod result;
mod status;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    model::Seat,
    play::{Demo, Intent, Save, Session},
    view::{
        board::{Playback, Subject},
        input::InputState,
        shell::{Navigation, ViewSystems},
    },
};

pub use aim::{draft_marks, pieces_seen};
pub use moves::{last_move, played};
pub use players::players;

/// Before the bot's piece appears, so that the eye can follow two moves in a row.
const BEAT: Duration = Duration::from_millis(350);

/// Before a friend's move is played, so that the board can be taken in.
const BEFORE_REPLAY: Duration = Duration::from_millis(800);

/// However quick the animation, the second half of a double click finds the board still closed.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let systems = (cue.in_set(ViewSystems::Cue), (report_shown, hud::describe).in_set(ViewSystems::Describe));
    let is_open = |navigation: Res<Navigation>| navigation.current().is_play();
    app.add_systems(Update, systems.run_if(is_open).run_if(not(resource_exists::<Demo>)));
}

fn cue(
    session: If<Res<Session>>,
    (save, input_state): (Res<Save>, Res<InputState>),
    mut playback: ResMut<Playback>,
) {
    let can_peek = save.data().settings.preview && session.record.game.rules().grid().spins();
    playback.peek = can_peek && aim::is_holding_move(&session, &input_state);
    playback.celebrate = result::is_victory(&session);
    playback.wanted = Some(Subject { game: session.shown(), starter: session.record.starter });
    playback.draft = session.draft.slide();
}

/// Lets the next move come once the last one has been seen.
fn report_shown(playback: Res<Playback>, session: If<Res<Session>>, mut intents: MessageWriter<Intent>) {
    let seen = match session.record.seat_to_move() {
        _ if session.is_replaying() => playback.stillness() >= BEFORE_REPLAY,
        Seat::Bot(_) => playback.stillness() >= BEAT,
        Seat::Local | Seat::Distant => playback.age() >= DOUBLE_CLICK,
    };
    if session.held && seen && !playback.is_playing() {
        intents.write(Intent::Shown(session.shown().position()));
    }
}
