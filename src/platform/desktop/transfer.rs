//! `--export` and `--import`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use crate::{
    platform::native::folder::Folder,
    play::save::{MAX_IMPORT_BYTES, SaveData, Store, Trouble},
};

pub fn export(folder: Result<Folder, Trouble>) -> Result<(), String> {
    let data = folder.and_then(|mut folder| folder.load()).map_err(|trouble| trouble.to_string())?;
    match writeln!(io::stdout(), "{}", data.unwrap_or_default().to_json()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print the save: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn import(folder: Result<Folder, Trouble>, file: &Path) -> Result<(), String> {
    let refusal = |cause: &dyn std::fmt::Display| {
        format!("cannot import {}: {cause}. Nothing was changed.", file.display())
    };
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| refusal(&error))?;
    let imported = SaveData::from_export(&bytes).map_err(|cause| refusal(&cause))?;

    let mut folder = folder.map_err(|trouble| refusal(&trouble))?;
    let backup = match folder.load().map_err(|trouble| refusal(&trouble))? {
        Some(old) => {
            let path = folder.free_name("backup", "json");
            keep(&old, &path).map_err(|error| {
                refusal(&format_args!("the backup {} cannot be written: {error}", path.display()))
            })?;
            format!(" The old save is kept as {}.", path.display())
        }
        None => String::new(),
    };
    folder.write(&imported.to_stored()).map_err(|trouble| refusal(&trouble))?;
    eprintln!("Imported {}.{backup}", file.display());
    Ok(())
}

/// Whole and on the disk before the save that it guards is replaced.
fn keep(data: &SaveData, path: &Path) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    writeln!(file, "{}", data.to_json())?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}
