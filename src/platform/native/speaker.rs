//! Sound on a thread of its own.
//!
//! bevy_audio keeps the device open and mixes silence for as long as the game runs, which a still
//! screen and a phone in a pocket should not pay for. This opens it for sounds, and closes it after.

use std::{
    num::NonZero,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, buffer::SamplesBuffer};

use crate::view::shell::{Request, SAMPLE_RATE, Sound};

const KEEP_OPEN: Duration = Duration::from_secs(4);
/// Audio libraries complain on standard error at every try, so a missing device is tried less and less often.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// When to try the device again.
#[derive(Default)]
struct Retry(Option<(Instant, Duration)>);

impl Retry {
    fn is_due(&self, now: Instant) -> bool {
        self.0.is_none_or(|(failed, pause)| now >= failed + pause)
    }

    fn note_failure(&mut self, now: Instant) {
        let pause = self.0.map_or(Duration::from_secs(1), |(_, pause)| LONGEST_PAUSE.min(4 * pause));
        self.0 = Some((now, pause));
    }
}

pub fn play(mut requests: MessageReader<Request>, mut speaker: Local<Option<Sender<Sound>>>) {
    for request in requests.read() {
        if let &Request::Sound(sound) = request {
            let speaker = speaker.get_or_insert_with(|| {
                let (speaker, sounds) = mpsc::channel();
                thread::spawn(move || serve(&sounds));
                speaker
            });
            // No audio device is no error.
            let _ = speaker.send(sound);
        }
    }
}

fn serve(sounds: &Receiver<Sound>) {
    const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();
    let mut retry = Retry::default();
    for first in sounds {
        if !retry.is_due(Instant::now()) {
            continue;
        }
        let opened = DeviceSinkBuilder::from_default_device()
            .and_then(|builder| builder.with_error_callback(|_| {}).open_sink_or_fallback());
        let Ok(mut device) = opened else {
            retry.note_failure(Instant::now());
            continue;
        };
        retry = Retry::default();
        device.log_on_drop(false);
        for sound in std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(KEEP_OPEN).ok()))
        {
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound.samples()));
        }
    }
}

#[test]
fn a_missing_device_is_always_tried_again_but_not_at_every_sound() {
    let (mut retry, mut now) = (Retry::default(), Instant::now());
    for _ in 0..10 {
        assert!(retry.is_due(now));
        retry.note_failure(now);
        assert!(!retry.is_due(now + Duration::from_millis(500)));
        now += LONGEST_PAUSE;
    }
}
