//! What the desktop and Android share of a backup as a file.

use std::io::{self, Read};

use chrono::NaiveDate;

use super::date;
use crate::{
    model::save::MAX_IMPORT_BYTES,
    view::shell::{Delivery, FileTrouble, Reply, Request},
};

/// The name to suggest, with today's date.
pub fn file_name() -> String {
    format!(
        "four-in-orbit-{}.json",
        NaiveDate::from_epoch_days(date::today().cast_signed()).unwrap_or_default()
    )
}

/// Reads no more than it takes to see that a file is over the limit.
pub fn read(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn after_reading(bytes: Option<Vec<u8>>) -> Reply {
    bytes.map_or(Reply::NoFile(FileTrouble::NotRead), Reply::Backup)
}

pub fn after_writing(json: String, is_written: bool) -> Reply {
    if is_written {
        Reply::Delivered(Request::BackUp(json), Delivery::Saved)
    } else {
        Reply::NoFile(FileTrouble::NotWritten)
    }
}
