//! The one saved value, which is written before anything moves on screen.

use bevy::{
    prelude::*,
    window::{WindowCloseRequested, WindowFocused},
};

use super::PlaySystems;
use crate::model::save::{SaveData, SaveError, Store};

pub fn plugin(app: &mut App) {
    app.add_message::<WindowCloseRequested>().add_message::<WindowFocused>();
    app.add_systems(Update, (retry, write).chain().in_set(PlaySystems::Save));
}

type Change = Box<dyn Fn(&mut SaveData) + Send + Sync>;

/// The save as the game sees it. It always works; [`Self::error`] says when it will not last.
#[derive(Resource, Default)]
pub struct Save {
    data: SaveData,
    /// `None` once the stored value must be left alone.
    store: Option<Box<dyn Store>>,
    /// Changes that are not written yet, to be made again on whatever is stored by then.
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

    /// Makes a change now. It is written with the rest of this frame's.
    pub(super) fn update(&mut self, change: impl Fn(&mut SaveData) + Send + Sync + 'static) {
        change(&mut self.data);
        self.unwritten.push(Box::new(change));
        self.dirty = true;
    }

    /// Takes back what a run that could not save had in memory. Of a store that can be read, only
    /// the games are taken, since other tabs may have added results.
    #[allow(dead_code, reason = "only the browser reloads itself")]
    pub fn recover(&mut self, carried: SaveData) {
        if self.store.is_none() {
            self.data = carried;
            return;
        }
        self.update(move |data| {
            carried.given_up.iter().rev().for_each(|&id| data.give_up(id));
            for record in carried.history.iter().rev().chain(carried.unfinished.iter().rev()).cloned() {
                // An older finished game that the store lacks has dropped out of its history.
                let is_unknown_or_open = record.id.number > data.started || data.find(record.id).is_some();
                data.started = data.started.max(record.id.number);
                match record.game.position().outcome() {
                    Some(outcome) if is_unknown_or_open => data.finish(record, outcome),
                    Some(_) => {}
                    None => data.keep(record),
                }
            }
        });
    }

    /// Whether the data is the player's own, and no stand-in for a save that is left alone.
    pub fn is_readable(&self) -> bool {
        self.store.is_some() || matches!(self.error, Some(SaveError::Unreachable(_)))
    }

    /// Replaces the save now, and keeps the old one. After an error nothing has changed.
    pub(super) fn restore(&mut self, backup: &SaveData, is_undo: bool) -> Result<(), SaveError> {
        self.refresh();
        let new = SaveData { reopen: false, ..backup.clone() };
        let Some(store) = &mut self.store else { return Err(self.error.clone().unwrap_or(SaveError::InUse)) };
        if is_undo { store.undo_restore(&self.data, &new) } else { store.restore(&self.data, &new) }?;
        (self.data, self.unwritten, self.error) = (new, Vec::new(), None);
        Ok(())
    }

    /// The save that the last restore replaced, if that has not been undone.
    pub fn replaced(&self) -> Option<SaveData> {
        self.store.as_ref()?.replaced()
    }

    /// Reads the store again.
    pub(super) fn refresh(&mut self) {
        let Some(store) = &mut self.store else { return };
        let stored = store.load().or_else(|error| match error {
            SaveError::Damaged(_) => {
                self.error = Some(SaveError::SetAside(store.set_aside().map_err(|_| error)?));
                Ok(None)
            }
            _ => Err(error),
        });
        match stored {
            Ok(Some(data)) => {
                self.data = data;
                self.unwritten.iter().for_each(|change| change(&mut self.data));
            }
            Ok(None) => {}
            Err(error) => (self.store, self.error) = (None, Some(error)),
        }
    }
}

/// The player may have made room, and may not move again before leaving.
fn retry(
    (mut closing, mut focused): (MessageReader<WindowCloseRequested>, MessageReader<WindowFocused>),
    mut save: ResMut<Save>,
) {
    if closing.read().count() + focused.read().count() > 0 && !save.unwritten.is_empty() {
        save.dirty = true;
    }
}

/// A move, its result and the stats go in one write, so a kill keeps all of them or none.
fn write(mut save: ResMut<Save>) {
    if !save.dirty {
        return;
    }
    save.refresh();
    let Save { data, store, unwritten, dirty, error } = &mut *save;
    *dirty = false;
    match store.as_mut().map(|store| store.save(data)) {
        Some(Err(failure)) => *error = Some(failure),
        _ => {
            unwritten.clear();
            error.take_if(|error| matches!(error, SaveError::CannotWrite(_)));
        }
    }
}
