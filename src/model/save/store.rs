//! What the save needs from a platform.

use super::{
    Rewinds, SaveData, SaveError,
    format::{Header, VERSION},
    limits::{DAYS_TO_UNDO, REPLACED_KEPT},
};
use crate::model::Day;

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

    /// The saves that restores have replaced, the latest last, for as long as the player can go back to them.
    fn replaced(&self, current: &SaveData, today: Day) -> Vec<SaveData> {
        let texts = replaced_texts(self);
        let saves =
            texts.iter().rev().take(REPLACED_KEPT).rev().filter_map(|text| SaveData::from_json(text).ok());
        let saves: Vec<_> = saves.filter(SaveData::has_progress).collect();
        // An earlier release noted no day, but the save that it replaced stopped then.
        let last_played = || saves.last()?.games().filter_map(|record| record.last_moved_on).max();
        let day = current.rewinds.restored_on.or_else(last_played);
        if day.is_some_and(|day| today.abs_diff(day) > DAYS_TO_UNDO) { Vec::new() } else { saves }
    }

    /// Saves `new` in the place of `old`, which joins those to go back to. Returns what is now stored.
    /// After an error nothing has changed.
    fn restore(&mut self, old: &SaveData, new: &SaveData, today: Day) -> Result<SaveData, SaveError> {
        let mut kept = self.replaced(old, today);
        kept.retain(|save| save != new);
        kept.extend(old.has_progress().then(|| old.clone()));
        let kept: Vec<_> = kept.iter().rev().take(REPLACED_KEPT).rev().map(SaveData::to_json).collect();
        let restores = old.rewinds.restores.wrapping_add(1);
        let rewinds = Rewinds { restores, restored_on: Some(today), take_backs: 0 };
        let (new, before) = (SaveData { rewinds, ..new.clone() }, replaced_texts(self));
        let written = write_replaced(self, &kept).and_then(|()| self.save(&new));
        written.inspect_err(|_| _ = write_replaced(self, &before)).map(|()| new)
    }
}

fn replaced_name(index: usize) -> String {
    format!("replaced-{}", index + 1)
}

fn replaced_texts(store: &(impl Store + ?Sized)) -> Vec<String> {
    (0..).map_while(|index| store.read_copy(&replaced_name(index))).collect()
}

/// Removes those that are too many first, to make room.
fn write_replaced(store: &mut (impl Store + ?Sized), texts: &[String]) -> Result<(), SaveError> {
    let old = replaced_texts(store);
    (texts.len()..old.len()).rev().try_for_each(|index| store.write_copy(&replaced_name(index), None))?;
    let mut changed = texts.iter().enumerate().filter(|&(index, text)| old.get(index) != Some(text));
    changed.try_for_each(|(index, text)| store.write_copy(&replaced_name(index), Some(text)))
}
