//! Resuming, counting once, and playing on whatever the storage does.

use super::{
    games::{before_the_end, game_ending},
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Chance, Game, Level, Rules},
    play::{
        Opponent,
        save::{Save, SaveChangedElsewhere, SaveData, Trouble},
    },
    view::page::Phase,
};

const EASY: Opponent = Opponent::Bot(Level::Easy);
const FIXTURE: &str = include_str!("../../tests/fixtures/save-v1.json");

fn results(memory: &Memory) -> u32 {
    memory.data().stats.values().map(|tally| tally.wins + tally.draws + tally.losses).sum()
}

#[test]
fn a_move_is_written_once_in_the_frame_that_chose_it() {
    let mut rig = Rig::resuming(Game::new(Rules::Orbit), Opponent::Friend);
    rig.type_in("b2");
    rig.frame();
    assert_eq!(rig.memory.data().game.unwrap().game.to_string(), "b2");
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
    while memory.data().game.is_some() {
        let mut rig = Rig::on(&memory);
        rig.click("resume");
        if let Some(mv) = rig.game().position().moves().last() {
            rig.type_in(&mv.to_string());
            rig.frame();
        }
    }
    assert_eq!(memory.data(), unbroken.memory.data());
    assert!(results(&memory) == 1 && !Rig::on(&memory).has("resume"));
}

#[test]
fn an_app_killed_in_the_background_comes_back_to_where_it_was() {
    use bevy::window::AppLifecycle::{Running, Suspended};
    for (lifecycle, phase) in [(&[Suspended][..], Phase::Turn), (&[Suspended, Running], Phase::Home)] {
        let mut rig = Rig::resuming(Game::new(Rules::Orbit), Opponent::Friend);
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
fn a_save_without_the_later_fields_keeps_what_it_holds() {
    let data =
        SaveData::from_json(r#"{"version":1,"game":null,"stats":{"orbit":{"easy":{"wins":3}}}}"#).unwrap();
    assert!(data.tally(Rules::Orbit, Level::Easy).wins == 3 && data.settings.sound);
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
    assert!(memory.data().game.is_some());
}

#[test]
fn a_newer_save_is_left_alone() {
    let memory = Memory::default();
    memory.disk().text = Some(r#"{"version":2,"game":7}"#.into());
    let mut rig = Rig::on(&memory);
    rig.says("newer version");
    rig.click("play-easy");
    rig.says("not being saved");
    rig.play_out();
    assert_eq!(memory.disk().writes, 0);
}

#[test]
fn without_storage_the_game_still_resumes_until_it_is_closed() {
    let mut rig = Rig::launch(&Memory::default(), |launch| launch.save = Save::open(Err(Trouble::InUse)));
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
fn one_game_finished_in_two_tabs_counts_once() {
    let (game, last) = before_the_end(&game_ending(Rules::Orbit, |_| true));
    let memory = Memory::with_game(game, EASY);
    let mut tabs = [Rig::on(&memory), Rig::on(&memory)];
    tabs.iter_mut().for_each(|tab| tab.click("resume"));
    tabs.iter_mut().for_each(|tab| tab.play(&last));
    assert!(results(&memory) == 1 && matches!(tabs[1].phase(), Phase::Over(_)));
}

#[test]
fn a_tab_follows_moves_made_in_another() {
    let memory = Memory::with_game(Game::new(Rules::Orbit), Opponent::Friend);
    let [mut one, mut other] = [Rig::on(&memory), Rig::on(&memory)];
    one.click("resume");
    other.click("resume");
    one.play("b2");
    other.app.world_mut().write_message(SaveChangedElsewhere);
    other.settle();
    assert_eq!(other.game().to_string(), "b2");
    other.check_pieces();
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let data = SaveData::from_export(FIXTURE.as_bytes()).unwrap();
    assert!(data.game.is_some() && !data.history.is_empty() && !data.stats.is_empty());
    assert_eq!(data.to_json(), FIXTURE.trim_end());
}

#[test]
fn an_export_reads_the_same_however_it_was_saved_again() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let variants: [Vec<u8>; 6] = [
        format!("\u{feff}\n  {}\n\n", FIXTURE.replace('\n', " \r\n")).into(),
        FIXTURE.replace('\n', "\r").into(),
        FIXTURE.to_uppercase().into(),
        FIXTURE.replace(' ', "\u{a0}").replace('"', "\u{201c}").into(),
        utf16(FIXTURE, u16::to_le_bytes),
        utf16(FIXTURE, u16::to_be_bytes),
    ];
    for bytes in variants {
        assert_eq!(SaveData::from_export(&bytes).unwrap().to_json(), FIXTURE.trim_end());
    }
}

#[test]
fn no_flipped_bit_or_cut_passes_for_a_sound_save() {
    let stored = SaveData::from_export(FIXTURE.as_bytes()).unwrap().to_stored();
    for index in 0..stored.len() {
        assert!(SaveData::from_stored(&stored[..index]).is_err());
        for bit in 0..7 {
            let mut bytes = stored.clone().into_bytes();
            bytes[index] ^= 1 << bit;
            assert!(
                SaveData::from_stored(&String::from_utf8(bytes).unwrap()).is_err(),
                "bit {bit} of byte {index}"
            );
        }
    }
}

#[test]
fn a_mangled_export_is_refused_or_is_a_sound_save() {
    let (mut chance, mut accepted) = (Chance::new(1), 0);
    for _ in 0..5000 {
        let mut bytes = FIXTURE.as_bytes().to_vec();
        let index = chance.number() as usize % bytes.len();
        bytes.splice(index..index + usize::from(chance.toss()), chance.pick(b"09-ab \"{}[],\xff"));
        if let Ok(data) = SaveData::from_export(&bytes) {
            assert_eq!(SaveData::from_stored(&data.to_stored()), Ok(data));
            accepted += 1;
        }
    }
    assert!((100..4900).contains(&accepted));
}
