//! What the save needs from a platform.

use super::{
    Rewinds, SaveData, SaveError,
    format::{Header, VERSION},
    limits::DAYS_TO_UNDO,
};
use crate::model::Day;

/// A stored text, and the save that it holds.
pub struct Stored {
    pub text: String,
    pub data: SaveData,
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

    /// Reads the text that is kept beside the save under `name`.
    fn read_copy(&self, name: &str) -> Option<String>;

    /// Writes a text beside the save under `name`, wholly or not at all. `None` removes it.
    fn write_copy(&mut self, name: &str, text: Option<&str>) -> Result<(), SaveError>;

    /// Reports anything that is known in advance to prevent a write.
    fn check_writable(&self) -> Result<(), SaveError> {
        Ok(())
    }

    fn load(&mut self) -> Result<Option<SaveData>, SaveError> {
        self.reload(&mut None)
    }

    /// Like [`Self::load`], but reads no game again if the text is still that of `last`, which it keeps up to
    /// date.
    fn reload(&mut self, last: &mut Option<Stored>) -> Result<Option<SaveData>, SaveError> {
        let Some(text) = self.read()? else { return Ok(None) };
        let stored = match last.take() {
            Some(stored) if stored.text == text => stored,
            _ => Stored { data: SaveData::from_stored(&text)?, text },
        };
        Ok(Some(last.insert(stored).data.clone()))
    }

    /// Writes `data`, after checking that it would load again. A save in an older format is copied first,
    /// because the release that wrote it cannot read the new format.
    fn save(&mut self, data: &SaveData) -> Result<Stored, SaveError> {
        let text = data.to_stored();
        let data = SaveData::from_json(&text)
            .map_err(|error| SaveError::CannotWrite(format!("it would not load: {error}")))?;
        let stored = self.read()?.map(|text| Header::read(&text)).transpose()?;
        if let Some(Header { version: older @ ..VERSION, .. }) = stored {
            self.copy(&format!("format{older}"))?;
        }
        self.write(&text)?;
        Ok(Stored { text, data })
    }

    /// The saves that restores have replaced in the last week, the latest last. The `restored_on` of each is
    /// the day on which it was replaced.
    fn replaced(&self, current: &SaveData, today: Day) -> Vec<SaveData> {
        let texts = replaced_texts(self);
        let mut saves = Vec::from_iter(texts.iter().filter_map(|text| SaveData::from_json(text).ok()));
        saves.retain(SaveData::has_progress);
        // Earlier releases did not date each replaced save. Use the day of the last restore, or else the day
        // of the last move in the latest replaced save.
        let last_played =
            saves.last().and_then(|save| save.games().filter_map(|game| game.last_moved_on).max());
        let undated = current.rewinds.restored_on.or(last_played).unwrap_or(today);
        saves.retain_mut(|save| {
            today.abs_diff(*save.rewinds.restored_on.get_or_insert(undated)) <= DAYS_TO_UNDO
        });
        saves
    }

    /// Saves `new` in place of `old`, and keeps `old` so that the restore can be undone. `stamp` is a random
    /// number that tells other tabs of the restore. Returns what is now stored. After an error nothing has
    /// changed.
    fn restore(
        &mut self,
        old: &SaveData,
        new: &SaveData,
        today: Day,
        stamp: u32,
    ) -> Result<SaveData, SaveError> {
        let dated = |save: &SaveData, restore_stamp| SaveData {
            rewinds: Rewinds { restore_stamp, restored_on: Some(today), take_backs: 0 },
            ..save.as_backup()
        };
        let texts_of = |saves: &[SaveData]| Vec::from_iter(saves.iter().map(SaveData::to_stored));
        let before = replaced_texts(self);
        let mut kept = self.replaced(old, today);
        kept.retain(|save| save.as_backup() != old.as_backup());
        if old.has_progress() {
            kept.push(dated(old, 0));
        }
        let stored = dated(new, stamp);
        if let Err(error) = write_replaced(self, &texts_of(&kept)).and_then(|()| self.save(&stored)) {
            _ = write_replaced(self, &before);
            return Err(error);
        }
        // A save that the player has gone back to needs no copy, now that it is stored.
        kept.retain(|save| save.as_backup() != new.as_backup());
        _ = write_replaced(self, &texts_of(&kept));
        Ok(stored)
    }
}

fn replaced_name(index: usize) -> String {
    format!("replaced-{}", index + 1)
}

fn replaced_texts(store: &(impl Store + ?Sized)) -> Vec<String> {
    (0..).map_while(|index| store.read_copy(&replaced_name(index))).collect()
}

/// Stores the replaced saves. It writes before it removes, so that being killed halfway loses nothing.
fn write_replaced(store: &mut (impl Store + ?Sized), texts: &[String]) -> Result<(), SaveError> {
    let old = replaced_texts(store);
    for (index, text) in texts.iter().enumerate() {
        if old.get(index) != Some(text) {
            store.write_copy(&replaced_name(index), Some(text))?;
        }
    }
    (texts.len()..old.len()).rev().try_for_each(|index| store.write_copy(&replaced_name(index), None))
}
