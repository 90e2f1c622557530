//! The AAudio stream. The host counts one that is closed without a stop, or straight after it, as a fault.

use crate::{phone::Phone, storage::Storage};

#[test]
fn sound_is_prompt_outlives_headphones_and_ends_with_the_stream_closed() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    assert_eq!(phone.state().audio_opened, 0);
    phone.press("play-two cell-b2");
    let first = phone.state();
    assert!(first.audio_open && first.audible_samples > 0);
    assert!(first.audio_low_latency && first.audio_buffer_ms <= 10.0, "{} ms", first.audio_buffer_ms);

    phone.send("unplug");
    let unplugged = phone.state().audible_samples;
    phone.press("cell-a1");
    assert!(phone.state().audible_samples > unplugged);

    let opened = phone.state().audio_opened;
    phone.send("sleep 5");
    phone.press("cell-d4");
    assert_eq!(phone.state().audio_opened, opened, "the stream outlasts a think");

    phone.send("leave");
    let has_closed = (0..60).any(|_| {
        phone.send("sleep 0.5");
        !phone.state().audio_open
    });
    assert!(has_closed);
}
