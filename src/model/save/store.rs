//! What the save needs from a platform.

use super::{
    SaveData,
    format::{Header, VERSION},
};

/// The reason why saving does not work as usual. The text is for the command line; screens have their own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the save is in use by another Four in Orbit window; close that first")]
    InUse,
    #[error("the save is from a newer version of Four in Orbit (format {0}); update the game")]
    Newer(u64),
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save was damaged, and is kept as {0}")]
    SetAside(String),
    #[error("the save cannot be reached: {0}")]
    Unreachable(String),
    #[error("the save cannot be written: {0}")]
    CannotWrite(String),
}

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
    fn read_beside(&mut self, name: &str) -> Option<String>;

    /// Keeps such a text, wholly or not at all. `None` removes it.
    fn write_beside(&mut self, name: &str, text: Option<&str>) -> Result<(), SaveError>;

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

    /// Saves `new`, once `old` is kept under the first free name of `STEM-1`, `STEM-2` and so on.
    fn exchange(&mut self, old: &SaveData, new: &SaveData, stem: &str) -> Result<(), SaveError> {
        let name = format!("{stem}-{}", self.count_beside(stem) + 1);
        self.write_beside(&name, Some(&old.to_json()))?;
        self.save(new).inspect_err(|_| _ = self.write_beside(&name, None))
    }

    fn count_beside(&mut self, stem: &str) -> usize {
        (1..).take_while(|number| self.read_beside(&format!("{stem}-{number}")).is_some()).count()
    }
}
