//! The speaker through cpal, by way of rodio.

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{BufferSize, StreamError},
    mixer::Mixer,
};

use crate::platform::native::speaker::Output;

/// About 11 ms. With rodio's default of 50 ms, a sound audibly lags behind its move.
const BUFFER_FRAMES: u32 = 512;

impl Output for MixerDeviceSink {
    fn open(on_failure: impl Fn() + Clone + Send + 'static) -> Option<Self> {
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let mut device = builder
            .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
            .with_error_callback(move |error| {
                // After an underrun the stream goes on by itself.
                if error != StreamError::BufferUnderrun {
                    on_failure();
                }
            })
            .open_sink_or_fallback()
            .ok()?;
        device.log_on_drop(false);
        Some(device)
    }

    fn mixer(&self) -> &Mixer {
        self.mixer()
    }
}
