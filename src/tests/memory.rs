//! Storage that a test can look into, share and fill up.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
};

use bevy::prelude::default;

use crate::{
    engine::Game,
    model::{
        GameId, Record, Seat,
        save::{SaveData, SaveError, Store},
    },
};

/// How many games the stats count.
pub fn results(data: &SaveData) -> u32 {
    let tallies = data.stats.iter().flat_map(|(_, levels)| levels.iter());
    tallies.map(|(_, tally)| tally.wins + tally.draws + tally.losses).sum()
}

#[derive(Default)]
pub struct Disk {
    pub text: Option<String>,
    pub set_aside: Vec<String>,
    pub copies: Vec<String>,
    pub beside: BTreeMap<String, String>,
    pub no_room_for_copies: bool,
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
    pub fn with_game(game: Game, opponent: Seat) -> Self {
        let (player, rules) = (game.position().mover(), game.rules());
        let record =
            Record { id: GameId { number: 1, seed: 1 }, opponent, player, ..Record::from_moves(game) };
        Self::holding(&SaveData { unfinished: vec![record], started: 1, rules, ..default() })
    }

    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap()
    }

    pub fn data(&self) -> SaveData {
        self.clone().load().unwrap().unwrap_or_default()
    }
}

impl Store for Memory {
    fn read(&mut self) -> Result<Option<String>, SaveError> {
        Ok(self.disk().text.clone())
    }

    fn write(&mut self, text: &str) -> Result<(), SaveError> {
        let mut disk = self.disk();
        if disk.full {
            return Err(SaveError::CannotWrite("full".into()));
        }
        (disk.text, disk.writes) = (Some(text.into()), disk.writes + 1);
        Ok(())
    }

    fn copy(&mut self, _stem: &str) -> Result<(), SaveError> {
        let mut disk = self.disk();
        if disk.no_room_for_copies {
            return Err(SaveError::CannotWrite("full".into()));
        }
        let text = disk.text.clone();
        disk.copies.extend(text);
        Ok(())
    }

    fn set_aside(&mut self) -> Result<String, SaveError> {
        let mut disk = self.disk();
        if disk.no_room_for_copies {
            return Err(SaveError::CannotWrite("full".into()));
        }
        let text = disk.text.take();
        disk.set_aside.extend(text);
        Ok("damaged-1.redb".into())
    }

    fn read_copy(&self, name: &str) -> Option<String> {
        self.disk().beside.get(name).cloned()
    }

    fn write_copy(&mut self, name: &str, text: Option<&str>) -> Result<(), SaveError> {
        let mut disk = self.disk();
        match text {
            Some(_) if disk.no_room_for_copies => return Err(SaveError::CannotWrite("full".into())),
            Some(text) => disk.beside.insert(name.into(), text.into()),
            None => disk.beside.remove(name),
        };
        Ok(())
    }
}
