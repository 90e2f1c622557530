//! Stored saves, and backups with text around them: refused, or read as a save that stores and exports without loss.

#![no_main]

use orbita::model::save::SaveData;

/// An import tidies case, spaces and quotes, also in a lesson's name or a language that was edited by hand.
fn is_as_the_game_writes(text: &str) -> bool {
    text == text.trim()
        && text.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | ' ' | '_' | '-' | '/' | ':'))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let stored = SaveData::from_stored(&String::from_utf8_lossy(bytes)).ok();
    for data in stored.into_iter().chain(SaveData::from_export(bytes)) {
        let json = data.to_json();
        let imported = SaveData::from_export(json.as_bytes());
        if json.split('"').skip(1).step_by(2).all(is_as_the_game_writes) {
            assert_eq!(imported.as_ref(), Ok(&data));
        }
        assert_eq!(SaveData::from_stored(&data.to_stored()), Ok(data));
    }
});
