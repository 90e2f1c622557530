//! Puzzles: the series.

use bevy::prelude::default;

use super::{
    coach::{opening, ranked, saved_game, solve},
    defence::defend,
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Rules, Verdict},
    view::{page::Phase, shell::Reply},
};

pub fn miss(rig: &mut Rig) {
    rig.play(&ranked(rig)[0].0.to_string());
    rig.says("lets the win slip");
    rig.click("try-again");
}

#[test]
fn puzzles_get_longer_with_clean_solves_and_shorter_with_a_miss() {
    let memory = saved_game();
    let (game, mut rig) = (memory.data().unfinished, Rig::on(&memory));
    rig.click("puzzles");
    for &rules in Rules::ALL {
        rig.click(&format!("puzzle-{rules}"));
        rig.says("Win in 2 moves");
        for number in 1..=4 {
            assert_eq!(rig.address().starts_with("block/"), number == 3);
            if number == 3 {
                defend(&mut rig, true)
            } else {
                solve(&mut rig)
            }
            rig.click("next-puzzle");
        }
        rig.says("Win in 3 moves");
        miss(&mut rig);
        solve(&mut rig);
        rig.says("In the next one, you defend.");
        let progress = memory.data().progress;
        assert_eq!(progress.puzzle_length(rules), if rules == Rules::Classic { 3 } else { 4 });
        assert_eq!(progress.puzzles_solved(rules), 4);
        rig.click("back");
    }
    assert!(memory.data().unfinished == game && memory.data().stats == default());
}

#[test]
fn a_slower_win_is_told_apart() {
    let mut rig = opening(&Memory::default(), "puzzle/nudge-1");
    let (given, mut was_told) = (rig.game(), false);
    while rig.phase() == Phase::Turn {
        was_told |= rig.text().contains("That still wins. There is a quicker way, in 2 moves.");
        let (slowest, _) = ranked(&rig).into_iter().find(|&(_, verdict)| verdict > Verdict::Draw).unwrap();
        rig.play(&slowest.to_string());
    }
    rig.says(&format!(
        "Won, in {} moves. There is a quicker way",
        (rig.game().moves().len() - given.moves().len()).div_ceil(2)
    ));
    assert!(was_told && !rig.text().contains("Solved") && rig.has("next-puzzle"));
    rig.click("find-quicker");
    assert_eq!(rig.game(), given);
    solve(&mut rig);
}

#[test]
fn a_reload_makes_no_clean_solve_of_a_puzzle_that_had_a_hint() {
    for (has_hints, length) in [(true, 3), (false, 4)] {
        let memory = Memory::default();
        for address in ["puzzle/orbit-1", "puzzle/orbit-2"] {
            if has_hints {
                opening(&memory, address).click("hint");
            }
            solve(&mut opening(&memory, address));
        }
        assert_eq!(memory.data().progress.puzzle_length(Rules::Orbit), length);
    }
}

#[test]
fn a_puzzle_that_takes_long_to_open_says_so_and_can_be_called_off() {
    let mut rig = Rig::new();
    rig.app.world_mut().write_message(Reply::Link("missed/classic?board=7:7:7:7:1x5:1o5".into()));
    rig.frame();
    assert!(!rig.text().contains("Working"));
    rig.pause();
    rig.says("Working that position out");
    rig.click("games");
    assert!(rig.address() == "games" && !rig.text().contains("Working"));
}
