//! Frames are drawn only while something changes. Tweens, timers and tasks wake nothing by
//! themselves, so this asks for the next frame for as long as any of them runs.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};

use super::{Page, Phase};
use crate::{
    play::EngineTasks,
    view::{
        board::{Playback, PlaybackClock},
        input::{InputQueue, UiSnapshot},
    },
};

/// A change takes a frame or two to be laid out, drawn and shown.
const FRAMES_TO_SETTLE: u8 = 3;

/// Caps a frame's time step. Otherwise the first frame after a still screen would skip a whole tween.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// How many more frames will be asked for, if nothing else happens.
#[derive(Resource, Default, PartialEq)]
pub struct FramesLeft(pub u8);

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(LONGEST_FRAME);
    app.init_resource::<FramesLeft>().add_systems(Last, stay_awake);
}

pub fn stay_awake(
    mut events: MessageReader<WindowEvent>,
    page: Res<Page>,
    snapshot: Res<UiSnapshot>,
    (playback, clock): (Res<Playback>, Res<PlaybackClock>),
    inputs: Res<InputQueue>,
    tasks: Res<EngineTasks>,
    mut frames_left: ResMut<FramesLeft>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let stirred = events
        .read()
        .any(|event| !matches!(event, WindowEvent::RequestRedraw(_) | WindowEvent::MouseMotion(_)));
    let changed = page.is_changed() || snapshot.is_changed() || !inputs.is_empty();
    if stirred
        || changed
        || page.phase == Phase::Busy
        || playback.is_playing()
        || clock.is_moving()
        || tasks.is_busy()
    {
        frames_left.0 = FRAMES_TO_SETTLE;
    }
    if let Some(fewer) = frames_left.0.checked_sub(1) {
        frames_left.0 = fewer;
        redraw.write(RequestRedraw);
    }
}
