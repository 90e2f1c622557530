//! The player's own study is kept, and replaced only when they ask.

use super::{coach::opening, memory::Memory, rig::Rig};
use crate::engine::Rules;

const OWN: &str = "orbit/start?try=b2-c3&move=2";

fn kept(memory: &Memory) -> String {
    memory.data().study(Rules::Orbit).to_string()
}

/// The app in the player's own study.
fn studying() -> Rig {
    let mut rig = Rig::new();
    rig.click("study");
    rig.play("b2");
    rig.play("c3");
    rig.click("previous-move");
    rig
}

#[test]
fn study_opens_where_it_was_left() {
    let mut rig = Rig::on(&studying().memory);
    rig.click_through("study rules-nudge rules-orbit");
    assert_eq!(rig.address(), OWN);
    // A board that is left as it was takes no move away.
    rig.click_through("set-up study");
    assert_eq!((rig.address(), kept(&rig.memory)), (OWN.into(), OWN.into()));
}

#[test]
fn a_board_that_was_set_up_is_kept_all_the_way_home() {
    for (next, studied) in [("study", "orbit/4:4:4:x3?try=4:4:4:x3-b2"), ("play-bot", "orbit/4:4:4:x3")] {
        let mut rig = Rig::new();
        rig.click_through("study set-up cell-a1");
        rig.click(next);
        rig.play("b2");
        while rig.address() != "home" {
            rig.click("back");
        }
        rig.click("study");
        assert_eq!(rig.address(), studied);
    }
}

#[test]
fn nothing_done_in_a_link_or_a_review_replaces_it() {
    let memory = studying().memory;
    for (address, clicks) in [
        ("orbit/start?try=a2-a3", "previous-move next-move cell-d4 clear-board"),
        ("orbit/start?try=a2-a3", "set-up place-nothing cell-a2 study cell-d4"),
        ("orbit/b2-c3-a1", "set-up play-bot"),
    ] {
        opening(&memory, address).click_through(clicks);
        assert_eq!(kept(&memory), OWN, "{clicks}");
    }
}

#[test]
fn without_a_study_a_link_becomes_one_only_with_a_move() {
    let mut rig = opening(&Memory::default(), "orbit/start?try=a2-a3");
    rig.click("previous-move");
    assert_eq!(kept(&rig.memory), "orbit/start");
    rig.play("d4");
    assert_eq!(kept(&rig.memory), "orbit/start?try=a2-d4");
}

#[test]
fn the_bin_asks_first() {
    let mut rig = studying();
    rig.click_through("clear-board cancel");
    assert_eq!((rig.address(), kept(&rig.memory)), (OWN.into(), OWN.into()));
    rig.click_through("clear-board confirm");
    assert_eq!((rig.address(), kept(&rig.memory)), ("orbit/start".into(), "orbit/start".into()));
    rig.click("back");
    assert_eq!(rig.address(), "home");
}
