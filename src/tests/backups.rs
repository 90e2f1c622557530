//! Backing up and restoring.

use super::{
    coach::{opening, saved_game},
    memory::{Disk, Memory},
    rig::Rig,
};
use crate::{
    model::{GameId, Record, save::SaveData},
    play::Today,
    view::shell::{Delivery, FileTrouble, Host, Links, Reply, Request},
};

pub const BACKUP: &str = include_str!("../../tests/fixtures/save-v2.json");
const FORMAT_1: &str = include_str!("../../tests/fixtures/save-v1-played.json");

fn read(text: &str) -> String {
    SaveData { reopen: false, ..SaveData::from_export(text.as_bytes()).unwrap() }.to_json()
}

fn offer(rig: &mut Rig, text: &str) {
    rig.activate("paste-backup");
    assert_eq!(rig.requests().pop(), Some(Request::ReadBackup { from_file: false }));
    rig.reply(Reply::Backup(text.into()));
}

/// The page of backups in English, whatever the backup's settings say.
fn in_backups(memory: &Memory) -> Rig {
    Rig::launch(memory, |launch| {
        (launch.options.open, launch.options.language) = ("backups".parse().ok(), Some("en"));
    })
}

#[test]
fn a_backup_is_the_export_and_goes_to_another_device_through_a_chat() {
    let (memory, other) = (saved_game(), Memory::default());
    let mut rig = in_backups(&memory);
    rig.click("back-up");
    assert_eq!(rig.requests(), [Request::BackUp(memory.data().to_json())]);
    rig.deliver(Delivery::Copied(String::new()));
    rig.says("Backup copied");

    let mut rig = in_backups(&other);
    rig.paste(&format!("Here you are:\n```json\n{}\n```\nBye", memory.data().to_json().replace('"', "”")));
    rig.says("In the backup. Games: 1 unfinished, 0 past");
    rig.says("Here now. No games");
    rig.click("confirm");
    assert_eq!((other.data().to_json(), rig.address()), (memory.data().to_json(), "backups".into()));
}

fn restore(rig: &mut Rig, text: &str) {
    offer(rig, text);
    rig.click("confirm");
}

#[test]
fn a_restore_asks_first_and_can_be_undone_after_a_restart_and_so_can_that() {
    let memory = saved_game();
    let (original, mut rig) = (memory.data().to_json(), in_backups(&memory));
    offer(&mut rig, BACKUP);
    rig.click("cancel");
    assert!(memory.disk().writes == 0 && !rig.has("undo-restore"));
    for backup in [BACKUP, FORMAT_1] {
        restore(&mut rig, backup);
        rig.says("Restored. The save that it replaced is kept for a week. | Undo the restore");
        assert_eq!(memory.data().to_json(), read(backup));
    }
    let mut rig = in_backups(&memory);
    for (id, save) in
        [("undo-restore", read(BACKUP)), ("undo-restore", read(FORMAT_1)), ("undo-restore-2", original)]
    {
        rig.activate(id);
        rig.says("The earlier save");
        rig.click("confirm");
        assert_eq!(memory.data().to_json(), save);
    }
}

