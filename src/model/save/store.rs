//! What the save needs from a platform.

use super::{
    SaveData, SaveError,
    format::{Header, VERSION},
};

/// A place that keeps one string.
pub trait Store: Send + Sync {
    /// The string, or `None` only if nothing was ever written.
    fn read(&mut self) -> Result<Option<String>, SaveError>;

    /// Replaces the string, wholly or not at all.
    fn write(&mut self, text: &str) -> Result<(), SaveError>;

    /// Copies what is stored, unchanged, to the first free name of `STEM-1`, `STEM-2` and so on.
    /// Asking again, after a write that failed, makes no second copy.
    fn copy(&mut self, stem: &str) -> Result<(), SaveError>;

    /// Moves a damaged save, unchanged, out of the way. Returns its new name.
    fn set_aside(&mut self) -> Result<String, SaveError>;

    /// A text that is kept beside the save, under that name.
    fn read_copy(&self, name: &str) -> Option<String>;

    /// Keeps such a text, wholly or not at all. `None` removes it.
    fn write_copy(&mut self, name: &str, text: Option<&str>) -> Result<(), SaveError>;

    /// Checks for what is known, before trying, to stand in the way of a write.
    fn check_writable(&self) -> Result<(), SaveError> {
        Ok(())
    }

    fn load(&mut self) -> Result<Option<SaveData>, SaveError> {
        self.read()?.map(|text| SaveData::from_stored(&text)).transpose()
    }

    /// Writes `data`, if it would load. An older format is copied first, since its release cannot read ours.
    fn save(&mut self, data: &SaveData) -> Result<(), SaveError> {
        let text = data.to_stored();
        SaveData::from_json(&text)
            .map_err(|error| SaveError::CannotWrite(format!("it would not load: {error}")))?;
        let stored = self.read()?.map(|text| Header::read(&text)).transpose()?;
        if let Some(Header { version: older @ ..VERSION, .. }) = stored {
            self.copy(&format!("format{older}"))?;
        }
        self.write(&text)
    }

    /// Saves `new` in the place of `old`, which is kept for an undo. After an error nothing has changed.
    fn restore(&mut self, old: &SaveData, new: &SaveData) -> Result<(), SaveError> {
        exchange(self, old, new, REPLACED)
    }

    /// The save that the last restore replaced, if that has not been undone.
    fn replaced(&self) -> Option<SaveData> {
        SaveData::from_json(&self.read_copy(&copy_name(self, REPLACED, 0))?).ok()
    }

    /// Goes back from `old` to [`Self::replaced`], after which that is the one before.
    fn undo_restore(&mut self, old: &SaveData, replaced: &SaveData) -> Result<(), SaveError> {
        exchange(self, old, replaced, UNDONE)?;
        // If it stays, it is only offered again.
        _ = self.write_copy(&copy_name(self, REPLACED, 0), None);
        Ok(())
    }
}

/// The stems of the names under which a save is kept, when a restore or its undoing replaces it.
const REPLACED: &str = "replaced";
const UNDONE: &str = "undone";

/// The last of `STEM-1`, `STEM-2` and so on that is taken, or the name that many `later`.
fn copy_name(store: &(impl Store + ?Sized), stem: &str, later: usize) -> String {
    let taken = (1..).take_while(|number| store.read_copy(&format!("{stem}-{number}")).is_some()).count();
    format!("{stem}-{}", taken + later)
}

fn exchange(
    store: &mut (impl Store + ?Sized),
    old: &SaveData,
    new: &SaveData,
    stem: &str,
) -> Result<(), SaveError> {
    let name = copy_name(store, stem, 1);
    store.write_copy(&name, Some(&old.to_json()))?;
    store.save(new).inspect_err(|_| _ = store.write_copy(&name, None))
}
