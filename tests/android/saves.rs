//! Saves of every release, and what leaves and enters the app as text.

use std::fs::{self, File, TryLockError};

use orbita::{
    engine::Game,
    model::{FriendLink, Route, save::SaveData},
};

use crate::{
    phone::Phone,
    storage::{Storage, fixture},
};

fn exported(name: &str) -> SaveData {
    SaveData::from_export(&fixture(name)).unwrap()
}

#[test]
fn the_saves_of_both_released_formats_open_whole_and_play_on() {
    let first = Storage::empty();
    fs::write(first.file("save.redb"), fixture("save-v1-played.redb")).unwrap();
    let second = Storage::holding(&exported("save-v2.json"));
    for (storage, old) in [(first, exported("save-v1-played.json")), (second, exported("save-v2.json"))] {
        let mut phone = Phone::launch(&storage, "");
        phone.press("resume");
        let screen = phone.screen();
        assert!(screen.moves.starts_with(&old.unfinished[0].game.to_string()), "{}", screen.moves);
        let mut game = Game::parse(old.unfinished[0].game.rules(), &screen.moves).unwrap();
        let mv = game.position().moves().into_iter().find(|mv| mv.slide.is_none()).unwrap();
        game.try_play(mv).unwrap();
        phone.press(&format!("cell-{mv}"));
        phone.press("back settings sound-on");
        let new = storage.save();
        let saved = &new.unfinished[0].game;
        assert!(saved.moves().starts_with(game.moves()), "{saved} does not go on from {game}");
        assert!(new.settings.sound && !old.settings.sound);
        assert_eq!(
            (new.unfinished.len(), new.history, new.stats),
            (old.unfinished.len(), old.history, old.stats)
        );
        assert_eq!(new.progress, old.progress);
    }
}

#[test]
fn a_backup_as_text_restores_on_another_phone() {
    let old = Storage::holding(&exported("save-v2.json"));
    let mut phone = Phone::launch(&old, "");
    phone.press("settings backups copy-backup");
    let backup = phone.state().clipboard.unwrap();
    drop(phone);

    let new = Storage::empty();
    let mut phone = Phone::launch(&new, "");
    phone.press("settings backups paste-backup");
    assert!(phone.screen().says("That is not a backup"), "the clipboard is empty");
    phone.set_clipboard(&format!("My game 🎲\r\n{backup}"));
    phone.press("paste-backup confirm");
    assert_eq!(new.save().to_json(), old.save().to_json());
}

#[test]
fn a_move_is_sent_to_a_friend_and_the_answer_is_pasted() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    phone.press("invite cell-b2 send-move");
    let Ok(Route::Friend(link)) = phone.state().shared.unwrap().parse() else { panic!("no link was sent") };
    assert_eq!(link.game.to_string(), "b2");
    phone.run("choose; pause; resume");

    let answer = FriendLink { game: Game::parse(link.game.rules(), "b2 a1").unwrap(), ..link };
    phone.set_clipboard(&format!("À toi ! {answer}"));
    phone.press("paste-link");
    assert_eq!([storage.moves(), phone.screen().moves], ["b2 a1"; 2]);

    // If Java throws, the clipboard has to do.
    phone.send("set share 0");
    phone.press("cell-d4 send-move");
    assert!(phone.state().clipboard.unwrap().contains("friend/orbit-b2-a1-d4/"));
}

#[test]
fn the_save_is_locked_against_a_second_process() {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, "");
    phone.press("play-two cell-b2");
    let lock = File::open(storage.file("save.lock")).unwrap();
    assert!(matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
    drop(phone);

    lock.try_lock().unwrap();
    let mut phone = Phone::launch(&storage, "");
    assert!(phone.screen().says("nother window"));
    phone.press("play-two cell-a1");
    assert_eq!(storage.moves(), "b2");
}
