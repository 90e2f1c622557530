//! Links that come from other apps, the share sheet, and backups through the document picker.

use std::fs;

use orbita::{
    engine::{Game, Rules},
    model::{FriendLink, Route, save::SaveData},
};

use crate::{
    phone::Phone,
    storage::{Storage, fixture},
};

const LEAVE_AND_RETURN: &str = "leave; return 360 780";

fn link(moves: &str) -> FriendLink {
    FriendLink { seed: 4, game: Game::parse(Rules::Orbit, moves).unwrap() }
}

#[test]
fn a_friends_game_is_played_by_intents_cold_and_warm() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, &format!("intent view \"orbita://{}\"", link("b3")));
    assert_eq!([storage.moves(), phone.screen().moves], ["b3"; 2]);

    phone.press("cell-d3 send-move");
    assert_eq!(phone.state().shared.unwrap().parse(), Ok(Route::Friend(link("b3 d3"))));
    phone.run("pause; resume");
    assert!(storage.save().unsent.len() == 1 && phone.screen().find("change-move").is_none());
    phone.press("send-move");
    phone.run(&format!("choose; {LEAVE_AND_RETURN}"));
    assert_eq!(storage.save().unsent, []);

    phone.run(&format!("intent send \"À toi 🎲 {}\"; {LEAVE_AND_RETURN}", link("b3 d3 c1")));
    phone.press("cell-a1 send-move");
    phone.run(&format!("intent view \"https://example.org/#{}\"; pause; resume", link("b3 d3 c1 a1 c3")));
    phone.press("cell-a2 back");
    phone.run(LEAVE_AND_RETURN);
    assert_eq!(phone.screen().address(), "home", "a link is taken once");
    drop(phone);

    let last = link("b3 d3 c1 a1 c3 a2 b1");
    let mut phone = Phone::launch(&storage, &format!("intent recents \"orbita://{last}\""));
    assert!(phone.screen().address() == "home" && storage.save().history.is_empty());
    drop(phone);
    let mut phone = Phone::launch(&storage, &format!("intent send \"{last}\""));
    assert_eq!((phone.screen().phase.as_str(), storage.save().history.len()), ("over first", 1));
}

#[test]
fn text_from_another_app_changes_nothing_that_a_paste_would_ask_about() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    phone.press("play-two cell-b2");
    let before = storage.save();
    for (intent, said) in [
        ("send null", "not a link"),
        ("send \"hello\"", "not a link"),
        ("view \"orbita://orbit/b2-c2\"", "c2 is taken"),
        (r#"send "{\"version\":2}""#, "looks like a backup"),
        ("view \"orbita://new/orbit-two\"", "Give up"),
    ] {
        phone.run(&format!("intent {intent}; pause; resume"));
        assert!(phone.screen().says(said) && storage.save() == before, "{intent}");
    }
}

/// Presses the button, picks that file, and waits for the game to say that.
fn pick(phone: &mut Phone, button: &str, file: &str, said: &str) {
    phone.press(button);
    phone.run(&format!("leave; pick {file}; return 360 780"));
    let is_said = (0..20).any(|_| {
        phone.run("sleep 0.1");
        phone.screen().says(said)
    });
    assert!(is_said, "{said} after {button} with {file}");
}

#[test]
fn a_backup_goes_through_the_picker_to_another_phone_and_each_failure_says_so() {
    let mut data = SaveData::from_export(&fixture("save-v2.json")).unwrap();
    data.settings.language = None;
    let (old, new) = (Storage::holding(&data), Storage::empty());
    let [file, missing, large] =
        ["backup.json", "no/such.json", "large.json"].map(|name| old.file(name).display().to_string());
    let mut phone = Phone::launch(&old, "");
    phone.press("settings backups");
    for (file, said) in [
        ("nothing", "No file was chosen"),
        (&missing, "could not be written"),
        ("/dev/full", "could not be written"),
    ] {
        pick(&mut phone, "back-up", file, said);
    }
    pick(&mut phone, "back-up", &file, "Backup made");
    assert_eq!(phone.state().picker.unwrap(), "android.intent.action.CREATE_DOCUMENT");
    drop(phone);

    // Android killed the process behind the picker, and hands its answer to the next.
    let mut phone = Phone::launch(&new, &format!("pick {file}"));
    assert!(phone.screen().address() == "backups" && phone.screen().says("The game was closed"));
    fs::write(&large, vec![b' '; 2 << 20]).unwrap();
    for (file, said) in
        [("nothing", "No file was chosen"), (&missing, "could not be read"), (&large, "over the limit")]
    {
        pick(&mut phone, "restore", file, said);
    }
    pick(&mut phone, "restore", &file, "No games, lessons or puzzles yet");
    phone.press("confirm");
    assert_eq!(new.save().to_json(), old.save().to_json());
}
