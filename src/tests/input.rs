//! Mouse, touch and keys, and the moves that they must not make.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
};

use super::rig::Rig;
use crate::{
    engine::{Cell, Game, Level, Rules},
    model::Seat,
    play::{Draft, Table},
    view::{
        board::{Mark, target_id},
        input::Scroller,
        page::Phase,
        shell::Request,
    },
};

#[test]
fn a_held_key_plays_one_move() {
    let mut rig = Rig::friends(Rules::Classic, "start");
    for frame in 0..60 {
        rig.key_event(Key::Character("4".into()), ButtonState::Pressed, frame > 0);
        rig.frame();
    }
    assert_eq!(rig.game().to_string(), "4");
}

#[test]
fn nothing_tapped_during_a_spin_or_typed_before_the_bots_move_plays() {
    let mut rig = Rig::resuming(Game::new(Rules::Orbit), Seat::bot(Level::Easy));
    let corner = rig.place_of("cell-d4");
    rig.type_in("a1");
    rig.frame();
    for frame in 0..25 {
        assert_eq!(rig.phase(), Phase::Busy);
        rig.tap_at(corner);
        rig.type_in(if frame < 5 { "a4" } else { "" });
        rig.frame();
    }
    rig.touch(TouchPhase::Started, corner);
    rig.settle();
    rig.touch(TouchPhase::Ended, corner);
    rig.settle();
    assert_eq!((rig.game().moves().len(), rig.phase()), (2, Phase::Turn));
}

#[test]
fn holding_shows_the_landing_cell_and_sliding_off_calls_it_off() {
    let mut rig = Rig::friends(Rules::Orbit, "start");
    rig.pause();
    for ending in [TouchPhase::Ended, TouchPhase::Canceled] {
        rig.touch(TouchPhase::Started, rig.place_of("cell-a2"));
        rig.settle();
        assert!(matches!(rig.marks(), [Mark::Ghost(..), Mark::Landing(Cell { column: 0, row: 0 }, _)]));
        let end = rig.place_of(if ending == TouchPhase::Ended { "cell-b2" } else { "cell-a2" });
        rig.touch(TouchPhase::Moved, end);
        rig.touch(ending, end);
        rig.settle();
        assert!(rig.marks().is_empty() && rig.game().moves().is_empty());
    }
}

#[test]
fn a_board_without_a_preview_answers_a_finger_before_it_lets_go() {
    for (rules, target) in [("rules-orbit", "cell-b2"), ("rules-classic", "column-4")] {
        let mut rig = Rig::new();
        rig.click(rules);
        for screen in ["study", "set-up"] {
            rig.click(screen);
            rig.pause();
            let (untouched, place) = (rig.marks().to_vec(), rig.place_of(target));
            rig.touch(TouchPhase::Started, place);
            rig.settle();
            let added = rig.marks().last();
            assert!(
                matches!(added, Some(&Mark::Pressed(held)) if target_id(held) == target),
                "{screen}: {added:?}"
            );
            rig.touch(TouchPhase::Canceled, place);
            rig.settle();
            assert_eq!(rig.marks(), untouched);
        }
    }
}

#[test]
fn the_mouse_previews_by_hovering_and_plays_with_its_main_button_only() {
    let mut rig = Rig::friends(Rules::Orbit, "start");
    rig.pause();
    rig.hover(rig.place_of("cell-b2"));
    for (button, moves) in [(MouseButton::Right, "start"), (MouseButton::Left, "b2")] {
        rig.settle();
        assert!(matches!(rig.marks(), [_, Mark::Landing(Cell { column: 2, row: 1 }, _)]));
        rig.mouse(button, ButtonState::Pressed);
        rig.mouse(button, ButtonState::Released);
        rig.settle();
        assert_eq!(rig.game().to_string(), moves);
    }
}

