//! The local date, from a clock that may say anything.

use std::{
    thread,
    time::{Duration, SystemTime},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use chrono::{DateTime, Local};

use crate::{
    model::{Day, save::MAX_COUNT},
    play::Today,
};

/// Looked at, not waited for: the clock can be set, and a wait stops while the device sleeps.
const LOOK_EVERY: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, wake_on_a_new_day);
    app.add_systems(First, |mut today: ResMut<Today>| today.0 = day_of(SystemTime::now()));
}

fn day_of(time: SystemTime) -> Day {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let utc = DateTime::from_timestamp(seconds.min(86_400 * u64::from(MAX_COUNT)).cast_signed(), 0);
    utc.unwrap_or_default().with_timezone(&Local).date_naive().to_epoch_days().try_into().unwrap_or(0)
}

/// A still screen draws nothing, and would go on showing yesterday.
fn wake_on_a_new_day(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = event_loop.clone();
    thread::spawn(move || {
        let mut shown = day_of(SystemTime::now());
        loop {
            thread::sleep(LOOK_EVERY);
            let today = day_of(SystemTime::now());
            if std::mem::replace(&mut shown, today) != today {
                _ = event_loop.send_event(WinitUserEvent::WakeUp);
            }
        }
    });
}

#[test]
fn any_clock_gives_a_day() {
    let (epoch, days) = (SystemTime::UNIX_EPOCH, |days: u64| Duration::from_secs(86_400 * days));
    assert_eq!(day_of(epoch - days(400)), 0);
    assert!(day_of(epoch + days(20_000)).abs_diff(20_000) <= 1);
    assert!(day_of(epoch + days(10_000_000)).abs_diff(MAX_COUNT) <= 1);
}
