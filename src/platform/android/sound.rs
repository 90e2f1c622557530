//! The speaker through AAudio. cpal would neither ask for low latency nor stop a stream before closing it.

use std::{num::NonZero, thread, time::Duration};

use ndk::audio::{AudioCallbackResult, AudioFormat, AudioPerformanceMode, AudioStream, AudioStreamBuilder};
use rodio::mixer::{self, Mixer};

use crate::platform::native::speaker::Output;

/// The rate of most phones' hardware. A stream at another must be converted, which adds delay.
const RATE: NonZero<u32> = NonZero::new(48_000).unwrap();
/// One burst plays while the next is filled.
const BURSTS_BUFFERED: i32 = 2;

pub struct Stream {
    stream: AudioStream,
    mixer: Mixer,
}

impl Output for Stream {
    /// Longer than most people think about a move, since a stream that has to start makes its sound late.
    const KEEP_OPEN: Duration = Duration::from_secs(60);

    fn open(on_failure: impl Fn() + Clone + Send + 'static) -> Option<Self> {
        let (mixer, mut mixed) = mixer::mixer(NonZero::<u16>::MIN, RATE);
        let stream = AudioStreamBuilder::new()
            .ok()?
            .performance_mode(AudioPerformanceMode::LowLatency)
            .format(AudioFormat::PCM_Float)
            .channel_count(1)
            .sample_rate(RATE.get().cast_signed())
            .data_callback(Box::new(move |_, buffer, frames| {
                #[expect(unsafe_code, reason = "the buffer comes as a raw pointer")]
                // SAFETY: it has room for that many frames, each of one float as asked for above.
                let samples =
                    unsafe { std::slice::from_raw_parts_mut(buffer.cast::<f32>(), frames as usize) };
                samples.fill_with(|| mixed.next().unwrap_or(0.0));
                AudioCallbackResult::Continue
            }))
            .error_callback(Box::new(move |_, _| on_failure()))
            .open_stream()
            .ok()?;
        // Ignore a failure: sound with a larger buffer is better than none.
        _ = stream.set_buffer_size_in_frames(BURSTS_BUFFERED * stream.frames_per_burst());
        stream.request_start().ok()?;
        Some(Self { stream, mixer })
    }

    fn mixer(&self) -> &Mixer {
        &self.mixer
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        _ = self.stream.request_stop();
        // A callback can still come after the stop. Oboe waits for it too: one burst, from 10 to 100 ms.
        thread::sleep(Duration::from_millis(100));
    }
}
