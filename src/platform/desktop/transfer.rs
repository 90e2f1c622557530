//! `--export` and `--import`.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use bevy::asset::uuid::Uuid;

use crate::{
    model::save::{SaveData, SaveError, Store},
    platform::native::{
        backups, date,
        folder::{Folder, write_through},
    },
};

/// Writes the save to that file, or prints it. A closed pipe is an error too, since it leaves no backup.
pub fn export(folder: Result<Folder, SaveError>, file: Option<&Path>) -> Result<(), String> {
    let data = folder.and_then(|mut folder| folder.load()).map_err(|error| error.to_string())?;
    let json = data.unwrap_or_default().to_json() + "\n";
    let Some(file) = file else {
        let printed = io::stdout().write_all(json.as_bytes());
        return printed.map_err(|error| format!("cannot print the save: {error}. Use --export FILE."));
    };
    write(file, &json).map_err(|error| format!("cannot export to {}: {error}", file.display()))
}

/// Replaces an existing file atomically, so that a failed write cannot destroy an earlier backup.
pub fn write(file: &Path, json: &str) -> io::Result<()> {
    let is_backup = fs::symlink_metadata(file).is_ok_and(|metadata| metadata.is_file());
    // The folder is the player's own, so no fixed name is safe to write to.
    let partial = file.with_added_extension(Uuid::new_v4().to_string());
    if is_backup { write_through(&partial, file, json.as_bytes()) } else { fs::write(file, json) }
}

pub fn import(folder: Result<Folder, SaveError>, file: &Path) -> Result<(), String> {
    let refusal = |cause: &dyn std::fmt::Display| {
        format!("cannot import {}: {cause}. Nothing was changed.", file.display())
    };
    let bytes = File::open(file).and_then(backups::read).map_err(|error| refusal(&error))?;
    let imported = SaveData::from_export(&bytes).map_err(|cause| refusal(&cause))?;

    let mut folder = folder.map_err(|error| refusal(&error))?;
    let Some(old) = folder.load().map_err(|error| refusal(&error))? else {
        folder.save(&imported).map_err(|error| refusal(&error))?;
        eprintln!("Imported {}.", file.display());
        return Ok(());
    };
    // Keep the old stamp: a new one would only tell other tabs of the restore, and the folder is locked.
    folder
        .restore(&old, &imported, date::today(), old.rewinds.restore_stamp)
        .map_err(|error| refusal(&error))?;
    eprintln!("Imported {}. For a week, Settings can go back to the save that it replaced.", file.display());
    Ok(())
}