fn with_wins(wins: u32) -> String {
    format!(r#"{{"version":1,"stats":{{"orbit":{{"easy":{{"wins":{wins}}}}}}}}}"#)
}

#[test]
fn the_players_own_save_outlasts_any_number_of_restores() {
    let memory = saved_game();
    let (own, mut rig) = (memory.data().to_json(), in_backups(&memory));
    (1..=6).for_each(|wins| restore(&mut rig, &with_wins(wins)));
    rig.activate("undo-restore-6");
    rig.click("confirm");
    assert_eq!(memory.data().to_json(), own);
}

#[test]
fn each_replaced_save_is_kept_for_a_week_of_its_own_and_never_an_empty_one() {
    let memory = Memory::default();
    let mut rig = in_backups(&memory);
    restore(&mut rig, &with_wins(1));
    assert!(!rig.has("undo-restore") && !rig.text().contains("is kept"));
    for (day, wins) in [(0, 2), (5, 3)] {
        rig.app.insert_resource(Today(day));
        restore(&mut rig, &with_wins(wins));
    }
    // Settings stays open as the days pass.
    for (day, offered) in [(7, [true, true]), (8, [true, false]), (13, [false, false])] {
        rig.app.insert_resource(Today(day));
        rig.settle();
        assert_eq!(["undo-restore", "undo-restore-2"].map(|id| rig.has(id)), offered, "on day {day}");
    }
    restore(&mut rig, &with_wins(4));
    assert_eq!(Vec::from_iter(memory.disk().beside.keys()), ["replaced-1"]);
}

#[test]
fn a_save_that_an_earlier_release_has_replaced_or_that_has_only_a_study_is_kept() {
    let memory = Memory::default();
    memory.disk().beside.insert("replaced-1".into(), with_wins(9));
    opening(&memory, "orbit/start").play("b2");
    let mut rig = in_backups(&memory);
    restore(&mut rig, &with_wins(1));
    assert!(rig.has("undo-restore") && rig.has("undo-restore-2"));
}

#[test]
fn a_bad_link_does_not_head_the_question() {
    let mut rig = in_backups(&saved_game());
    rig.paste("milk");
    rig.says("not a link");
    rig.paste(BACKUP);
    assert!(rig.address() == "restore" && !rig.text().contains("not a link"), "{}", rig.text());
}

#[test]
fn a_damaged_save_in_full_storage_can_be_restored_over_once_there_is_room() {
    let memory = Memory::default();
    *memory.disk() = Disk { text: Some("{oops".into()), no_room_for_copies: true, ..Disk::default() };
    let mut rig = in_backups(&memory);
    restore(&mut rig, BACKUP);
    rig.says("Nothing was changed");
    memory.disk().no_room_for_copies = false;
    restore(&mut rig, BACKUP);
    assert_eq!(memory.data().to_json(), read(BACKUP));
    assert_eq!(memory.disk().set_aside, ["{oops"]);
}

#[test]
fn a_backup_that_is_pasted_in_backups_is_taken_to_the_page_of_backups() {
    let mut rig = opening(&saved_game(), "settings");
    rig.paste(&BACKUP[..300]);
    rig.says("cut off");
    assert_eq!(rig.address(), "backups");
    rig.click("back");
    rig.paste(BACKUP);
    rig.click_through("cancel back");
    assert_eq!(rig.address(), "settings");
}

#[test]
fn a_download_comes_with_the_offer_of_its_text() {
    let mut rig = Rig::launch(&saved_game(), |launch| launch.host.links = Links::Opened);
    rig.click_through("settings backups");
    rig.click("back-up");
    let back_up = rig.requests().pop().unwrap();
    rig.deliver(Delivery::Downloaded);
    rig.says("If the file is not among your downloads");
    rig.click("copy-backup");
    assert_eq!(rig.requests(), [Request::Copy(back_up.into())]);
    rig.deliver(Delivery::NotCopied("the text".into()));
    rig.says("could not be copied. | the text");
}

#[test]
fn a_player_with_something_to_lose_is_warned_once_that_the_browser_may_erase_it() {
    let mut rig = Rig::launch(&Memory::default(), |launch| launch.host.may_lose_save = true);
    assert!(!rig.has("keep-safe"));
    for id in ["play-two", "cell-b2", "back", "keep-safe"] {
        rig.click(id);
    }
    assert!(rig.can("back-up"));
    rig.click("back");
    let warnings = rig.requests().into_iter().filter(|request| *request == Request::NoteWarned);
    assert!(warnings.count() == 1 && !rig.has("keep-safe"));
}

#[test]
fn a_save_at_the_limit_begins_no_more_games_and_its_backup_is_read() {
    let game = saved_game().data().unfinished.remove(0);
    let numbered = |number| Record { id: GameId { number, seed: 1 }, ..game.clone() };
    for count in [200, 201] {
        let memory = Memory::holding(&SaveData {
            unfinished: (1..=count).map(numbered).collect(),
            ..SaveData::default()
        });
        opening(&memory, "new/classic-two").says("You have 200 unfinished games");
        let backup = SaveData::from_export(memory.data().to_json().as_bytes()).unwrap();
        assert_eq!(backup.unfinished.len(), count as usize);
    }
}

#[test]
fn a_damaged_backup_is_explained_in_the_players_language_alone() {
    let mut rig = Rig::launch(&Memory::default(), |launch| launch.options.language = Some("de"));
    rig.click_through("settings backups");
    for (text, cause) in [
        ("{\"version\":2,\n\"started\":true}".into(), "Zeile 2 ist nicht lesbar."),
        (r#"{"version":2,"started":10000000}"#.into(), "»started« hat einen unmöglichen Wert."),
        (saved_game().data().to_json().replace("b2 a1", "b2 c2"), "Partie 1 lässt sich nicht nachspielen."),
    ] {
        offer(&mut rig, &text);
        rig.says(&format!("Das Backup ist defekt: {cause} "));
    }
}

#[test]
fn a_bad_backup_names_its_cause_and_changes_nothing() {
    let memory = saved_game();
    let mut rig = in_backups(&memory);
    for (text, cause) in [
        ("", "not a backup"),
        ("orbit/b2-c3", "not a backup"),
        (&format!("```\n{}\n```", &BACKUP[..700]), "cut off"),
        (r#"{"version":3}"#, "newer version"),
        (r#"{"version":2,"{$hats}":1}"#, "newer version, or was edited: “{$hats}” is unknown"),
        (&" ".repeat(2_000_000), "limit of 1 MiB"),
    ] {
        offer(&mut rig, text);
        rig.says(cause);
        rig.says("Nothing was changed");
    }
    assert!(memory.disk().writes == 0 && rig.address() == "backups");
    rig.click("back");
    rig.paste(BACKUP);
    rig.says("Restore it in Settings");
    assert!(!opening(&memory, "restore").can("confirm"));
}

#[test]
fn a_restore_that_cannot_be_written_or_undone_changes_nothing() {
    for is_full in [false, true] {
        let memory = saved_game();
        let (before, mut rig) = (memory.data(), in_backups(&memory));
        memory.disk().full = is_full;
        memory.disk().no_room_for_copies = !is_full;
        offer(&mut rig, BACKUP);
        rig.click("confirm");
        rig.says("The storage is full, read-only or blocked. Nothing was changed.");
        assert!(memory.data() == before && !rig.has("undo-restore"));
    }
    let memory = Memory::default();
    memory.disk().text = Some(r#"{"version":9}"#.into());
    let mut rig = in_backups(&memory);
    assert!(!rig.can("back-up"), "an empty stand-in is no backup");
    offer(&mut rig, BACKUP);
    rig.click("confirm");
    rig.says("newer version, and is left as it is");
    assert_eq!(memory.disk().writes, 0);
}

#[test]
fn the_warning_tells_safari_of_the_home_screen_and_never_moves_a_home_that_is_on_show() {
    let mut rig = Rig::launch(&saved_game(), |launch| launch.host.is_safari = true);
    rig.app.world_mut().resource_mut::<Host>().may_lose_save = true;
    rig.settle();
    assert!(!rig.has("keep-safe"));
    rig.click_through("games back");
    rig.says("Home Screen");
}

#[test]
fn a_file_that_comes_on_any_screen_asks_first_and_a_failed_one_says_so() {
    use FileTrouble::{Interrupted, NotChosen, NotRead, NotWritten};
    let memory = saved_game();
    let (before, mut rig) = (memory.data(), Rig::on(&memory));
    rig.click("resume");
    for _ in 0..2 {
        rig.reply(Reply::Backup(BACKUP.into()));
        assert!(rig.address() == "restore" && rig.can("confirm"));
    }
    rig.click("cancel");
    for (trouble, said) in [
        (NotChosen, "No file was chosen"),
        (NotWritten, "not be written"),
        (NotRead, "not be read"),
        (Interrupted, "was closed"),
    ] {
        rig.reply(Reply::NoFile(trouble));
        rig.says(said);
        assert!(rig.address() == "backups" && !rig.text().contains("Backup made"));
    }
    rig.click("back");
    assert!(rig.address() == "game/1" && memory.data() == before);
}
