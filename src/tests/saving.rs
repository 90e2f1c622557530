//! Resuming, counting once, and playing on whatever the storage does.

use bevy::prelude::default;

use super::{memory::Memory, rig::Rig};
use crate::{
    engine::{Game, Level, Rules},
    model::{
        Seat, Strength,
        save::{SaveData, SaveError, Store},
    },
    platform::native::folder::Folder,
    play::{Mover, Save, Table},
    view::page::Phase,
};

const EASY: Seat = Seat::bot(Level::Easy);

fn results(memory: &Memory) -> u32 {
    super::memory::results(&memory.data())
}

#[test]
fn a_move_is_written_once_in_the_frame_that_chose_it() {
    let mut rig = Rig::resuming(Game::new(Rules::Orbit), Seat::Local);
    rig.type_in("b2");
    rig.frame();
    assert_eq!(rig.memory.data().unfinished[0].game.to_string(), "b2");
    rig.settle();
    assert_eq!(rig.memory.disk().writes, 1);
}

#[test]
fn a_game_killed_after_every_move_is_the_same_game_and_counts_once() {
    let start = || Memory::with_game(Game::new(Rules::Orbit), EASY);
    let mut unbroken = Rig::on(&start());
    unbroken.click("resume");
    unbroken.play_out();

    let memory = start();
    while !memory.data().unfinished.is_empty() {
        let mut rig = Rig::on(&memory);
        rig.click("resume");
        if let Some(mv) = rig.game().position().moves().last() {
            rig.type_in(&mv.to_string());
            rig.frame();
        }
    }
    // The last start has not shown the result if the player's own move ended the game.
    let mut rig = Rig::on(&memory);
    if rig.has("see-result") {
        rig.click("see-result");
    }
    assert_eq!(memory.data(), unbroken.memory.data());
    assert!(results(&memory) == 1 && !Rig::on(&memory).has("resume"));
}

#[test]
fn an_app_killed_in_the_background_comes_back_to_where_it_was() {
    use bevy::window::AppLifecycle::{Running, Suspended};
    for (lifecycle, phase) in [(&[Suspended][..], Phase::Turn), (&[Suspended, Running], Phase::Home)] {
        let mut rig = Rig::resuming(Game::new(Rules::Orbit), Seat::Local);
        rig.type_in("b2");
        for &state in lifecycle {
            rig.app.world_mut().write_message(state);
            rig.frame();
        }
        assert_eq!(Rig::on(&rig.memory).phase(), phase);
        assert_eq!(Rig::on(&rig.memory).phase(), Phase::Home);
    }
}

#[test]
fn a_damaged_save_is_set_aside_whole() {
    let memory = Memory::default();
    memory.disk().text = Some("{\"version\":1,\"ga".into());
    let mut rig = Rig::on(&memory);
    rig.says("kept as damaged-1.redb");
    rig.click("play-two");
    rig.play("b2");
    assert_eq!(memory.disk().set_aside, ["{\"version\":1,\"ga"]);
    assert!(!memory.data().unfinished.is_empty());
}

#[test]
fn a_newer_save_is_left_alone() {
    let memory = Memory::default();
    memory.disk().text = Some(r#"{"version":3,"game":7}"#.into());
    let mut rig = Rig::on(&memory);
    rig.says("newer version");
    rig.click("play-easy");
    rig.says("not being saved");
    rig.play_out();
    assert_eq!(memory.disk().writes, 0);
}

#[test]
fn without_storage_the_game_still_resumes_until_it_is_closed() {
    let mut rig = Rig::launch(&Memory::default(), |launch| {
        launch.save = Save::open(Err::<Memory, _>(SaveError::InUse))
    });
    rig.says("Another window");
    rig.click("play-two");
    rig.play("b2");
    rig.click("back");
    rig.click("resume");
    assert_eq!(rig.game().to_string(), "b2");
}

#[test]
fn what_a_full_disk_refused_is_written_later_beside_another_tabs_results() {
    let (mut one, mut other) = {
        let memory = Memory::holding(&SaveData::default());
        (Rig::on(&memory), Rig::launch(&memory, |launch| launch.seed = 8))
    };
    one.memory.disk().full = true;
    one.click("play-easy");
    one.play_out();
    one.says("not being saved");
    one.memory.disk().full = false;
    other.click("play-medium");
    other.play_out();
    one.click("play-again");
    assert!(results(&one.memory) == 2 && !one.text().contains("not being saved"));
}

#[test]
fn a_format_1_save_is_copied_before_the_first_write_and_is_not_replaced_without_that() {
    let (memory, old) =
        (Memory::default(), include_str!("../../tests/fixtures/save-v1-played.stored").trim_end());
    memory.disk().text = Some(old.into());
    let before = memory.data();
    let mut rig = Rig::on(&memory);
    assert!(memory.disk().copies.is_empty());
    memory.disk().no_room_for_copies = true;
    rig.click("rules-nudge");
    assert_eq!(memory.disk().text.as_deref(), Some(old));
    memory.disk().no_room_for_copies = false;
    rig.click("rules-classic");
    rig.click("rules-orbit");
    assert_eq!(memory.disk().copies, [old]);
    assert_eq!(memory.data(), SaveData { rules: Rules::Orbit, ..before });
}

#[test]
fn a_game_against_a_rank_or_a_distant_friend_opens_and_only_the_bot_answers() {
    for (opponent, moves) in [(Seat::Bot(Strength::Rank(12)), 2), (Seat::Distant, 1)] {
        let mut rig = Rig::resuming(Game::new(Rules::Classic), opponent);
        rig.play("4");
        assert_eq!(rig.game().moves().len(), moves);
        assert_eq!(rig.front::<Table>().mover() == Mover::Player, moves == 2);
    }
}

#[test]
fn lessons_and_puzzles_say_that_they_are_not_saved() {
    for ids in [["lessons", "lesson-1"], ["puzzles", "puzzle-orbit"]] {
        let mut rig = Rig::launch(&Memory::default(), |launch| {
            launch.save = Save::open(Err::<Memory, _>(SaveError::InUse))
        });
        ids.into_iter().for_each(|id| rig.click(id));
        rig.says("not being saved");
    }
}

#[test]
fn what_would_not_load_is_not_written() {
    let mut memory = Memory::holding(&SaveData::default());
    assert!(matches!(
        memory.save(&SaveData { started: u32::MAX, ..default() }),
        Err(SaveError::CannotWrite(_))
    ));
    assert_eq!(memory.data(), SaveData::default());
}

#[test]
fn a_folder_that_could_not_be_locked_at_first_is_saved_to_later() {
    let parent = tempfile::tempdir().unwrap();
    let (path, obstacle) = (parent.path(), parent.path().join("save.lock"));
    std::fs::create_dir(&obstacle).unwrap();
    let mut rig = Rig::launch(&Memory::default(), |launch| launch.save = Save::open(Folder::open(path)));
    rig.says("storage is full");
    rig.click("play-two");
    std::fs::remove_dir(obstacle).unwrap();
    rig.play("b2");
    drop(rig);
    assert_eq!(Folder::open(path).unwrap().load().unwrap().unwrap().unfinished[0].game.to_string(), "b2");
}

#[test]
fn what_a_full_disk_refused_is_written_when_the_window_closes() {
    let mut rig = Rig::friends(Rules::Orbit, "start");
    rig.memory.disk().full = true;
    rig.play("b2");
    rig.memory.disk().full = false;
    rig.app.world_mut().write_message(bevy::window::WindowCloseRequested { window: rig.window });
    rig.frame();
    assert_eq!(rig.memory.data().unfinished[0].game.to_string(), "b2");
}
