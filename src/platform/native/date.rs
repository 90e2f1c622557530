//! The local date, from a clock that may say anything.

use std::{
    thread,
    time::{Duration, SystemTime},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    model::{Day, save::MAX_COUNT},
    play::Today,
};

/// The longest time between looks at the clock. One long sleep until midnight would miss a change of the
/// clock, and would pause while the device sleeps.
const LOOK_EVERY: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, wake_on_a_new_day);
    app.add_systems(First, |mut date: ResMut<Today>| _ = date.set_if_neq(Today(today())));
}

pub fn today() -> Day {
    day_of(SystemTime::now())
}

fn day_of(time: SystemTime) -> Day {
    (local_seconds(time) / 86_400).try_into().unwrap_or(0)
}

fn until_midnight(time: SystemTime) -> Duration {
    Duration::from_secs((86_400 - local_seconds(time).rem_euclid(86_400)).cast_unsigned())
}

fn local_seconds(time: SystemTime) -> i64 {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let seconds = seconds.min(86_400 * u64::from(MAX_COUNT)).cast_signed();
    seconds + utc_offset(seconds)
}

/// The seconds by which local time is ahead, at that Unix time.
#[cfg(not(target_os = "android"))]
fn utc_offset(seconds: i64) -> i64 {
    let utc = chrono::DateTime::from_timestamp(seconds, 0).unwrap_or_default();
    utc.with_timezone(&chrono::Local).offset().local_minus_utc().into()
}

/// The C library's answer. chrono would read all of Android's zone data again each second.
#[cfg(target_os = "android")]
#[expect(unsafe_code, reason = "it is a C function")]
fn utc_offset(seconds: i64) -> i64 {
    // SAFETY: all zeros is a valid `tm`, and both pointers outlive the call.
    unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        libc::localtime_r(&raw const seconds, &raw mut local);
        local.tm_gmtoff
    }
}

/// Wakes the event loop when the date changes. A still screen draws no frames, and would go on showing
/// yesterday.
fn wake_on_a_new_day(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = event_loop.clone();
    thread::spawn(move || {
        let mut shown = today();
        loop {
            thread::sleep(LOOK_EVERY.min(until_midnight(SystemTime::now())));
            let today = today();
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

#[test]
fn the_wait_for_midnight_ends_as_the_day_changes() {
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(86_400 * 20_100 + 12_345);
    let midnight = time + until_midnight(time);
    assert_eq!(day_of(midnight - Duration::from_secs(1)), day_of(time));
    assert_eq!(day_of(midnight), day_of(time) + 1);
}
