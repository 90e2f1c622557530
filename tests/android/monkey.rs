//! Random touches among windows that are lost and turned. `ORBITA_TEST_SEED` chooses another run.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{phone::Phone, storage::Storage};

const EVENTS: usize = 150;
const UPSETS: &[&str] = &[
    "rotate",
    "back",
    "leave; return 360 780",
    "leave; return 700 412",
    "nowindow; window 360 640; redraw",
    "pause; nowindow; window 780 360; nowindow; window 360 780; redraw; resume",
    "down 100 300; leave; return 360 780",
    "down 100 300; down2 100 300 200 400; cancel 100 300",
    "focus 0; lowmemory; focus 1",
    "set night 0; set font 1.3; config",
    "set night 1; set font 1; config",
    "unplug",
];

#[test]
fn a_monkey_with_lost_windows_breaks_nothing_and_leaks_no_reference() {
    let seed = std::env::var("ORBITA_TEST_SEED").map_or(0, |seed| seed.parse().unwrap());
    let (mut chance, storage) = (ChaCha8Rng::seed_from_u64(seed), Storage::empty());
    let mut phone = Phone::launch(&storage, "");
    // Each kind of call into Java once, since jni keeps the classes that it has looked up.
    // The game comes before the backup, which the monkey may restore.
    phone.press("play-two cell-b2 back settings backups copy-backup paste-backup cancel");
    phone.run("back; back");
    let before = phone.state();

    for _ in 0..EVENTS {
        let mut controls = phone.screen().items;
        controls.retain(|item| item.role == "button" && !item.disabled && !item.clipped);
        match controls.choose(&mut chance) {
            Some(control) if chance.random_ratio(2, 3) => phone.touch("tap", control.centre()),
            _ => phone.send(UPSETS.choose(&mut chance).unwrap()),
        }
        // The next event may find the game in the middle of something.
        phone.send(if chance.random_ratio(1, 4) { "idle 0.1" } else { "sleep 0.1" });
    }

    phone.run("leave; return 360 780");
    let after = phone.state();
    assert_eq!([after.local_refs, after.global_refs], [before.local_refs, before.global_refs]);
    assert_eq!(after.attaches, before.attaches);
    assert!(phone.look("last").is_light_at([2.0, 2.0]).is_some(), "it still draws");
    assert!(storage.save().started > 0, "the save still loads");
}
