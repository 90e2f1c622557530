//! Trying moves in a review or a study, and setting up a board.

use std::future::pending;

use bevy::{input::keyboard::Key, prelude::default};

use super::{coach::opening, memory::Memory, rig::Rig};
use crate::{
    engine::{Delegate, Game, Rules},
    model::{Colour, save::SaveData},
    play::{EngineTasks, Table},
    view::{
        page::{Block, Page},
        shell::{Navigate, Request},
    },
};

const GAME: &str = "orbit/b3-d3-c1-a1-c3-a2-b1";

#[test]
fn practice_is_against_the_chosen_world_on_the_chosen_side() {
    let mut rig = opening(&Memory::default(), "orbit/b2-c3");
    for id in ["play-bot", "choose-opponent", "side-blue", "against-rank3"] {
        rig.click(id);
    }
    let record = rig.record();
    assert_eq!(
        (record.opponent.to_string(), record.player as u8, record.game.moves().len()),
        ("rank3".into(), 1, 3)
    );
    assert!(rig.drawn().contains(&"Pluto".into()));
    rig.click("back");
    assert_eq!(rig.address(), "orbit/b2-c3");
}

#[test]
fn an_opponent_chosen_after_the_end_plays_the_practice_again() {
    let mut rig = opening(&Memory::default(), "practice/orbit?moves=b2-c3&from=2&against=hard");
    rig.play_out();
    rig.click_through("choose-opponent against-rank3");
    assert_eq!((rig.game().to_string(), rig.record().opponent.to_string()), ("b2 c3".into(), "rank3".into()));
}

#[test]
fn a_review_names_a_missed_block_in_a_game_that_never_turned() {
    let mut rig = opening(&Memory::default(), GAME);
    rig.says("Blue could have held out longer on move 4");
    assert!(matches!(&rig.get::<Page>().top[..], [Block::Strip(strip)] if strip.mistakes == [(5, true)]));
    rig.click("mistake");
    rig.says("The best try is a1: it stops their centre pair. After a2, Orange can win with the next move.");
}

#[test]
fn any_move_can_be_tried_and_one_tap_or_escape_leads_back_to_the_game() {
    let mut rig = opening(&Memory::default(), &format!("{GAME}?move=5"));
    rig.play("c3");
    assert_eq!(rig.address(), format!("{GAME}?move=6"), "the move that was made stays in the game");
    for by_key in [false, true] {
        rig.click("cell-a1");
        rig.play("a2");
        assert_eq!(rig.address(), format!("{GAME}?try=b3-d3-c1-a1-c3-a1-a2"));
        assert_eq!(opening(&rig.memory, &rig.address()).text(), rig.text());
        rig.says("Trying · move 8");
        let [Block::Strip(strip)] = &rig.get::<Page>().top[..] else { panic!("no strip") };
        assert_eq!(strip.played, 5);
        rig.check_pieces();
        if by_key {
            rig.key(Key::Escape)
        } else {
            rig.click("back-to-game")
        }
        rig.settle();
        assert_eq!(rig.address(), format!("{GAME}?move=6"));
        rig.check_pieces();
    }
}

#[test]
fn study_starts_empty_under_the_chosen_rules_and_both_sides_are_played() {
    let mut rig = Rig::new();
    rig.click("rules-nudge");
    let before = rig.memory.data();
    rig.click("study");
    rig.says("Orange can win in 8 moves");
    rig.play("b2");
    rig.drag(rig.place_of("cell-c2"), rig.place_of("cell-d2"));
    rig.play("c2");
    for id in ["previous-move", "next-move", "copy-link"] {
        rig.click(id);
    }
    assert_eq!(rig.requests().last(), Some(&Request::CopyLink("nudge/b2-c2d2c2".into())));
    rig.click("rules-classic");
    rig.says("Orange can win in 21 moves");
    rig.click("back");
    let but_for_studies = SaveData { studies: default(), revisions: default(), ..rig.memory.data() };
    assert_eq!((rig.address(), but_for_studies), ("nudge/start?try=b2-c2d2c2".into(), before));
}

