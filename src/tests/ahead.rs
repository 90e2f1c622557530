//! Looking ahead.

use bevy::{input::keyboard::Key, prelude::*};

use super::{coach::opening, memory::Memory, rig::Rig};
use crate::{
    engine::{Cell, Game, Level, Rules},
    model::{Seat, save::Setting},
    play::{SaveEdit, Table},
    view::{
        board::{Mark, Rides},
        style::Art,
    },
};

fn ahead(rig: &Rig) -> u8 {
    rig.front::<Table>().viewing.spins_ahead()
}

#[test]
fn the_dial_turns_the_board_and_its_labels_and_changes_nothing() {
    let mut rig = Rig::resuming(Game::parse(Rules::Orbit, "b2 a1").unwrap(), Seat::bot(Level::Easy));
    let (saved, at_first) = (rig.memory.data(), rig.text());
    for (spins, said) in [
        (1, "One spin from now|b3, orange|c1, light blue|Orange: b3. Blue: c1"),
        (3, "Three spins from now|c2, orange|d2, light blue"),
        (2, "Two spins from now|b2, orange|d1, light blue"),
    ] {
        rig.click(&format!("ahead-{spins}"));
        said.split('|').for_each(|phrase| rig.says(phrase));
        rig.check_pieces();
        assert!(rig.pictures().contains(&Art::DashedEdge));
    }
    rig.click("ahead-0");
    rig.check_pieces();
    assert!(!rig.pictures().contains(&Art::DashedEdge));
    assert_eq!((rig.memory.data(), rig.text()), (saved, at_first));
}

#[test]
fn escape_drops_the_mark_before_it_leaves_the_game() {
    let mut rig = Rig::friends(Rules::Orbit, "start");
    rig.click_through("ahead-1 cell-a1");
    for address in ["game/1", "home"] {
        rig.key(bevy::input::keyboard::Key::Escape);
        rig.settle();
        assert_eq!((rig.address().as_str(), rig.marks()), (address, &[][..]));
    }
}

#[test]
fn a_tap_marks_a_cell_and_the_mark_rides_back_to_the_one_to_play() {
    for (spins, cell) in (1..=3).flat_map(|spins| ["a1", "b4", "c2"].map(|cell| (spins, cell))) {
        let mut rig = Rig::friends(Rules::Orbit, "start");
        rig.click(&format!("ahead-{spins}"));
        rig.pause();
        let (place, mut offsets) = (rig.place_of(&format!("cell-{cell}")), Vec::new());
        rig.tap_at(place);
        for _ in 0..7 {
            rig.frame();
            let world = rig.app.world_mut();
            offsets.extend(
                world.query_filtered::<&UiTransform, With<Rides>>().iter(world).map(|it| it.translation),
            );
            // A second tap, anywhere, comes too soon to be a move.
            rig.tap_at(rig.place_of("cell-d3"));
        }
        rig.frame();
        rig.settle();
        offsets.dedup();
        assert!(offsets.len() > 4 && rig.game().moves().is_empty() && ahead(&rig) == 0, "{offsets:?}");

        let [Mark::Pin(source)] = *rig.marks() else { panic!("{:?}", rig.marks()) };
        rig.says(&format!("{source}, empty, marked"));
        rig.says(&format!(" {cell}."));
        rig.says(&format!("Play on the mark, {source}."));
        rig.play(&source.to_string());
        rig.click(&format!("ahead-{}", spins - 1));
        rig.says(&format!("{cell}, orange"));
    }
}

#[test]
fn it_does_not_hide_the_warning_before_a_hint() {
    let mut rig = Rig::friends(Rules::Orbit, "b2");
    for id in ["ahead-1", "hint", "ahead-2"] {
        rig.click(id);
    }
    rig.says("It turns this game into practice");
    assert_eq!(ahead(&rig), 0);
}

#[test]
fn keys_turn_it_and_escape_turns_it_back_before_it_leaves() {
    let mut rig = Rig::friends(Rules::Nudge, "b2");
    for (keys, spins) in [("+", 1), ("++++", 3), ("-", 2)] {
        rig.play(keys);
        assert_eq!(ahead(&rig), spins);
    }
    rig.key(Key::Escape);
    rig.settle();
    assert_eq!((ahead(&rig), rig.address().as_str()), (0, "game/1"));
}

#[test]
fn it_is_under_every_board_that_spins_unless_the_preview_is_off() {
    let screens = "new/orbit-friend lesson/block puzzle/nudge-1 block/orbit-1 orbit/b2-c3 nudge/start \
        set-up/orbit?board=xo2:4:4:4 practice/orbit?moves=b2&from=1&against=easy&you=second";
    for address in screens.split(' ') {
        let mut rig = opening(&Memory::default(), address);
        let before = rig.address();
        rig.click("ahead-2");
        rig.click("cell-c4");
        assert!(rig.marks().contains(&Mark::Pin(Cell::new(3, 2))) && rig.address() == before, "{address}");
        rig.act(SaveEdit::Set(Setting::Preview(false)));
        rig.settle();
        assert!(!rig.has("ahead-0"), "{address}");
    }
    assert!(!Rig::friends(Rules::Classic, "4").has("ahead-0"));
}

#[test]
fn the_first_loss_that_it_would_have_prevented_shows_it_once() {
    let before =
        || Memory::with_game(Game::parse(Rules::Orbit, "b3 d3 c1 a1 c3").unwrap(), Seat::bot(Level::Hard));
    let mut rig = Rig::on(&before());
    rig.click("resume");
    rig.play("a2");
    rig.says("You could have seen it coming");
    rig.click("learn-from-it");
    assert_eq!(ahead(&rig), 2);

    let mut data = before().data();
    data.progress = rig.memory.data().progress;
    let mut rig = Rig::on(&Memory::holding(&data));
    rig.click("resume");
    rig.play("a2");
    rig.says("Hard wins. Four in a row");
}
