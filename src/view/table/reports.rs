//! What the view tells `play` about the board: that a move has been seen, or a result.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    model::Seat,
    play::{Front, Intent, Save, SaveEdit, Table, Turns, Viewing, activities::demo::Demo},
    view::{
        board::{Playback, PlaybackClock},
        shell::ViewSystems,
        style::Layout,
    },
};

/// The pause before the bot's piece appears, so that the eye can follow two moves in a row.
const BEAT: Duration = Duration::from_millis(350);
/// The pause before a friend's move is played, so that the board can be taken in.
const BEFORE_REPLAY: Duration = Duration::from_millis(800);
/// The least time for which the board ignores taps after a move, so that a double click plays only once.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const BETWEEN_DEMO_MOVES: Duration = Duration::from_millis(800);
const AFTER_DEMO: Duration = Duration::from_millis(2000);

pub fn plugin(app: &mut App) {
    let reports = (turn_back_without_dial, report_shown, report_result_seen);
    app.add_systems(Update, reports.chain().in_set(ViewSystems::Draw));
}

/// Ends a look ahead if the window has become too small for the dial, which is needed to turn back.
fn turn_back_without_dial(
    layout: Res<Layout>,
    table: Single<&Table, With<Front>>,
    mut intents: MessageWriter<Intent>,
) {
    if table.viewing.spins_ahead() > 0 && !layout.looks_ahead {
        intents.write(Intent::LookAhead(0));
    }
}

/// Lets the next move come once the last one has been seen.
pub fn report_shown(
    (playback, clock): (Res<Playback>, Res<PlaybackClock>),
    front: Single<(&Table, Option<&Demo>), With<Front>>,
    mut intents: MessageWriter<Intent>,
) {
    let (table, demo) = *front;
    if !table.viewing.is_catching_up() || playback.is_playing() {
        return;
    }
    let is_seen = match (demo, table.record.seat_to_move()) {
        (Some(demo), _) if demo.is_complete(table) => clock.stillness() >= AFTER_DEMO,
        (Some(_), _) => clock.stillness() >= BETWEEN_DEMO_MOVES,
        _ if table.turns != Turns::BySeat => false,
        _ if table.viewing == Viewing::BeforeLastMove => clock.stillness() >= BEFORE_REPLAY,
        (_, Seat::Bot(_)) => clock.stillness() >= BEAT,
        (_, Seat::Local | Seat::Distant) => clock.age() >= DOUBLE_CLICK,
    };
    if is_seen {
        intents.write(Intent::Shown(table.shown().position()));
    }
}

/// Marks a saved game's result as seen once the board has shown its ending, in any activity.
pub fn report_result_seen(
    _table: Single<(), With<Front>>,
    (playback, save): (Res<Playback>, Res<Save>),
    mut edits: MessageWriter<SaveEdit>,
) {
    if playback.ending().is_some()
        && let Some(shown) = playback.shown()
        && let Some(seen) = save.data().unseen_games().find(|record| record.game == shown.game)
    {
        edits.write(SaveEdit::NoteSeen(seen.id));
    }
}
