//! The app's own folder on the phone.

use std::{
    fs,
    path::{Path, PathBuf},
};

use orbita::model::save::SaveData;
use redb::{Database, ReadableDatabase, StorageBackend, TableDefinition, backends::InMemoryBackend};
use tempfile::TempDir;

/// Where bevy_pkv keeps the save.
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");
const KEY: &str = "save";

pub struct Storage(TempDir);

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

impl Storage {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn holding(data: &SaveData) -> Self {
        let storage = Self::empty();
        let database = Database::create(storage.file("save.redb")).unwrap();
        let change = database.begin_write().unwrap();
        let value = rmp_serde::to_vec(&data.to_stored()).unwrap();
        change.open_table(TABLE).unwrap().insert(KEY, value.as_slice()).unwrap();
        change.commit().unwrap();
        storage
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    /// The save as a kill would leave it. It is read from a copy, since the game may have it open.
    pub fn save(&self) -> SaveData {
        let (bytes, copy) = (fs::read(self.file("save.redb")).unwrap(), InMemoryBackend::new());
        copy.set_len(bytes.len() as u64).unwrap();
        copy.write(0, &bytes).unwrap();
        let database = Database::builder().create_with_backend(copy).unwrap();
        let value = database.begin_read().unwrap().open_table(TABLE).unwrap().get(KEY).unwrap().unwrap();
        SaveData::from_stored(rmp_serde::from_slice(value.value()).unwrap()).unwrap()
    }

    /// The moves of the latest unfinished game.
    pub fn moves(&self) -> String {
        self.save().unfinished[0].game.to_string()
    }
}
