//! Windows that come, go and turn, and processes that end.

use crate::{phone::Phone, storage::Storage};

/// Checks that the game fills a window of that size, and that it draws these moves.
fn assert_shows(phone: &mut Phone, size: [usize; 2], moves: &str) {
    let (picture, screen) = (phone.look("board"), phone.screen());
    assert_eq!((picture.size, screen.moves.as_str()), (size, moves));
    picture.assert_shows_board(&screen);
}

#[test]
fn a_game_goes_on_over_a_rotation_in_mid_spin_and_a_return_at_another_size() {
    for gpu in ["vulkan", "gles"] {
        let storage = Storage::empty();
        let mut phone = Phone::launch(&storage, &format!("set gpu {gpu}"));
        phone.press("play-two");
        phone.tap("cell-b2");
        phone.send("frames 5");
        assert_eq!(phone.screen().phase, "busy");
        phone.run("rotate");
        assert_shows(&mut phone, [780, 360], "b2");
        phone.press("cell-a1");
        phone.run("leave");
        phone.run("return 412 700");
        phone.press("cell-d4");
        assert_shows(&mut phone, [412, 700], "b2 a1 d4");
        assert_eq!(storage.moves(), "b2 a1 d4");
    }
}

#[test]
fn nothing_is_lost_to_a_kill_a_destroy_or_a_second_activity() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    phone.press("play-two");
    phone.tap("cell-b2");
    phone.send("frames 5");
    assert_eq!(phone.screen().phase, "busy");
    drop(phone);

    let mut phone = Phone::launch(&storage, "");
    phone.press("resume cell-a1");
    phone.send("leave");
    phone.end_with("destroy");

    // It was on screen when the app was left, so it opens by itself.
    let mut phone = Phone::launch(&storage, "");
    phone.press("cell-d4");
    phone.send("leave");
    phone.end_with("create");

    assert_shows(&mut Phone::launch(&storage, ""), [360, 780], "b2 a1 d4");
}

#[test]
fn the_main_thread_does_not_wait_for_the_game_to_start() {
    let storage = Storage::empty();
    let mut phone = Phone::switch_on(&storage);
    phone.send("set stall 1; launch 360 780; rotate");
    phone.run("set stall 0; frames 1");
    phone.press("play-two cell-b2");
    assert_shows(&mut phone, [780, 360], "b2");
}

#[test]
fn an_app_that_is_left_as_it_starts_plays_on_its_return() {
    let storage = Storage::empty();
    let mut phone = Phone::switch_on(&storage);
    phone.run("launch 360 780; leave; return 412 700; frames 1");
    phone.press("play-two cell-b2");
    assert_shows(&mut phone, [412, 700], "b2");
}

#[test]
fn an_activity_that_never_had_a_window_can_be_destroyed() {
    let storage = Storage::empty();
    let mut phone = Phone::switch_on(&storage);
    phone.send("create; start; resume; pause; stop; set patience 10");
    phone.end_with("destroy");
}

#[test]
fn a_paused_activity_draws_a_window_that_is_turned_or_new() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    phone.run("pause; focus 0");
    for (change, size) in
        [("rotate", [780, 360]), ("nowindow; stop; start; window 400 700; redraw", [400, 700])]
    {
        phone.run(change);
        let state = phone.state();
        assert_eq!([state.frame_width, state.frame_height], size, "after {change}");
        assert!(phone.screen().bounds()[2] <= size[0] as f32);
    }
}

#[test]
fn back_leads_home_and_then_to_the_launcher() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    phone.press("play-two");
    phone.run("back");
    assert_eq!((phone.screen().address(), phone.state().moved_to_back), ("home", 0));
    phone.run("back");
    assert_eq!(phone.state().moved_to_back, 1);
}

#[test]
fn frames_ask_nothing_of_java_and_a_still_screen_asks_for_nothing_at_all() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "set audio 0");
    phone.press("play-two");
    let before = phone.state();
    phone.press("cell-b2 cell-a1");
    let played = phone.state();
    assert!(played.frames > before.frames + 10);
    // Each of the two placements is felt, through three calls.
    assert_eq!([played.attaches, played.java_calls], [before.attaches, before.java_calls + 2 * 3]);
    assert_eq!(played.zone_file_opens, 0);

    for change in ["", "leave"] {
        phone.run(change);
        let before = phone.state();
        phone.send("sleep 3");
        let after = phone.state();
        let work = [before, after].map(|state| [state.frames, state.polls, state.java_calls, state.threads]);
        assert_eq!(work[0], work[1], "after `{change}`");
    }
}
