//! The save as a bevy_pkv database in a folder.
//!
//! bevy_pkv panics on whatever it cannot open, and writes to whatever it can. So the save is first
//! read from a copy, and the file itself is only opened once it is known to be sound and ours.

use std::{
    cell::Cell,
    fs::{self, File, TryLockError},
    io,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::Once,
};

use bevy_pkv::PkvStore;

use crate::play::save::{Store, Trouble};

const FILE: &str = "save.redb";
const KEY: &str = "save";

pub struct Folder {
    path: PathBuf,
    /// Where the copy is made. It may be writable when the folder is not.
    scratch: PathBuf,
    /// Held for as long as the game runs. Without it nothing is written.
    lock: Result<File, Trouble>,
    /// What the file holds, once read. Nobody else can change that.
    text: Option<String>,
    database: Option<PkvStore>,
}

impl Folder {
    pub fn open(path: &Path, scratch: &Path) -> Result<Self, Trouble> {
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join("save.lock")));
        // Locked before anything is read, so that busy is never taken for damaged.
        let lock = match lock.map(|file| (file.try_lock(), file)) {
            Ok((Err(TryLockError::WouldBlock), _)) => return Err(Trouble::InUse),
            // On a file system without locks, the database's own check has to do.
            Ok((_, file)) => Ok(file),
            Err(error) => Err(cannot_write(path, &error)),
        };
        Ok(Self { path: path.into(), scratch: scratch.into(), lock, text: None, database: None })
    }

    /// The first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION` and so on that is not taken.
    pub fn free_name(&self, stem: &str, extension: &str) -> PathBuf {
        let mut names = (1..).map(|number: u32| self.path.join(format!("{stem}-{number}.{extension}")));
        names.find(|name| !name.exists()).unwrap_or_default()
    }

    fn read_copy(&self) -> Result<String, Trouble> {
        let unreachable =
            |error: io::Error| Trouble::Unreachable(format!("{}: {error}", self.path.display()));
        let copy_into = |folder: &Path| {
            let copy = tempfile::Builder::new().prefix("reading-").tempdir_in(folder)?;
            io::copy(&mut File::open(self.path.join(FILE))?, &mut File::create(copy.path().join(FILE))?)?;
            Ok(copy)
        };
        let copy =
            copy_into(&self.scratch).or_else(|_: io::Error| copy_into(&self.path)).map_err(unreachable)?;
        // A save is born with its value, so here even a missing key means damage.
        guarded(|| PkvStore::new_in_dir_with_filename(copy.path(), FILE).get(KEY)).map_err(|cause| {
            if cause.contains("Os {") {
                Trouble::Unreachable(cause)
            } else {
                Trouble::Damaged(format!("{FILE} is not a readable database"))
            }
        })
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
    fn read(&mut self) -> Result<Option<String>, Trouble> {
        let absent = matches!(fs::metadata(self.path.join(FILE)), Err(error) if error.kind() == io::ErrorKind::NotFound);
        if self.text.is_none() && !absent {
            self.text = Some(self.read_copy()?);
        }
        Ok(self.text.clone())
    }

    fn write(&mut self, text: &str) -> Result<(), Trouble> {
        self.check_writable()?;
        let written = if self.path.join(FILE).exists() { self.replace(text) } else { self.create(text) };
        written.map_err(|cause| cannot_write(&self.path, &cause))?;
        self.text = Some(text.into());
        Ok(())
    }

    fn set_aside(&mut self) -> Result<String, Trouble> {
        self.check_writable()?;
        let name = self.free_name("damaged", "redb");
        fs::rename(self.path.join(FILE), &name).map_err(|error| cannot_write(&name, &error))?;
        self.text = None;
        Ok(name.file_name().unwrap_or_default().to_string_lossy().into())
    }

    fn check_writable(&self) -> Result<(), Trouble> {
        self.lock.as_ref().map(drop).map_err(Trouble::clone)
    }
}

fn cannot_write(path: &Path, cause: &dyn std::fmt::Display) -> Trouble {
    Trouble::CannotWrite(format!("{}: {cause}", path.display()))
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
