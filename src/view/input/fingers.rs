//! Two fingers make a gesture, such as a pinch, and press nothing.

use std::time::Duration;

use bevy::picking::pointer::PointerId;

/// Two fingers that come down within this time of each other make one gesture.
const TOGETHER: Duration = Duration::from_millis(500);

/// A finger that lies still on a control for this long is taken for a resting hand, or a release that was
/// never reported. Neither may block the taps that follow.
const RESTING: Duration = Duration::from_secs(5);

struct Finger {
    pointer: PointerId,
    is_on_control: bool,
    /// Until this time, a second finger counts as a gesture together with this one.
    until: Duration,
}

/// The fingers that are down.
#[derive(Default)]
pub struct Fingers(Vec<Finger>);

impl Fingers {
    /// Notes a finger that comes down. Returns whether it is alone.
    pub fn press(&mut self, pointer: PointerId, is_on_control: bool, now: Duration) -> bool {
        self.0.retain(|finger| finger.pointer != pointer && now < finger.until);
        let until = now + if is_on_control { RESTING } else { TOGETHER };
        self.0.push(Finger { pointer, is_on_control, until });
        self.0.len() == 1
    }

    pub fn moved(&mut self, pointer: PointerId, now: Duration) {
        for finger in self.0.iter_mut().filter(|finger| finger.pointer == pointer && finger.is_on_control) {
            finger.until = now + RESTING;
        }
    }

    pub fn lift(&mut self, pointer: PointerId) {
        self.0.retain(|finger| finger.pointer != pointer);
    }
}
