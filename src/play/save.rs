//! The `Save` resource. A frame's changes are written before anything moves on screen.

use bevy::{
    asset::uuid::Uuid,
    prelude::*,
    window::{WindowCloseRequested, WindowFocused},
};

use super::PlaySystems;
use crate::model::{
    Day, FriendLink, PuzzleName, Record,
    save::{Attempt, NoRoom, SaveData, SaveError, StaleLink, Store, Stored},
};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowCloseRequested>().add_message::<WindowFocused>();
    app.add_systems(Update, (retry, write).chain().in_set(PlaySystems::Save));
}

type Change = Box<dyn Fn(&mut SaveData) + Send + Sync>;

/// The save in memory. It works even if storage does not; [`Self::error`] then says what is wrong.
#[derive(Resource, Default)]
pub struct Save {
    data: SaveData,
    last_read: SaveData,
    /// `None` if storage must not be touched, as when it holds the save of a newer version.
    store: Option<Box<dyn Store>>,
    /// What the store held when it was last read or written.
    stored: Option<Stored>,
    /// Changes that are not written yet. They are replayed on whatever is stored by the time of the write.
    unwritten: Vec<Change>,
    /// Whether there has been a change since the last try to write.
    dirty: bool,
    error: Option<SaveError>,
}

impl Save {
    pub fn open(store: Result<impl Store + 'static, SaveError>) -> Self {
        let mut save = match store {
            Ok(store) => {
                Self { error: store.check_writable().err(), store: Some(Box::new(store)), ..default() }
            }
            Err(error) => Self { error: Some(error), ..default() },
        };
        save.refresh();
        save
    }

    pub fn data(&self) -> &SaveData {
        &self.data
    }

    /// What the player should be told.
    pub fn error(&self) -> Option<&SaveError> {
        self.error.as_ref()
    }

    /// Applies a change in memory now. It is written to storage with the frame's other changes.
    pub(super) fn update(&mut self, change: impl Fn(&mut SaveData) + Send + Sync + 'static) {
        change(&mut self.data);
        self.unwritten.push(Box::new(change));
        self.dirty = true;
    }

    pub(super) fn note_puzzle(&mut self, name: PuzzleName, attempt: Attempt) {
        self.update(move |data| data.progress.note_puzzle(name, attempt));
    }

    /// Saves the game of a link that is news. Returns what [`SaveData::after_link`] does.
    pub(super) fn take_link(
        &mut self,
        link: &FriendLink,
        today: Day,
    ) -> Result<(Record, Option<StaleLink>), NoRoom> {
        let (record, stale) = self.data.after_link(link, today);
        self.data.check_room_for(&record)?;
        if stale.is_none() {
            let saved = record.clone();
            self.update(move |data| data.receive(saved.clone()));
        }
        Ok((record, stale))
    }

    /// The data as last read and as it is now, if there are changes that have not reached storage.
    #[allow(dead_code, reason = "only the browser reloads itself")]
    pub fn unsaved(&self) -> Option<[&SaveData; 2]> {
        let is_saved = self.is_stored() && self.unwritten.is_empty();
        if is_saved { None } else { Some([&self.last_read, &self.data]) }
    }

    /// Restores the changes that were [`Self::unsaved`] before the page reloaded.
    #[allow(dead_code, reason = "only the browser reloads itself")]
    pub fn recover(&mut self, [last_read, unsaved]: [SaveData; 2]) {
        if !self.is_stored() {
            self.data = unsaved;
            return;
        }
        self.update(move |data| {
            if *data == last_read || *data == SaveData::default() {
                data.clone_from(&unsaved);
            } else if data.rewinds.restore_stamp == unsaved.rewinds.restore_stamp {
                // Another tab has written since.
                data.merge(&unsaved);
            }
        });
    }

    /// Whether the data is backed by the store: written already, or due to be.
    fn is_stored(&self) -> bool {
        self.store.is_some() && !matches!(self.error, Some(SaveError::Damaged(_)))
    }

