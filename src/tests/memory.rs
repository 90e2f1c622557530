//! Storage that a test can look into, share and fill up.

use std::sync::{Arc, Mutex, MutexGuard};

use bevy::prelude::default;

use crate::{
    engine::Game,
    play::{
        Colour, Opponent, Record,
        save::{SaveData, Store, Trouble},
    },
};

#[derive(Default)]
pub struct Disk {
    pub text: Option<String>,
    pub set_aside: Vec<String>,
    pub full: bool,
    pub writes: usize,
}

/// Clones share one disk, as two tabs or two runs would.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Disk>>);

impl Memory {
    pub fn holding(data: &SaveData) -> Self {
        let memory = Self::default();
        memory.disk().text = Some(data.to_stored());
        memory
    }

    /// A save whose game in progress has these moves, with the player to move.
    pub fn with_game(game: Game, opponent: Opponent) -> Self {
        let player = game.position().mover();
        let record =
            Record { number: 1, game, opponent, player, starter: Colour::Orange, seed: 1, practice: false };
        Self::holding(&SaveData { game: Some(record), started: 1, ..default() })
    }

    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap()
    }

    pub fn data(&self) -> SaveData {
        self.clone().load().unwrap().unwrap_or_default()
    }
}

impl Store for Memory {
    fn read(&mut self) -> Result<Option<String>, Trouble> {
        Ok(self.disk().text.clone())
    }

    fn write(&mut self, text: &str) -> Result<(), Trouble> {
        let mut disk = self.disk();
        if disk.full {
            return Err(Trouble::CannotWrite("full".into()));
        }
        (disk.text, disk.writes) = (Some(text.into()), disk.writes + 1);
        Ok(())
    }

    fn set_aside(&mut self) -> Result<String, Trouble> {
        let mut disk = self.disk();
        let text = disk.text.take();
        disk.set_aside.extend(text);
        Ok("damaged-1.redb".into())
    }
}
