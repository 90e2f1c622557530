//! A tap does what the player saw: double taps, wobbles and refused drags.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{memory::Memory, rig::Rig};
use crate::{
    engine::{Game, Level, Rules},
    model::Seat,
    play::Table,
    view::input::{Input, InputQueue, UiSnapshot},
};

fn tap_twice(rig: &mut Rig, first: Vec2, second: Vec2, frames_apart: usize) {
    rig.pause();
    rig.tap_at(first);
    (0..frames_apart).for_each(|_| _ = rig.frame());
    rig.tap_at(second);
    rig.settle();
}

#[test]
fn a_double_click_plays_one_move() {
    for (rules, id) in [(Rules::Orbit, "cell-a1"), (Rules::Classic, "column-4")] {
        for frames_apart in 0..9 {
            let mut rig = Rig::friends(rules, "start");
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

/// A game against the bot, and a place that is on Hint, and then on the answer to its warning.
fn before_a_hint() -> (Rig, Vec2) {
    let mut rig = Rig::resuming(Game::new(Rules::Orbit), Seat::bot(Level::Easy));
    rig.click("hint");
    let place = rig.place_of("show-hint");
    rig.click("cancel");
    (rig, place)
}

#[test]
fn a_double_tap_does_not_press_what_its_first_half_brought_up() {
    for (apart, frames_apart, is_echo) in
        [(0.0, 0, true), (14.0, 2, true), (40.0, 6, true), (60.0, 2, false), (0.0, 8, false)]
    {
        let (mut rig, place) = before_a_hint();
        tap_twice(&mut rig, place, place + apart * Vec2::X, frames_apart);
        assert_eq!(rig.record().practice, !is_echo, "{apart} px and {frames_apart} frames apart");
    }
}

#[test]
fn a_double_tap_on_a_level_gives_no_game_up() {
    let memory = Memory::with_game(Game::parse(Rules::Orbit, "b2 a1").unwrap(), Seat::bot(Level::Easy));
    let (before, mut rig) = (memory.data(), Rig::on(&memory));
    let under_the_finger = (480..=844).step_by(28).find_map(|height| {
        rig.resize(390.0, height as f32);
        rig.settle();
        let row = rig.get::<UiSnapshot>().find("play-easy").unwrap().visible();
        rig.activate("play-easy");
        let answer = rig.get::<UiSnapshot>().find("confirm").unwrap().rect;
        rig.activate("cancel");
        Some(row.intersect(answer)).filter(|both| both.size().min_element() > 4.0)
    });
    let first = under_the_finger.expect("the answer comes up under the finger in no window").center();
    let second = first + 14.0 * Vec2::X;
    tap_twice(&mut rig, first, second, 2);
    assert!(rig.has("confirm") && memory.data() == before);
}

#[test]
fn a_double_tap_goes_back_once_but_steps_through_a_review_twice() {
    let mut rig = Rig::new();
    rig.click("games");
    rig.paste("orbit/b2-c3-a1");
    for (id, address) in [("previous-move", "orbit/b2-c3-a1?move=2"), ("back", "games")] {
        let place = rig.place_of(id);
        tap_twice(&mut rig, place, place, 2);
        assert_eq!(rig.address(), address);
    }
}

#[test]
fn a_screen_reader_never_waits() {
    let (mut rig, place) = before_a_hint();
    rig.pause();
    rig.tap_at(place);
    rig.frame();
    rig.app.world_mut().resource_mut::<InputQueue>().push_back(Input::Activate("show-hint".into()));
    rig.settle();
    assert!(rig.record().practice);
}

#[test]
fn a_tap_after_fast_frames_and_an_idle_gap_is_no_echo() {
    let (mut rig, place) = before_a_hint();
    rig.pause();
    rig.app.insert_resource(TimeUpdateStrategy::Automatic);
    for _ in 0..2 {
        rig.tap_at(place);
        (0..3).for_each(|_| _ = rig.frame());
        std::thread::sleep(Duration::from_millis(400));
    }
    assert!(rig.record().practice);
}

#[test]
fn a_press_that_wobbles_over_an_edge_is_a_tap_where_it_began() {
    for (rules, id, moves) in [(Rules::Orbit, "cell-b2", "b2"), (Rules::Classic, "column-3", "3")] {
        let mut rig = Rig::friends(rules, "start");
        let edge = rig.place_of(id).with_x(rig.get::<UiSnapshot>().find(id).unwrap().rect.max.x);
        rig.drag(edge - 6.0 * Vec2::X, edge + 30.0 * Vec2::X);
        assert!(rig.game().moves().is_empty());
        rig.drag(edge - 6.0 * Vec2::X, edge + 6.0 * Vec2::X);
        assert_eq!(rig.game().to_string(), moves);
    }
}

/// The mover's piece is on c1, and the opponent's are on d1 and b4.
const NUDGE: &str = "a1 a1 c4";

#[test]
fn a_refused_slide_says_why() {
    for (drafted, from, to, reason) in [
        ("", "b4", "b2", "one cell up, down, left or right"),
        ("", "b4", "c3", "one cell up, down, left or right"),
        ("", "b4", "off", "one cell up, down, left or right"),
        ("", "d1", "c1", "c1 is taken"),
        ("", "c1", "c2", "Only theirs can slide"),
        ("b4b3", "d1", "d2", "Only one slide"),
        ("b4b3", "b3", "b2", "Only one slide"),
        ("b4b3", "d1", "d1", "Only one slide"),
        ("b4", "a1", "a1", "one cell up, down, left or right"),
    ] {
        let mut rig = Rig::friends(Rules::Nudge, NUDGE);
        rig.play(drafted);
        let slide = rig.front::<Table>().entry.draft.slide();
        rig.drag(
            rig.place_of(&format!("cell-{from}")),
            rig.place_of(&if to == "off" { "help".into() } else { format!("cell-{to}") }),
        );
        rig.says(reason);
        assert_eq!(
            (rig.game().to_string().as_str(), rig.front::<Table>().entry.draft.slide()),
            (NUDGE, slide)
        );
    }
}

#[test]
fn a_double_tap_lifts_or_slides_a_piece_once() {
    let mut rig = Rig::friends(Rules::Nudge, NUDGE);
    for (id, advice) in [("cell-b4", "Choose where it slides"), ("cell-b3", "Now place your own piece")] {
        let place = rig.place_of(id);
        tap_twice(&mut rig, place, place, 2);
        rig.says(advice);
    }
}

#[test]
fn what_is_typed_during_an_animation_is_played_after_it_but_never_blind() {
    for (rules, opponent, typed, moves) in [
        (Rules::Orbit, Seat::Local, "b2a1d4", 3),
        (Rules::Nudge, Seat::Local, "b2c2d2c2", 2),
        (Rules::Classic, Seat::Local, "4453", 4),
        (Rules::Classic, Seat::bot(Level::Easy), "4453", 2),
    ] {
        let mut rig = Rig::resuming(Game::new(rules), opponent);
        rig.play(typed);
        assert_eq!(rig.game().moves().len(), moves, "{typed}");
    }
}
