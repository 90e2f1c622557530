//! Haptic feedback. The host counts a call from any thread but Java's main one as a fault.

use crate::{phone::Phone, storage::Storage};

#[test]
fn a_placement_and_a_refusal_are_felt_even_with_the_sound_off() {
    // `HapticFeedbackConstants`.
    const VIRTUAL_KEY: i32 = 1;
    const REJECT: i32 = 17;
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    phone.press("settings sound-off back play-two");
    assert_eq!(phone.state().haptics, 0);
    phone.press("cell-b2");
    let placed = phone.state();
    assert_eq!((placed.haptics, placed.last_haptic), (1, VIRTUAL_KEY));

    // The spin has taken the piece there.
    let taken = phone.screen().find("cell-c2").unwrap().centre();
    phone.touch("tap", taken);
    phone.run("");
    let refused = phone.state();
    assert_eq!((refused.haptics, refused.last_haptic), (2, REJECT));
}
