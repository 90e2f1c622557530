//! A sound for each step that the board plays. The picture on home has no table, and is silent.

use bevy::prelude::*;

use crate::{
    engine::{Outcome, Step},
    model::Seat,
    play::{Front, Save, Table},
    view::{
        board::{BoardOverlay, StepShown},
        shell::{Request, Sound},
    },
};

pub fn play(
    mut shown: MessageReader<StepShown>,
    table: Option<Single<&Table, With<Front>>>,
    (save, overlay): (Res<Save>, Res<BoardOverlay>),
    mut requests: MessageWriter<Request>,
) {
    let (Some(table), true) = (table, save.data().settings.sound) else { return shown.clear() };
    for StepShown(step) in shown.read() {
        requests.write(Request::Sound(match *step {
            Step::Placed { fell: true, .. } => Sound::Fall,
            Step::Placed { .. } => Sound::Place,
            Step::Slid(_) => Sound::Slide,
            Step::Spun { .. } => Sound::Spin,
            Step::Ended { outcome: Outcome::Draw, .. } => Sound::Draw,
            Step::Ended { outcome: Outcome::Won(side), .. } if table.record.seat(side) != Seat::Local => {
                Sound::Loss
            }
            Step::Ended { .. } if overlay.celebrate => Sound::Fanfare,
            Step::Ended { .. } => Sound::Win,
        }));
    }
}
