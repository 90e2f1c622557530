//! The save in `localStorage`, under `four-in-orbit.save`.

use bevy_pkv::{GetError, PkvStore};

use super::page;
use crate::play::save::{Store, Trouble};

const KEY: &str = "save";

struct LocalStorage(PkvStore);

pub fn open() -> Result<Box<dyn Store>, Trouble> {
    reachable()?;
    Ok(Box::new(LocalStorage(PkvStore::new("four-in-orbit", ""))))
}

/// Asked before every use: bevy_pkv panics on blocked storage, and here no panic can be caught.
fn reachable() -> Result<(), Trouble> {
    if page::has_storage() { Ok(()) } else { Err(Trouble::Unreachable("storage is blocked".into())) }
}

impl Store for LocalStorage {
    fn read(&mut self) -> Result<Option<String>, Trouble> {
        reachable()?;
        match self.0.get(KEY) {
            Ok(text) => Ok(Some(text)),
            Err(GetError::NotFound) => Ok(None),
            Err(GetError::Json(error)) => Err(Trouble::Damaged(error.to_string())),
            Err(error) => Err(Trouble::Unreachable(error.to_string())),
        }
    }

    fn write(&mut self, text: &str) -> Result<(), Trouble> {
        reachable()?;
        self.0.set_string(KEY, text).map_err(|error| Trouble::CannotWrite(error.to_string()))
    }

    fn set_aside(&mut self) -> Result<String, Trouble> {
        page::set_save_aside().map_err(|_| Trouble::CannotWrite("storage is full".into()))
    }
}
