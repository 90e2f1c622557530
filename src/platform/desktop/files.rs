//! Backups through the system's file dialog, and a file that is dropped on the window.

use std::{fs::File, path::Path, thread};

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::block_on};
use rfd::{AsyncFileDialog, FileHandle};

use super::transfer;
use crate::{
    platform::native::{backups, inbox},
    view::shell::{FileTrouble, Reply, Request},
};

/// `NonSendMarker` keeps it on the main thread, where macOS wants a dialog to be opened.
pub fn serve(
    (mut requests, mut drops): (MessageReader<Request>, MessageReader<FileDragAndDrop>),
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        match request.clone() {
            Request::BackUp(json) => {
                let dialog = AsyncFileDialog::new().set_file_name(backups::file_name()).save_file();
                when_chosen(dialog, |path| {
                    let is_written = transfer::write(path, &json).is_ok();
                    backups::after_writing(json, is_written)
                });
            }
            Request::ReadBackup { from_file: true } => when_chosen(AsyncFileDialog::new().pick_file(), read),
            _ => {}
        }
    }
    if let Some(path) = drops.read().find_map(|event| match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    }) {
        thread::spawn(move || inbox::reply(read(&path)));
    }
}

/// Waits on a thread of its own, so that the game draws on behind the dialog.
fn when_chosen(
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    work: impl FnOnce(&Path) -> Reply + Send + 'static,
) {
    thread::spawn(move || {
        inbox::reply(
            block_on(dialog).map_or(Reply::NoFile(FileTrouble::NotChosen), |file| work(file.path())),
        );
    });
}

fn read(path: &Path) -> Reply {
    backups::after_reading(File::open(path).and_then(backups::read).ok())
}
