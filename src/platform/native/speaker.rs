//! Sound on a thread of its own.
//!
//! bevy_audio keeps the device open and mixes silence for as long as the game runs, which a still
//! screen and a phone in a pocket should not pay for. This opens it for sounds, and closes it after.

use std::{
    num::NonZero,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, buffer::SamplesBuffer};

use crate::view::shell::{Request, SAMPLE_RATE, Sound};

const KEEP_OPEN: Duration = Duration::from_secs(4);
/// Audio libraries complain on standard error at every try, so a missing device is soon let be.
const TRIES: u8 = 2;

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
    let mut failures = 0;
    while let (Ok(first), ..TRIES) = (sounds.recv(), failures) {
        let opened = DeviceSinkBuilder::from_default_device()
            .and_then(|builder| builder.with_error_callback(|_| {}).open_sink_or_fallback());
        let Ok(mut device) = opened else {
            failures += 1;
            continue;
        };
        failures = 0;
        device.log_on_drop(false);
        for sound in std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(KEEP_OPEN).ok()))
        {
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound.samples()));
        }
    }
}