#[test]
fn the_keyboard_alone_starts_plays_and_leaves_a_game() {
    let mut rig = Rig::new();
    let onward = std::iter::repeat_n(Key::Tab, 5);
    for key in
        [Key::Tab].into_iter().chain(onward).chain([Key::Enter, Key::ArrowLeft, Key::ArrowUp, Key::Space])
    {
        rig.key(key);
        rig.settle();
    }
    assert_eq!((rig.record().opponent, rig.game().to_string().as_str()), (Seat::Local, "a4"));
    rig.key(Key::Escape);
    rig.settle();
    assert_eq!(rig.phase(), Phase::Home);
}

#[test]
fn back_leaves_the_game_and_then_the_app() {
    let mut rig = Rig::friends(Rules::Orbit, "b2");
    for (key, requests) in [(Key::BrowserBack, 0), (Key::Escape, 0), (Key::BrowserBack, 1)] {
        rig.key(key);
        rig.frame();
        assert_eq!((rig.requests(), rig.phase()), (vec![Request::Leave; requests], Phase::Home));
    }
}

#[test]
fn a_full_column_refuses_and_says_so() {
    let mut rig = Rig::friends(Rules::Classic, "444444");
    rig.click("column-4");
    rig.says("Column 4 is full");
    assert_eq!(rig.game().moves().len(), 6);
}

#[test]
fn a_slide_is_made_by_taps_by_a_drag_or_by_keys() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| ["cell-b1", "cell-b2", "cell-b1"].into_iter().for_each(|id| rig.click(id)),
        |rig| {
            rig.drag(rig.place_of("cell-b1"), rig.place_of("cell-b2"));
            rig.click("cell-b1");
        },
        |rig| rig.play("b1b2b1"),
    ];
    for way in ways {
        let mut rig = Rig::friends(Rules::Nudge, "a1");
        way(&mut rig);
        assert_eq!(rig.game().to_string(), "a1 b1b2b1");
        rig.check_pieces();
    }
}

#[test]
fn a_slide_can_be_cancelled_until_the_piece_is_placed() {
    let mut rig = Rig::friends(Rules::Nudge, "a1");
    let ways: [(&str, fn(&mut Rig)); 4] = [
        ("b1", |rig| rig.click("cell-d4")),
        ("b1b2", |rig| rig.click("cancel-slide")),
        ("b1b2", |rig| rig.click("cell-b2")),
        ("b1b2", |rig| rig.key(Key::Escape)),
    ];
    for (typed, cancel) in ways {
        rig.play(typed);
        assert_ne!(rig.front::<Table>().entry.draft, Draft::Empty);
        rig.check_pieces();
        cancel(&mut rig);
        rig.settle();
        assert_eq!((rig.front::<Table>().entry.draft, rig.game().moves().len()), (Draft::Empty, 1));
        rig.check_pieces();
    }
}

#[test]
fn a_cell_is_typed_on_any_layout() {
    use KeyCode::{Digit2, KeyB, KeyI};
    // Russian, French, Dvorak, and a keyboard on screen that numbers its keys as it likes.
    for keys in [
        [("и", KeyB), ("2", Digit2)],
        [("b", KeyB), ("é", Digit2)],
        [("b", KeyI), ("2", Digit2)],
        [("b", Digit2), ("2", KeyB)],
    ] {
        let mut rig = Rig::friends(Rules::Orbit, "start");
        for (text, key_code) in keys {
            let (logical_key, state, window) =
                (Key::Character(text.into()), ButtonState::Pressed, rig.window);
            rig.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
        }
        rig.settle();
        assert_eq!(rig.game().to_string(), "b2", "{keys:?}");
    }
}

#[test]
fn a_wheel_scrolls_by_logical_pixels() {
    let mut rig = Rig::new();
    rig.click("lessons");
    rig.resize(320.0, 320.0);
    let window = rig.window;
    rig.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set_scale_factor(2.0);
    rig.settle();
    rig.send(MouseWheel { unit: MouseScrollUnit::Pixel, x: 0.0, y: -60.0, window, phase: TouchPhase::Moved });
    rig.settle();
    let world = rig.app.world_mut();
    assert_eq!(world.query_filtered::<&ScrollPosition, With<Scroller>>().single(world).unwrap().y, 30.0);
}
