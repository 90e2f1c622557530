//! Nothing plays or moves by accident.

use std::{
    future::poll_fn,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::Poll,
};

use bevy::{input::touch::TouchPhase, prelude::*};

use super::{coach::opening, memory::Memory, moments::missing_a_win, rig::Rig};
use crate::{
    engine::{Delegate, Game, Level, Rules},
    model::Seat,
    play::{EngineTasks, Table},
    view::{input::UiSnapshot, shell::Navigate},
};

#[test]
fn two_fingers_play_nothing_whichever_lifts_first() {
    for (rules, ids) in [(Rules::Orbit, ["cell-b2", "cell-c3"]), (Rules::Classic, ["column-2", "column-5"])] {
        for lifted in [[0, 1], [1, 0]] {
            let mut rig = Rig::friends(rules, "start");
            let places = ids.map(|id| rig.place_of(id));
            for (phase, fingers) in [(TouchPhase::Started, [0, 1]), (TouchPhase::Ended, lifted)] {
                for finger in fingers {
                    rig.pause();
                    rig.touch_with(finger as u64, phase, places[finger]);
                }
            }
            rig.settle();
            assert_eq!(rig.game().moves(), []);
            rig.click(ids[0]);
            assert_eq!(rig.game().moves().len(), 1);
        }
    }
}

#[test]
fn a_resting_hand_blocks_no_tap() {
    let mut rig = Rig::friends(Rules::Orbit, "start");
    for (finger, place, seconds, id) in
        [(7, Vec2::ONE, 1, "cell-a1"), (8, rig.place_of("cell-d4"), 6, "cell-b2")]
    {
        rig.touch_with(finger, TouchPhase::Started, place);
        (0..seconds).for_each(|_| rig.pause());
        rig.click(id);
    }
    assert_eq!(rig.game().to_string(), "a1 b2");
}

/// Shows a screen while the solver is held back, and then lets it finish. No button may have moved.
#[track_caller]
fn assert_stands_still(mut rig: Rig, show: impl FnOnce(&mut Rig)) -> Rig {
    let places = |rig: &Rig| {
        let controls = rig.get::<UiSnapshot>().controls().filter(|placed| placed.item.is_enabled());
        // The one button that looks back leads to a task once the solver has found one.
        let id = |id: &str| id.replace("learn-from-it", "review");
        Vec::from_iter(controls.map(|placed| (id(&placed.item.id), placed.rect)))
    };
    let is_released = Arc::new(AtomicBool::new(false));
    let held = is_released.clone();
    let delegate: Delegate = Box::new(move |_| {
        let held = held.clone();
        Box::pin(poll_fn(move |context| {
            context.waker().wake_by_ref();
            if held.load(Relaxed) { Poll::Ready(None) } else { Poll::Pending }
        }))
    });
    rig.app.insert_resource(EngineTasks::new(None, Some(delegate)));
    rig.pause();
    show(&mut rig);
    (0..100).for_each(|_| _ = rig.frame());
    assert!(rig.get::<EngineTasks>().is_busy());
    let before = places(&rig);
    is_released.store(true, Relaxed);
    rig.settle();
    let after = places(&rig);
    assert!(before.iter().all(|place| after.contains(place)), "{before:?} became {after:?}");
    rig
}

#[test]
fn no_button_moves_when_thinking_ends() {
    let rig = Rig::resuming(Game::parse(Rules::Classic, "4455331177").unwrap(), Seat::bot(Level::Easy));
    let mut rig = assert_stands_still(rig, |rig| rig.type_in("2"));
    rig.click("learn-from-it");
    rig.says("Complete your line");

    for address in [
        "orbit/a1-a1-a4-a1-c3-a2-c2?against=hard&you=second",
        "orbit/b3-d3-c1-a1-c3-a2-b1?against=easy",
        "puzzles",
    ] {
        let rig = Rig::on(&missing_a_win().memory);
        assert_stands_still(rig, |rig| rig.act(Navigate::To(address.parse().unwrap())));
    }
}

#[test]
fn a_board_turns_back_when_its_dial_has_no_room() {
    let mut rig = Rig::friends(Rules::Orbit, "b2");
    rig.click("ahead-2");
    rig.resize(360.0, 500.0);
    rig.settle();
    assert!(!rig.has("ahead-0") && rig.front::<Table>().viewing.spins_ahead() == 0);
}

#[test]
fn a_dial_that_has_no_room_is_not_recommended() {
    let mut rig = Rig::resuming(Game::parse(Rules::Orbit, "b3 d3 c1 a1 c3").unwrap(), Seat::bot(Level::Hard));
    rig.resize(360.0, 500.0);
    rig.play("a2");
    rig.says("Hard wins. Four in a row");
    assert!(!rig.memory.data().progress.has_met_look_ahead);
}

#[test]
fn a_refusal_ends_when_another_cell_is_held_or_the_screen_is_left() {
    for address in ["practice/orbit?moves=b4-a2&from=2&against=easy", "orbit/start?try=b4-a2"] {
        let mut rig = opening(&Memory::default(), address);
        rig.click("cell-a3");
        rig.says("a3 is taken");
        rig.pause();
        rig.touch(TouchPhase::Started, rig.place_of("cell-d4"));
        rig.settle();
        assert!(!rig.text().contains("is taken"), "{address}");
        rig.touch(TouchPhase::Canceled, Vec2::ZERO);
        for way in [Navigate::To("rules/orbit".parse().unwrap()), Navigate::Back] {
            rig.act(way);
            rig.settle();
        }
        assert!(!rig.text().contains("is taken"), "{address}");
    }
}
