//! What the game takes from the phone: its theme, font size, language, insets and date.

use std::time::SystemTime;

use crate::{phone::Phone, storage::Storage};

/// Checks the ground behind both bars, and that their icons stand out from it.
fn assert_theme(phone: &mut Phone, is_light: bool) {
    let picture = phone.look(if is_light { "light" } else { "dark" });
    assert_eq!([[180.0, 10.0], [180.0, 770.0]].map(|bar| picture.is_light_at(bar)), [Some(is_light); 2]);
    assert_eq!(phone.state().light_bars, is_light);
}

#[test]
fn the_theme_the_font_size_and_the_language_follow_the_phone() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "set cutout 0 40 0 0");
    assert_theme(&mut phone, false);
    phone.run("set night 0; config");
    assert_theme(&mut phone, true);
    phone.press("settings setting-theme");
    // Any sooner, it would be the second half of a double tap.
    phone.send("sleep 0.4");
    phone.press("theme-dark back");
    assert_theme(&mut phone, false);

    let height = |phone: &mut Phone| {
        let mut items = phone.screen().items.into_iter();
        items.find(|item| item.label.as_deref() == Some("Look")).unwrap().rect[3]
    };
    let usual = height(&mut phone);
    phone.run("set font 1.3; config");
    assert!(height(&mut phone) > usual);

    phone.run("set language de-AT; config");
    let screen = phone.screen();
    assert!(screen.language == "de" && screen.says("Sprache"));
}

#[test]
fn nothing_lies_under_a_bar_or_a_cut_out_whichever_callback_tells_of_it() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "set cutout 0 40 0 0");
    phone.press("play-two");
    for (change, free) in [
        ("", [0.0, 40.0, 360.0, 732.0]),
        ("set bars 0 24 0 120; rect 0 24 360 660", [0.0, 40.0, 360.0, 660.0]),
        ("set bars 0 24 48 0; set cutout 90 0 0 0; rotate", [90.0, 24.0, 732.0, 360.0]),
        // A half turn changes no size.
        ("set bars 48 24 0 0; set cutout 0 0 90 0; redraw", [48.0, 24.0, 690.0, 360.0]),
    ] {
        phone.run(change);
        let screen = phone.screen();
        assert_eq!(screen.cells().count(), 16, "after `{change}`");
        let used = screen.bounds();
        let is_inside = used[0] >= free[0] && used[1] >= free[1] && used[2] <= free[2] && used[3] <= free[3];
        assert!(is_inside, "{used:?} is not within {free:?} after `{change}`");
    }
}

#[test]
fn the_daily_puzzle_is_that_of_the_local_date() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    // These two never share a date.
    for offset in [14 * 3600, -12 * 3600] {
        let daily = || {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs().cast_signed();
            format!("daily/{}", (now + offset) / 86_400)
        };
        let before = daily();
        phone.send(&format!("set utc-offset {offset}"));
        phone.press("daily");
        phone.press("daily-medium");
        let opened = phone.screen().address().to_owned();
        assert!([before, daily()].contains(&opened), "{opened}");
        phone.run("back");
        phone.run("back");
    }
}

#[test]
fn high_contrast_and_removed_animations_follow_the_phone() {
    for set_up in ["set contrast 1", "set sdk 30; set text-contrast 1"] {
        let storage = Storage::empty();
        let mut phone = Phone::launch(&storage, set_up);
        phone.press("settings");
        assert!(phone.screen().find("contrast-off").is_some(), "{set_up}");
    }
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "set animations 0");
    // Home plays the last two moves of its example, unless nothing may move.
    let still = phone.state().frames;
    drop(phone);
    let moving = Phone::launch(&storage, "").state().frames;
    assert!(2 * still < moving, "{still} frames beside {moving}");
}
