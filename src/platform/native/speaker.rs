//! Sound on a thread of its own.
//!
//! bevy_audio keeps the device open and mixes silence for as long as the game runs, which a still
//! screen and a phone in a pocket should not pay for. This opens it for sounds, and closes it after.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::AppLifecycle};
use rodio::{buffer::SamplesBuffer, mixer::Mixer};

use crate::view::shell::{Request, SAMPLE_RATE, Sound};

/// Audio libraries complain on standard error at every try, so a missing device is tried less and less often.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// A platform's open audio device. Dropping it closes it.
pub trait Output: Sized + 'static {
    /// How long it stays open after a sound, unless the app is suspended.
    const KEEP_OPEN: Duration = Duration::from_secs(4);

    /// Opens the default device. `on_failure` is called, on any thread, if it later stops for good.
    fn open(on_failure: impl Fn() + Clone + Send + 'static) -> Option<Self>;

    /// The mixer that it plays.
    fn mixer(&self) -> &Mixer;
}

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

pub fn play<O: Output>(
    (mut requests, mut lifecycle): (MessageReader<Request>, MessageReader<AppLifecycle>),
    mut speaker: Local<Option<Sender<Sound>>>,
) {
    for request in requests.read() {
        if let &Request::Sound(sound) = request {
            let speaker = speaker.get_or_insert_with(|| {
                let (speaker, sounds) = mpsc::channel();
                thread::spawn(move || serve::<O>(&sounds));
                speaker
            });
            // Ignore a failure: the game plays on without sound.
            let _ = speaker.send(sound);
        }
    }
    if lifecycle.read().any(|&state| state == AppLifecycle::Suspended) {
        // Without its sender, the thread closes the device and ends.
        *speaker = None;
    }
}

fn serve<O: Output>(sounds: &Receiver<Sound>) {
    let mut speaker = Speaker::<O> { open: None, retry: Retry::default() };
    for first in sounds {
        let soon_after = std::iter::from_fn(|| sounds.recv_timeout(O::KEEP_OPEN).ok());
        std::iter::once(first).chain(soon_after).for_each(|sound| speaker.play(sound));
        speaker.open = None;
    }
}

struct Speaker<O> {
    /// The open device, and whether it has failed since.
    open: Option<(O, Arc<AtomicBool>)>,
    retry: Retry,
}

impl<O: Output> Speaker<O> {
    fn play(&mut self, sound: Sound) {
        const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();
        self.open.take_if(|(_, has_failed)| has_failed.load(Ordering::Relaxed));
        if self.open.is_none() && self.retry.is_due(Instant::now()) {
            let has_failed = Arc::new(AtomicBool::new(false));
            let flag = has_failed.clone();
            self.open =
                O::open(move || flag.store(true, Ordering::Relaxed)).map(|output| (output, has_failed));
            match self.open {
                Some(_) => self.retry = Retry::default(),
                None => self.retry.note_failure(Instant::now()),
            }
        }
        if let Some((output, _)) = &self.open {
            output.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound.samples()));
        }
    }
}

#[test]
fn a_device_that_has_failed_is_opened_again_for_the_next_sound() {
    struct Headphones {
        mixer: (Mixer, rodio::mixer::MixerSource),
        pull_out: Box<dyn Fn()>,
    }
    impl Output for Headphones {
        fn open(on_failure: impl Fn() + Clone + Send + 'static) -> Option<Self> {
            let mixer = rodio::mixer::mixer(NonZero::<u16>::MIN, NonZero::new(SAMPLE_RATE)?);
            Some(Self { mixer, pull_out: Box::new(on_failure) })
        }

        fn mixer(&self) -> &Mixer {
            &self.mixer.0
        }
    }
    let mut speaker = Speaker::<Headphones> { open: None, retry: Retry::default() };
    speaker.play(Sound::Fanfare);
    (speaker.open.as_ref().unwrap().0.pull_out)();
    speaker.play(Sound::Place);
    // The fanfare went to the old device, so only the short sound is left to hear.
    let heard = speaker.open.unwrap().0.mixer.1.count();
    assert!(heard.abs_diff(Sound::Place.samples().len()) <= 1, "{heard} samples");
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