#[test]
fn a_slide_in_a_study_is_refused_and_cancelled_as_in_a_game() {
    for address in ["nudge/start?try=b2-a1", "nudge/b2-c3-d4?try=b2-a1"] {
        let mut rig = opening(&Memory::default(), address);
        rig.click("cell-c3");
        rig.says("c3 is taken by your own piece");
        for cancel in [|rig: &mut Rig| rig.key(Key::Escape), |rig: &mut Rig| rig.click("cancel-slide")] {
            rig.click("cell-b1");
            assert!(rig.front::<Table>().entry.can_cancel());
            cancel(&mut rig);
            rig.settle();
            assert_eq!((rig.front::<Table>().entry.can_cancel(), rig.address()), (false, address.into()));
        }
    }
}

fn put(rig: &mut Rig, brush: &str, targets: &str) {
    rig.click(&format!("place-{brush}"));
    targets.split(' ').for_each(|target| rig.play(target));
}

#[test]
fn a_board_is_set_up_and_then_studied_practised_or_copied() {
    let mut rig = Rig::new();
    rig.click("study");
    rig.click("set-up");
    put(&mut rig, "blue", "b3 d3 b2");
    rig.says("Orange has 0 and Blue has 3");
    assert!(rig.has("study") && !rig.can("study"));
    put(&mut rig, "orange", "a4 c1 d1");
    rig.says("Who moves?");
    rig.click("mover-blue");
    rig.click("copy-link");
    assert_eq!(rig.requests().last(), Some(&Request::CopyLink("blue/orbit/o3:1x1x:1x2:2oo".into())));

    put(&mut rig, "nothing", "d1");
    rig.says("Orange’s turn");
    assert_eq!(opening(&rig.memory, &rig.address()).address(), rig.address());
    rig.click("play-bot");
    let record = rig.record();
    assert_eq!(record.game.position(), Game::parse(Rules::Orbit, "b3 d3 c1 a1 c3").unwrap().position());
    assert!(record.practice && record.starter.colour_of(record.player) == Colour::Orange);
    rig.play_out();
    rig.click("back");
    assert_eq!(rig.address(), "blue/set-up/orbit?board=x3:1o1o:1o2:2x1");
    rig.click("study");
    rig.says("Orange’s turn. The best try is a1");
    assert!(rig.memory.data().games().next().is_none());
}

#[test]
fn a_board_that_is_impossible_or_decided_says_why() {
    for (address, why) in [
        ("orbit?board=xxxx:ooo1:4:4", "Already decided. Orange has four in a row"),
        ("orbit?board=xxxx:oooo:4:4", "Both sides have four in a row"),
        ("orbit?board=xxoo:ooxx:xxoo:ooxx", "The board is full"),
        ("classic?board=7:7:7:7:ooo4:xxxx2o", "A piece was played after four in a row"),
        ("classic?board=7:7:7:7:3x3:7", "A piece in column 4 has nothing under it"),
    ] {
        let mut rig = opening(&Memory::default(), &format!("set-up/{address}"));
        rig.says(why);
        rig.click("clear-board");
        rig.says("Put pieces anywhere");
    }
    let mut rig = Rig::new();
    rig.paste("xx2:4:4:4");
    rig.says("That link’s board cannot be used. It has 2 x and 0 o");
}

#[test]
fn classic_pieces_stack_and_come_off_from_the_top() {
    let mut rig = opening(&Memory::default(), "set-up/classic?board=7:7:7:7:7:7");
    put(&mut rig, "blue", "4 4 4 4 4 4 4");
    put(&mut rig, "nothing", "4 4 4 4 4 1");
    put(&mut rig, "orange", "4");
    assert_eq!(rig.address(), "set-up/classic?board=7:7:7:7:3x3:3o3");
}

#[test]
fn a_board_that_is_not_in_the_book_shows_its_progress_and_can_be_left() {
    let endless: Delegate = Box::new(|_| Box::pin(pending()));
    let mut rig =
        Rig::launch(&Memory::default(), |launch| launch.tasks = EngineTasks::new(None, Some(endless)));
    rig.act(Navigate::To("classic/7:7:7:7:3x3:3o3".parse().unwrap()));
    (0..5).for_each(|_| _ = rig.frame());
    rig.says("Columns worked out: ");
    assert!(rig.get::<EngineTasks>().is_busy());
    rig.key(Key::Escape);
    (0..2).for_each(|_| _ = rig.frame());
    assert!(rig.address() == "home" && !rig.get::<EngineTasks>().is_busy());
}
