//! A sound for each step that the board plays.

use bevy::prelude::*;

use super::animation::StepShown;
use crate::{
    engine::{Outcome, Step},
    model::Seat,
    play::{Save, Session},
    view::shell::{Request, Sound},
};

pub fn play(
    mut shown: MessageReader<StepShown>,
    save: Res<Save>,
    session: Option<Res<Session>>,
    mut requests: MessageWriter<Request>,
) {
    for StepShown(step) in shown.read().filter(|_| save.data().settings.sound) {
        let bot_plays =
            |side| session.as_ref().is_some_and(|session| matches!(session.record.seat(side), Seat::Bot(_)));
        requests.write(Request::Sound(match *step {
            Step::Placed { .. } => Sound::Place,
            Step::Slid(_) | Step::Spun { .. } => Sound::Spin,
            Step::Ended { outcome: Outcome::Draw, .. } => Sound::Draw,
            Step::Ended { outcome: Outcome::Won(side), .. } if bot_plays(side) => Sound::Loss,
            Step::Ended { .. } => Sound::Win,
        }));
    }
}
