//! Mouse, touch and keys, and the moves that they must not make.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};

use super::rig::Rig;
use crate::{
    engine::{Cell, Game, Level, Rules},
    model::Seat,
    play::{Draft, Session},
    view::{
        board::Mark,
        page::{Page, Phase},
        shell::Request,
    },
};

fn friends(rules: Rules, moves: &str) -> Rig {
    Rig::resuming(Game::parse(rules, moves).unwrap(), Seat::Local)
}

fn marks(rig: &Rig) -> &[Mark] {
    &rig.get::<Page>().board.as_ref().unwrap().marks
}

#[test]
fn a_double_click_plays_one_move() {
    for (rules, id) in [(Rules::Orbit, "cell-a1"), (Rules::Classic, "column-4")] {
        for frames_apart in 0..9 {
            let mut rig = friends(rules, "start");
            rig.tap_at(rig.place_of(id));
            for _ in 0..frames_apart {
                rig.frame();
            }
            rig.tap_at(rig.place_of(id));
            rig.settle();
            assert_eq!(rig.game().moves().len(), 1, "{rules}, {frames_apart} frames apart");
        }
    }
}

#[test]
fn a_double_click_does_not_press_what_its_first_half_brought_up() {
    let mut rig = Rig::resuming(Game::new(Rules::Orbit), Seat::bot(Level::Easy));
    rig.click("hint");
    let place = rig.place_of("show-hint");
    rig.click("cancel");
    rig.pause();
    for _ in 0..2 {
        rig.tap_at(place);
        rig.frame();
    }
    rig.settle();
    assert!(rig.has("show-hint") && !rig.record().practice);
    rig.click("show-hint");
    assert!(rig.record().practice);
}

#[test]
fn a_held_key_plays_one_move() {
    let mut rig = friends(Rules::Classic, "start");
    for frame in 0..60 {
        rig.key_event(Key::Character("4".into()), ButtonState::Pressed, frame > 0);
        rig.frame();
    }
    assert_eq!(rig.game().to_string(), "4");
}

#[test]
fn nothing_pressed_during_a_spin_or_the_bots_turn_plays() {
    let mut rig = Rig::resuming(Game::new(Rules::Orbit), Seat::bot(Level::Easy));
    let corner = rig.place_of("cell-d4");
    rig.type_in("a1");
    rig.frame();
    for _ in 0..25 {
        assert_eq!(rig.phase(), Phase::Busy);
        rig.tap_at(corner);
        rig.type_in("a4");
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
    let mut rig = friends(Rules::Orbit, "start");
    rig.pause();
    for ending in [TouchPhase::Ended, TouchPhase::Canceled] {
        rig.touch(TouchPhase::Started, rig.place_of("cell-a2"));
        rig.settle();
        assert!(matches!(marks(&rig), [Mark::Ghost(..), Mark::Landing(Cell { column: 0, row: 0 }, _)]));
        let end = rig.place_of(if ending == TouchPhase::Ended { "cell-b2" } else { "cell-a2" });
        rig.touch(TouchPhase::Moved, end);
        rig.touch(ending, end);
        rig.settle();
        assert!(marks(&rig).is_empty() && rig.game().moves().is_empty());
    }
}

#[test]
fn the_mouse_previews_by_hovering_and_plays_with_its_main_button_only() {
    let mut rig = friends(Rules::Orbit, "start");
    rig.pause();
    rig.hover(rig.place_of("cell-b2"));
    for (button, moves) in [(MouseButton::Right, "start"), (MouseButton::Left, "b2")] {
        rig.settle();
        assert!(matches!(marks(&rig), [_, Mark::Landing(Cell { column: 2, row: 1 }, _)]));
        rig.mouse(button, ButtonState::Pressed);
        rig.mouse(button, ButtonState::Released);
        rig.settle();
        assert_eq!(rig.game().to_string(), moves);
    }
}

#[test]
fn the_keyboard_alone_starts_plays_and_leaves_a_game() {
    let mut rig = Rig::new();
    let down = std::iter::repeat_n(Key::ArrowDown, 4);
    for key in
        [Key::Tab].into_iter().chain(down).chain([Key::Enter, Key::ArrowLeft, Key::ArrowUp, Key::Space])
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
    let mut rig = friends(Rules::Orbit, "b2");
    for (key, requests) in [(Key::BrowserBack, 0), (Key::Escape, 0), (Key::BrowserBack, 1)] {
        rig.key(key);
        rig.frame();
        assert_eq!((rig.requests(), rig.phase()), (vec![Request::Leave; requests], Phase::Home));
    }
}

#[test]
fn a_full_column_refuses_and_says_so() {
    let mut rig = friends(Rules::Classic, "444444");
    rig.click("column-4");
    rig.says("Column 4 is full");
    assert_eq!(rig.game().moves().len(), 6);
}

#[test]
fn a_slide_is_made_by_taps_by_a_drag_or_by_keys() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| ["cell-b1", "cell-b2", "cell-b1"].into_iter().for_each(|id| rig.click(id)),
        |rig| {
            rig.pause();
            rig.touch(TouchPhase::Started, rig.place_of("cell-b1"));
            rig.touch(TouchPhase::Moved, rig.place_of("cell-b2"));
            rig.touch(TouchPhase::Ended, rig.place_of("cell-b2"));
            rig.settle();
            rig.click("cell-b1");
        },
        |rig| rig.play("b1b2b1"),
    ];
    for way in ways {
        let mut rig = friends(Rules::Nudge, "a1");
        way(&mut rig);
        assert_eq!(rig.game().to_string(), "a1 b1b2b1");
        rig.check_pieces();
    }
}

#[test]
fn a_slide_can_be_cancelled_until_the_piece_is_placed() {
    let mut rig = friends(Rules::Nudge, "a1");
    let ways: [(&str, fn(&mut Rig)); 4] = [
        ("b1", |rig| rig.click("cell-d4")),
        ("b1b2", |rig| rig.click("cancel-slide")),
        ("b1b2", |rig| rig.click("cell-b2")),
        ("b1b2", |rig| rig.key(Key::Escape)),
    ];
    for (typed, cancel) in ways {
        rig.play(typed);
        assert_ne!(rig.get::<Session>().draft, Draft::Empty);
        rig.check_pieces();
        cancel(&mut rig);
        rig.settle();
        assert_eq!((rig.get::<Session>().draft, rig.game().moves().len()), (Draft::Empty, 1));
        rig.check_pieces();
    }
}
