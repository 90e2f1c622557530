//! The save as a bevy_pkv database in a folder.
//!
//! bevy_pkv panics on whatever it cannot open, and writes to whatever it can. So the save is first
//! read from a copy in memory, and the file itself is only opened once it is known to be sound and ours.

use std::{
    cell::Cell,
    fs::{self, File, TryLockError},
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::Once,
};

use bevy_pkv::PkvStore;
use redb::{Database, ReadableDatabase, StorageBackend, TableDefinition, backends::InMemoryBackend};

use crate::model::save::{SaveError, Store};

const FILE: &str = "save.redb";
const KEY: &str = "save";
/// Where bevy_pkv keeps its values.
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

pub struct Folder {
    path: PathBuf,
    /// Held for as long as the game runs. Without it nothing is written.
    lock: Result<File, SaveError>,
    /// What the file holds, once read. Nobody else can change that.
    text: Option<String>,
    database: Option<PkvStore>,
    is_copied: bool,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join("save.lock")));
        // Locked before anything is read, so that busy is never taken for damaged.
        let lock = match lock.map(|file| (file.try_lock(), file)) {
            Ok((Err(TryLockError::WouldBlock), _)) => return Err(SaveError::InUse),
            // On a file system without locks, the database's own check has to do.
            Ok((_, file)) => Ok(file),
            Err(error) => Err(cannot_write(path, &error)),
        };
        Ok(Self { path: path.into(), lock, text: None, database: None, is_copied: false })
    }

    /// The first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION` and so on that is not taken.
    pub fn free_name(&self, stem: &str, extension: &str) -> PathBuf {
        let mut names = (1..).map(|number: u32| self.path.join(format!("{stem}-{number}.{extension}")));
        names.find(|name| !name.exists()).unwrap_or_default()
    }

    /// Builds the first save under another name, so that a kill leaves a whole file or none.
    fn create(&self, text: &str) -> Result<(), String> {
        let newborn = "save.new";
        let _ = fs::remove_file(self.path.join(newborn));
        guarded(|| PkvStore::new_in_dir_with_filename(&self.path, newborn).set_string(KEY, text))?;
        fs::rename(self.path.join(newborn), self.path.join(FILE)).map_err(|error| error.to_string())
    }

    fn replace(&mut self, text: &str) -> Result<(), String> {
        // After a failure the database is closed, since it only recovers by being opened again.
        let open = self.database.take();
        self.database = Some(guarded(|| {
            let mut database = open.unwrap_or_else(|| PkvStore::new_in_dir_with_filename(&self.path, FILE));
            database.set_string(KEY, text).map(|()| database)
        })?);
        Ok(())
    }
}

impl Store for Folder {
    fn read(&mut self) -> Result<Option<String>, SaveError> {
        if self.text.is_none() {
            let damaged = |_| SaveError::Damaged(format!("{FILE} is not a readable database"));
            self.text = match fs::read(self.path.join(FILE)) {
                Ok(bytes) => Some(guarded(|| value_in(&bytes)).map_err(damaged)?),
                Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                Err(error) => {
                    return Err(SaveError::Unreachable(format!("{}: {error}", self.path.display())));
                }
            };
        }
        Ok(self.text.clone())
    }

    fn write(&mut self, text: &str) -> Result<(), SaveError> {
        self.check_writable()?;
        let written = if self.path.join(FILE).exists() { self.replace(text) } else { self.create(text) };
        written.map_err(|cause| cannot_write(&self.path, &cause))?;
        self.text = Some(text.into());
        Ok(())
    }

    fn copy(&mut self, stem: &str) -> Result<(), SaveError> {
        self.check_writable()?;
        if !self.is_copied {
            let name = self.free_name(stem, "redb");
            let copied = fs::read(self.path.join(FILE)).and_then(|bytes| write_new(&name, &bytes));
            copied.map_err(|error| cannot_write(&name, &error))?;
        }
        self.is_copied = true;
        Ok(())
    }

    fn set_aside(&mut self) -> Result<String, SaveError> {
        self.check_writable()?;
        let name = self.free_name("damaged", "redb");
        fs::rename(self.path.join(FILE), &name).map_err(|error| cannot_write(&name, &error))?;
        self.text = None;
        Ok(name.file_name().unwrap_or_default().to_string_lossy().into())
    }

    fn check_writable(&self) -> Result<(), SaveError> {
        self.lock.as_ref().map(drop).map_err(SaveError::clone)
    }
}

/// A save is born with its value, so here even a missing key means damage.
fn value_in(file: &[u8]) -> Result<String, Box<dyn std::error::Error>> {
    let copy = InMemoryBackend::new();
    copy.set_len(file.len().try_into()?)?;
    StorageBackend::write(&copy, 0, file)?;
    let database = Database::builder().create_with_backend(copy)?;
    let value = database.begin_read()?.open_table(TABLE)?.get(KEY)?.ok_or("no value")?;
    Ok(rmp_serde::from_slice(value.value())?)
}

/// Writes a file whole and to the disk, or not at all. What a kill leaves, the next call replaces.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_file_name("copy.new");
    let written = File::create(&partial).and_then(|mut file| file.write_all(bytes).and(file.sync_all()));
    written.and_then(|()| fs::rename(&partial, path)).inspect_err(|_| _ = fs::remove_file(&partial))
}

fn cannot_write(path: &Path, cause: &dyn std::fmt::Display) -> SaveError {
    SaveError::CannotWrite(format!("{}: {cause}", path.display()))
}

/// Runs database code, and turns both its errors and its panics into their text.
#[allow(clippy::missing_const_for_thread_local, reason = "it is const, but clippy misses that for Android")]
fn guarded<T, E: std::fmt::Debug>(work: impl FnOnce() -> Result<T, E>) -> Result<T, String> {
    thread_local!(static EXPECTING_PANIC: Cell<bool> = const { Cell::new(false) });
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !EXPECTING_PANIC.get() {
                report(info);
            }
        }));
    });
    EXPECTING_PANIC.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    EXPECTING_PANIC.set(false);
    match result {
        Ok(result) => result.map_err(|error| format!("{error:?}")),
        Err(payload) => {
            Err(payload.downcast_ref::<String>().cloned().unwrap_or_else(|| "the database failed".into()))
        }
    }
}
