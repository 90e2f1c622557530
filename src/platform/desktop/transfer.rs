//! `--export` and `--import`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use crate::{
    model::save::{MAX_IMPORT_BYTES, SaveData, SaveError, Store},
    platform::native::{
        date,
        folder::{Folder, write_new},
    },
};

pub fn export(folder: Result<Folder, SaveError>) -> Result<(), String> {
    let data = folder.and_then(|mut folder| folder.load()).map_err(|error| error.to_string())?;
    match writeln!(io::stdout(), "{}", data.unwrap_or_default().to_json()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print the save: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn import(folder: Result<Folder, SaveError>, file: &Path) -> Result<(), String> {
    let refusal = |cause: &dyn std::fmt::Display| {
        format!("cannot import {}: {cause}. Nothing was changed.", file.display())
    };
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| refusal(&error))?;
    let imported = SaveData::from_export(&bytes).map_err(|cause| refusal(&cause))?;

    let mut folder = folder.map_err(|error| refusal(&error))?;
    let Some(old) = folder.load().map_err(|error| refusal(&error))? else {
        folder.save(&imported).map_err(|error| refusal(&error))?;
        eprintln!("Imported {}.", file.display());
        return Ok(());
    };
    // Scripts know the old save by this name. The game's own copy, for an undo, does not last.
    let backup = folder.free_name("backup", "json");
    write_new(&backup, format!("{}\n", old.to_json()).as_bytes()).map_err(|error| {
        refusal(&format_args!("the backup {} cannot be written: {error}", backup.display()))
    })?;
    folder.restore(&old, &imported, date::today()).map_err(|error| refusal(&error))?;
    eprintln!("Imported {}. The old save is kept as {}.", file.display(), backup.display());
    Ok(())
}
