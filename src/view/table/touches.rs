//! Haptic feedback for the moves made at this device. Each platform decides whether to give it.

use bevy::prelude::*;

use crate::{
    engine::{Outcome, Step},
    model::Seat,
    play::{Front, Intent, Table, Turns},
    view::{board::StepShown, shell::Touch},
};

pub fn feel_steps(
    mut shown: MessageReader<StepShown>,
    table: Option<Single<&Table, With<Front>>>,
    mut touches: MessageWriter<Touch>,
) {
    let Some(table) = table else { return shown.clear() };
    let is_theirs = |side| table.turns == Turns::BySeat && table.record.seat(side) == Seat::Local;
    touches.write_batch(shown.read().filter_map(|StepShown(step)| match *step {
        Step::Placed { side, .. } if is_theirs(side) || table.turns == Turns::Free => Some(Touch::Placed),
        Step::Ended { outcome: Outcome::Won(side), .. } if is_theirs(side) => Some(Touch::Won),
        _ => None,
    }));
}

/// Gives feedback for a refused tap. Each of the player's intents clears the last refusal, so a refusal that
/// is there afterwards is new.
pub fn feel_refusal(
    mut intents: MessageReader<Intent>,
    table: Option<Single<&Table, With<Front>>>,
    mut touches: MessageWriter<Touch>,
) {
    let tries = intents.read().filter(|intent| intent.is_the_players()).count();
    if tries > 0 && table.is_some_and(|table| table.entry.refusal.is_some()) {
        touches.write(Touch::Refused);
    }
}
