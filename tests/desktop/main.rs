//! The real `orbita` executable, on real files and in a real window.

mod save_files;
mod window;

use std::{
    path::Path,
    process::{Command, Output},
};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/save-v2.json");

/// `ORBITA_BIN` names another build to test, such as an installed one.
fn orbita(folder: &Path) -> Command {
    let mut command =
        Command::new(std::env::var_os("ORBITA_BIN").unwrap_or(env!("CARGO_BIN_EXE_orbita").into()));
    command.current_dir(std::env::temp_dir()).arg("--data-dir").arg(folder);
    command
}

/// Standard output if it succeeded, or else the complaint.
fn outcome(Output { status, stdout, stderr }: Output) -> Result<String, String> {
    let errors = String::from_utf8(stderr).unwrap();
    assert!(matches!(status.code(), Some(0 | 1)) && !errors.contains("panicked"), "{status}: {errors}");
    if status.success() { Ok(String::from_utf8(stdout).unwrap()) } else { Err(errors) }
}

fn export(folder: &Path) -> Result<String, String> {
    outcome(orbita(folder).arg("--export").output().unwrap())
}

fn import(folder: &Path, file: impl AsRef<Path>) -> Result<String, String> {
    outcome(orbita(folder).arg("--import").arg(file.as_ref()).output().unwrap())
}
