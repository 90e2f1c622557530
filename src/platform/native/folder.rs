//! The save as a bevy_pkv database in a folder.
//!
//! bevy_pkv panics on whatever it cannot open, and writes to whatever it can. So the save is first
//! read from a copy in memory, and the file itself is only opened once it is known to be sound and ours.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy_pkv::PkvStore;
use redb::{Database, ReadableDatabase, StorageBackend, TableDefinition, backends::InMemoryBackend};

use super::guard::guarded;
use crate::model::save::{SaveError, Store};

const FILE: &str = "save.redb";
/// Temporary file names: `NEWBORN` for the first save and `PARTIAL` for a copy, until each is fully written.
const NEWBORN: &str = "save.new";
const PARTIAL: &str = "copy.new";
const KEY: &str = "save";
/// Where bevy_pkv keeps its values.
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

pub struct Folder {
    path: PathBuf,
    /// The lock, held for as long as the game runs. Without it nothing is written.
    lock: Result<File, SaveError>,
    /// The file's content, cached once read. The lock keeps other processes from changing it.
    text: Option<String>,
    database: Option<PkvStore>,
    is_copied: bool,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        Ok(Self { path: path.into(), lock: lock(path)?, text: None, database: None, is_copied: false })
    }

    /// The first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION` and so on that is not taken.
    fn free_name(&self, stem: &str, extension: &str) -> PathBuf {
        let mut names = (1..).map(|number: u32| self.path.join(format!("{stem}-{number}.{extension}")));
        names.find(|name| !name.exists()).unwrap_or_default()
    }

    /// Builds the first save under another name, so that a kill leaves a whole file or none.
    fn create(&self, text: &str) -> Result<(), String> {
        let _ = fs::remove_file(self.path.join(NEWBORN));
        guarded(|| PkvStore::new_in_dir_with_filename(&self.path, NEWBORN).set_string(KEY, text))?;
        fs::rename(self.path.join(NEWBORN), self.path.join(FILE)).map_err(|error| error.to_string())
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
        // A disk that was too full even for the lock may have room by now.
        if self.lock.is_err() {
            *self = Self::open(&self.path)?;
        }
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

    fn read_copy(&self, name: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&fs::read(self.path.join(name).with_extension("json")).ok()?).into())
    }

    fn write_copy(&mut self, name: &str, text: Option<&str>) -> Result<(), SaveError> {
        self.check_writable()?;
        let path = self.path.join(name).with_extension("json");
        let done = text.map_or_else(|| fs::remove_file(&path), |text| write_new(&path, text.as_bytes()));
        done.map_err(|error| cannot_write(&path, &error))
    }

    fn check_writable(&self) -> Result<(), SaveError> {
        self.lock.as_ref().map(drop).map_err(SaveError::clone)
    }
}

/// Takes the folder's lock. This comes before any read, so that a save in use is never mistaken for a damaged
/// one. The outer error means that the save is in use; the inner error only prevents writing.
fn lock(path: &Path) -> Result<Result<File, SaveError>, SaveError> {
    let file = fs::create_dir_all(path).and_then(|()| File::create(path.join("save.lock")));
    match file.map(|file| (try_lock(&file), file)) {
        Ok((Err(TryLockError::WouldBlock), _)) => Err(SaveError::InUse),
        // On a file system without locks, the database's own check has to do.
        Ok((_, file)) => {
            fs::read_dir(path)
                .into_iter()
                .flatten()
                .flatten()
                .for_each(|entry| _ = remove_if_leftover(&entry));
            Ok(Ok(file))
        }
        Err(error) => Ok(Err(cannot_write(path, &error))),
    }
}

/// The standard library has no lock for Android, although Android has one.
fn try_lock(file: &File) -> Result<(), TryLockError> {
    cfg_select! {
        target_os = "android" => {
            rustix::fs::flock(file, rustix::fs::FlockOperation::NonBlockingLockExclusive).map_err(|error| match error {
                rustix::io::Errno::WOULDBLOCK => TryLockError::WouldBlock,
                _ => TryLockError::Error(error.into()),
            })
        }
        _ => { file.try_lock() }
    }
}

/// Removes temporary files left by a killed run of this release or the first. The folder may hold the
/// player's own files too, so an entry with a random name is removed only if its content matches as well.
fn remove_if_leftover(entry: &fs::DirEntry) -> io::Result<()> {
    let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
    let is_random_after = |start| name.strip_prefix(start).is_some_and(|rest: &str| rest.len() == 6);
    if is_random_after("reading-") && fs::read_dir(&path)?.flatten().map(|inner| inner.file_name()).eq([FILE])
    {
        return fs::remove_dir_all(path);
    }
    let is_backup = is_random_after(".tmp") && fs::read(&path)?.starts_with(b"{\n  \"version\": 1,");
    if is_backup || [NEWBORN, PARTIAL].contains(&name.as_str()) { fs::remove_file(path) } else { Ok(()) }
}

/// Reads the save from a database file's bytes. The file is created with its value, so a missing key is
/// damage.
fn value_in(file: &[u8]) -> Result<String, Box<dyn std::error::Error>> {
    let copy = InMemoryBackend::new();
    copy.set_len(file.len().try_into()?)?;
    StorageBackend::write(&copy, 0, file)?;
    let database = Database::builder().create_with_backend(copy)?;
    let value = database.begin_read()?.open_table(TABLE)?.get(KEY)?.ok_or("no value")?;
    Ok(rmp_serde::from_slice(value.value())?)
}

/// Writes a file whole and to the disk, or not at all.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_through(&path.with_file_name(PARTIAL), path, bytes)
}

/// Writes the file `partial`, and then gives it the name `path`.
pub fn write_through(partial: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create(partial).and_then(|mut file| file.write_all(bytes).and(file.sync_all()));
    written.and_then(|()| fs::rename(partial, path)).inspect_err(|_| _ = fs::remove_file(partial))
}

fn cannot_write(path: &Path, cause: &dyn std::fmt::Display) -> SaveError {
    SaveError::CannotWrite(format!("{}: {cause}", path.display()))
}
