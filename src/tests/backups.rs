//! Backing up and restoring, in Settings.

use super::{
    coach::{opening, saved_game},
    memory::Memory,
    rig::Rig,
};
use crate::{
    model::save::SaveData,
    view::shell::{Delivery, Reply, Request},
};

pub const BACKUP: &str = include_str!("../../tests/fixtures/save-v2.json");
const FORMAT_1: &str = include_str!("../../tests/fixtures/save-v1-played.json");

fn read(text: &str) -> SaveData {
    SaveData { reopen: false, ..SaveData::from_export(text.as_bytes()).unwrap() }
}

fn offer(rig: &mut Rig, text: &str) {
    rig.click("restore");
    assert_eq!(rig.requests().pop(), Some(Request::ReadBackup { from_file: false }));
    rig.reply(Reply::Backup(text.into()));
}

/// Settings in English, whatever the backup's settings say.
fn in_settings(memory: &Memory) -> Rig {
    Rig::launch(memory, |launch| {
        (launch.options.open, launch.options.language) = ("settings".parse().ok(), Some("en"));
    })
}

#[test]
fn a_backup_is_the_export_and_goes_to_another_device_through_a_chat() {
    let (memory, other) = (saved_game(), Memory::default());
    let mut rig = in_settings(&memory);
    rig.click("back-up");
    assert_eq!(rig.requests(), [Request::BackUp(memory.data().to_json())]);
    rig.deliver(Delivery::Copied(String::new()));
    rig.says("Backup copied");

    let mut rig = in_settings(&other);
    rig.paste(&format!("Here you are:\n```json\n{}\n```\nBye", memory.data().to_json().replace('"', "”")));
    rig.says("In the backup. Games: 1 unfinished, 0 past");
    rig.says("Here now. No games");
    rig.click("confirm");
    assert_eq!((other.data(), rig.address()), (memory.data(), "settings".into()));
}

#[test]
fn restores_ask_first_and_are_undone_one_by_one_even_after_a_restart() {
    let memory = saved_game();
    let (original, mut rig) = (memory.data(), in_settings(&memory));
    offer(&mut rig, BACKUP);
    rig.click("cancel");
    assert!(memory.disk().writes == 0 && !rig.has("undo-restore"));
    for backup in [BACKUP, FORMAT_1] {
        offer(&mut rig, backup);
        rig.click("confirm");
        rig.says("Restored. The save that it replaced is kept. | Undo the restore");
        assert_eq!(memory.data(), read(backup));
    }
    let mut rig = in_settings(&memory);
    for earlier in [read(BACKUP), original] {
        rig.activate("undo-restore");
        rig.says("Before the restore");
        rig.click("confirm");
        assert_eq!(memory.data(), earlier);
    }
    assert!(!rig.has("undo-restore"));
    assert_eq!(Vec::from_iter(memory.disk().beside.keys()), ["undone-1", "undone-2"]);
}

#[test]
fn a_bad_backup_names_its_cause_and_changes_nothing() {
    let memory = saved_game();
    let mut rig = in_settings(&memory);
    for (text, cause) in [
        ("", "not a backup"),
        ("orbit/b2-c3", "not a backup"),
        (&format!("```\n{}\n```", &BACKUP[..700]), "cut off"),
        (r#"{"version":3}"#, "newer version"),
        (r#"{"version":2,"{$hats}":1}"#, "damaged (unknown field `{$hats}`"),
        (&" ".repeat(2_000_000), "limit of 1 MiB"),
    ] {
        offer(&mut rig, text);
        rig.says(cause);
        rig.says("Nothing was changed");
    }
    assert!(memory.disk().writes == 0 && rig.address() == "settings");
    rig.click("back");
    rig.paste(BACKUP);
    rig.says("Restore it in Settings");
    assert!(!opening(&memory, "restore").can("confirm"));
}

#[test]
fn a_restore_that_cannot_be_written_or_undone_changes_nothing() {
    for is_full in [false, true] {
        let memory = saved_game();
        let (before, mut rig) = (memory.data(), in_settings(&memory));
        memory.disk().full = is_full;
        memory.disk().no_room_for_copies = !is_full;
        offer(&mut rig, BACKUP);
        rig.click("confirm");
        rig.says("The storage is full, read-only or blocked. Nothing was changed.");
        assert!(memory.data() == before && !rig.has("undo-restore"));
    }
    let memory = Memory::default();
    memory.disk().text = Some(r#"{"version":9}"#.into());
    let mut rig = in_settings(&memory);
    assert!(!rig.can("back-up"), "an empty stand-in is no backup");
    offer(&mut rig, BACKUP);
    rig.click("confirm");
    rig.says("newer version, and is left as it is");
    assert_eq!(memory.disk().writes, 0);
}
