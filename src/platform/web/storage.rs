//! The save in `localStorage`, under `four-in-orbit.save`.

use bevy_pkv::{GetError, PkvStore};

use super::page;
use crate::model::save::{SaveError, Store};

const KEY: &str = "save";

pub struct LocalStorage(PkvStore);

pub fn open() -> Result<LocalStorage, SaveError> {
    reachable()?;
    Ok(LocalStorage(PkvStore::new("four-in-orbit", "")))
}

/// Asked before every use: bevy_pkv panics on blocked storage, and here no panic can be caught.
fn reachable() -> Result<(), SaveError> {
    if page::has_storage() { Ok(()) } else { Err(SaveError::Unreachable("storage is blocked".into())) }
}

impl Store for LocalStorage {
    fn read(&mut self) -> Result<Option<String>, SaveError> {
        reachable()?;
        match self.0.get(KEY) {
            Ok(text) => Ok(Some(text)),
            Err(GetError::NotFound) => Ok(None),
            Err(GetError::Json(error)) => Err(SaveError::Damaged(error.to_string())),
            Err(error) => Err(SaveError::Unreachable(error.to_string())),
        }
    }

    fn write(&mut self, text: &str) -> Result<(), SaveError> {
        self.write_copy(KEY, Some(text))
    }

    fn copy(&mut self, stem: &str) -> Result<(), SaveError> {
        page::copy_save(stem).map(drop).map_err(full)
    }

    fn set_aside(&mut self) -> Result<String, SaveError> {
        page::set_save_aside().map_err(full)
    }

    fn read_copy(&self, name: &str) -> Option<String> {
        reachable().ok().and_then(|()| self.0.get(name).ok())
    }

    fn write_copy(&mut self, name: &str, text: Option<&str>) -> Result<(), SaveError> {
        reachable()?;
        match text {
            Some(text) => {
                self.0.set_string(name, text).map_err(|error| SaveError::CannotWrite(error.to_string()))
            }
            None => self.0.remove(name).map_err(|error| SaveError::CannotWrite(error.to_string())),
        }
    }
}

fn full(_: wasm_bindgen::JsValue) -> SaveError {
    SaveError::CannotWrite("storage is full".into())
}
