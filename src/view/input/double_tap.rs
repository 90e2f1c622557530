//! The second tap of a double tap must not press what the first one brought up.

use std::time::Duration;

use bevy::prelude::*;

use super::{Control, Picker, access::Placed};

const DOUBLE_TAP: Duration = Duration::from_millis(350);
/// The width of a finger, in logical pixels.
const FINGER_WIDTH: f32 = 48.0;

/// The last tap that did something, kept for as long as another tap would make it a double tap.
pub struct LastTap {
    time: Duration,
    at: Vec2,
    /// How many frames have begun since.
    frames: u8,
    /// The id, label and place of each control that was enabled at the tap. Cleared when the screen changes.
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
        // Wait out the next frame however slow it is: its input was aimed before the tap's result was
        // visible.
        self.frames > 1 && picker.time.elapsed() >= self.time + DOUBLE_TAP
    }

    pub(super) fn is_double_tap(&self, at: Vec2, pressed: &Placed<&Control>) -> bool {
        let was_there = |(id, label, rect): &(String, String, Rect)| {
            (id, label) == (&pressed.item.id, &pressed.item.label) && rect.contains(at)
        };
        self.at.distance(at) < FINGER_WIDTH && !self.before.iter().any(was_there)
    }
}