    /// Whether the data is the player's own, rather than a stand-in for a stored save that cannot be used.
    pub fn is_readable(&self) -> bool {
        self.is_stored() || matches!(self.error, Some(SaveError::Unreachable(_)))
    }

    /// Replaces the save now, and keeps the old one. After an error nothing has changed.
    pub(super) fn restore(&mut self, backup: &SaveData, today: Day) -> Result<(), SaveError> {
        self.refresh();
        let is_stored = self.is_stored();
        let (true, Some(store)) = (is_stored, &mut self.store) else {
            return Err(self.error.clone().unwrap_or(SaveError::InUse));
        };
        // Not from the game's generator, which gives every tab the same numbers under a fixed seed.
        let (stamp, ..) = Uuid::new_v4().as_fields();
        self.data = store.restore(&self.data, &SaveData { reopen: false, ..backup.clone() }, today, stamp)?;
        self.unwritten.clear();
        self.dirty = false;
        self.error = None;
        Ok(())
    }

    /// The saves that the player can go back to after a restore, the latest last.
    pub fn replaced(&self, today: Day) -> Vec<SaveData> {
        self.store.as_ref().map(|store| store.replaced(&self.data, today)).unwrap_or_default()
    }

    /// Reads the store again, and reapplies whatever this tab knows that the stored value lacks.
    pub(super) fn refresh(&mut self) {
        let Some(store) = &mut self.store else { return };
        match store.reload(&mut self.stored) {
            Ok(Some(stored)) => self.follow(stored),
            Ok(None) => {
                self.last_read = SaveData::default();
                self.error.take_if(|error| matches!(error, SaveError::Damaged(_)));
            }
            // If there is no room to set the damaged save aside, the next refresh tries again.
            Err(damage @ SaveError::Damaged(_)) => {
                self.error = Some(store.set_aside().map_or(damage, SaveError::SetAside))
            }
            Err(error) => {
                self.store = None;
                self.error = Some(error);
            }
        }
    }

    fn follow(&mut self, stored: SaveData) {
        self.error.take_if(|error| matches!(error, SaveError::Damaged(_)));
        // Only a browser needs this, to keep what is unsaved over a reload.
        if cfg!(any(test, target_family = "wasm")) {
            self.last_read.clone_from(&stored);
        }
        let known = std::mem::replace(&mut self.data, stored);
        if known.rewinds.restore_stamp != self.data.rewinds.restore_stamp {
            // The unwritten changes belong to the save that another tab's restore has replaced.
            return self.unwritten.clear();
        }
        self.unwritten.iter().for_each(|change| change(&mut self.data));
        if self.data != known {
            let unmerged = self.data.clone();
            self.data.merge(&known);
            self.dirty |= self.data != unmerged;
        }
    }
}

/// Retries a failed write when the window closes or its focus changes. The player may have freed some space,
/// and may leave without another move.
fn retry(
    (mut closing, mut focused): (MessageReader<WindowCloseRequested>, MessageReader<WindowFocused>),
    mut save: ResMut<Save>,
) {
    if closing.read().count() + focused.read().count() > 0
        && matches!(save.error, Some(SaveError::CannotWrite(_)))
    {
        save.dirty = true;
    }
}

/// A move, its result and the stats go in one write, so a kill keeps all of them or none.
fn write(mut save: ResMut<Save>) {
    if !save.dirty {
        return;
    }
    save.refresh();
    let is_stored = save.is_stored();
    let Save { data, store, stored, unwritten, dirty, error, .. } = &mut *save;
    *dirty = false;
    let written = if is_stored { store.as_mut().map(|store| store.save(data)) } else { None };
    match written.transpose() {
        Err(failure) => *error = Some(failure),
        Ok(written) => {
            *stored = written;
            unwritten.clear();
            error.take_if(|error| matches!(error, SaveError::CannotWrite(_)));
        }
    }
}
