//! What a browser carries across a reload, when storage has refused it.

use super::{coach::opening, memory::Memory, rig::Rig};
use crate::{
    engine::{Rules, coach::LESSONS},
    model::save::{SaveData, Setting},
    play::{Save, SaveEdit},
};

fn unsaved(rig: &Rig) -> [SaveData; 2] {
    rig.get::<Save>().unsaved().expect("all is saved").map(SaveData::clone)
}

fn reload(memory: &Memory, unsaved: [SaveData; 2]) -> Rig {
    Rig::launch(memory, |launch| launch.save.recover(unsaved))
}

#[test]
fn a_reload_brings_back_all_that_a_full_store_refused() {
    let mut rig = Rig::on(&Memory::holding(&SaveData::default()));
    rig.memory.disk().full = true;
    rig.click("play-easy");
    rig.play_out();
    rig.click_through("back play-two back play-hard");
    rig.act(SaveEdit::Set(Setting::Sound(false)));
    rig.paste("lesson/landing");
    rig.play(&LESSONS[0].answer().unwrap().to_string());
    let wanted = rig.get::<Save>().data().clone();
    assert!(wanted.progress.has_learnt(0) && !wanted.settings.sound);
    let still_full = reload(&rig.memory, unsaved(&rig));
    rig.memory.disk().full = false;
    let with_room = reload(&rig.memory, unsaved(&still_full));
    assert_eq!(with_room.memory.data(), wanted);
    assert!(with_room.get::<Save>().unsaved().is_none());
}

#[test]
fn a_take_back_outlasts_a_reload() {
    let mut rig = Rig::friends(Rules::Orbit, "b2 a1");
    rig.click_through("hint show-hint");
    rig.memory.disk().full = true;
    rig.click("take-back");
    let mut rig = reload(&rig.memory, unsaved(&rig));
    rig.click("resume");
    assert_eq!(rig.game().to_string(), "b2");
}

#[test]
fn what_another_tab_has_stored_meanwhile_stays() {
    let mut rig = Rig::friends(Rules::Orbit, "b2");
    rig.memory.disk().full = true;
    rig.play("a1");
    rig.memory.disk().full = false;
    opening(&rig.memory, "settings").activate("sound-off");
    let data = reload(&rig.memory, unsaved(&rig)).memory.data();
    assert_eq!((data.unfinished[0].game.to_string(), data.settings.sound), ("b2 a1".into(), false));
}
