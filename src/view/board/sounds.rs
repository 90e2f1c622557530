//! A sound for each step that the board plays.

use bevy::prelude::*;

use super::{Playback, animation::StepShown};
use crate::{
    engine::{Outcome, Step},
    model::Seat,
    play::{Review, Save, Session},
    view::shell::{Request, Sound},
};

pub fn play(
    mut shown: MessageReader<StepShown>,
    (save, playback): (Res<Save>, Res<Playback>),
    (session, review): (Option<Res<Session>>, Option<Res<Review>>),
    mut requests: MessageWriter<Request>,
) {
    let record =
        session.as_ref().map(|session| &session.record).or(review.as_ref().map(|review| &review.record));
    let is_local = |side| record.is_none_or(|record| record.seat(side) == Seat::Local);
    // A board without a game behind it is only a picture, and is silent.
    for StepShown(step) in shown.read().filter(|_| save.data().settings.sound && record.is_some()) {
        requests.write(Request::Sound(match *step {
            Step::Placed { .. } => Sound::Place,
            Step::Slid(_) | Step::Spun { .. } => Sound::Spin,
            Step::Ended { outcome: Outcome::Draw, .. } => Sound::Draw,
            Step::Ended { outcome: Outcome::Won(side), .. } if !is_local(side) => Sound::Loss,
            Step::Ended { .. } if playback.celebrate => Sound::Fanfare,
            Step::Ended { .. } => Sound::Win,
        }));
    }
}
