//! The second tap of a double tap must not press what the first one brought up.

use std::time::Duration;

use bevy::prelude::*;

use super::{Control, Picker, access::Placed};

const DOUBLE_TAP: Duration = Duration::from_millis(350);
/// The width of a finger, in logical pixels.
const FINGER_WIDTH: f32 = 48.0;

/// The last tap that did something, for as long as another can double it.
pub struct LastTap {
    time: Duration,
    at: Vec2,
    /// How many frames have begun since.
    frames: u8,
    /// The id, label and place of all that could be pressed then, while that screen lasts.
    before: Vec<(String, String, Rect)>,
}

impl LastTap {
    pub(super) fn new(picker: &Picker, at: Vec2) -> Self {
        let active = picker.snapshot.controls().filter(|placed| placed.item.is_enabled());
        let before = active.map(|placed| (placed.item.id.clone(), placed.item.label.clone(), placed.rect));
        Self { time: picker.time.elapsed(), at, frames: 0, before: before.collect() }
    }

    /// Returns whether the time for a double tap is over.
    pub(super) fn begin_frame(&mut self, picker: &Picker) -> bool {
        if picker.navigation.is_changed() {
            self.before.clear();
        }
        self.frames = self.frames.saturating_add(1);
        // However slow the frame was, what came during it was aimed before its result was seen.
        self.frames > 1 && picker.time.elapsed() >= self.time + DOUBLE_TAP
    }

    pub(super) fn is_double_tap(&self, at: Vec2, pressed: &Placed<&Control>) -> bool {
        let was_there = |(id, label, rect): &(String, String, Rect)| {
            (id, label) == (&pressed.item.id, &pressed.item.label) && rect.contains(at)
        };
        self.at.distance(at) < FINGER_WIDTH && !self.before.iter().any(was_there)
    }
}
