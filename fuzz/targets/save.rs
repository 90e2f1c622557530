//! Stored saves, and backups with text around them: refused, or read as a save that stores and exports without loss.

#![no_main]

use orbita::model::save::SaveData;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let stored = SaveData::from_stored(&String::from_utf8_lossy(bytes)).ok();
    for data in stored.into_iter().chain(SaveData::from_export(bytes)) {
        assert_eq!(SaveData::from_export(data.to_json().as_bytes()).as_ref(), Ok(&data));
        assert_eq!(SaveData::from_stored(&data.to_stored()), Ok(data));
    }
});
