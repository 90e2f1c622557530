//! An exported save, after whatever editor or mail program it went through.

use super::{SaveData, SaveError};
use crate::engine::{TextLine, TextLines};

/// A full save takes about 20 KiB.
pub const MAX_IMPORT_BYTES: usize = 1 << 20;

impl SaveData {
    /// The error is a phrase about the file.
    pub fn from_export(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err("it is over the limit of 1 MiB".into());
        }
        let mut json = String::new();
        for line in TextLines::new(bytes, usize::MAX) {
            if let Ok(TextLine::Text(line)) = line {
                json.extend(line.chars().map(plain).chain(['\n']));
            }
        }
        if json.trim().is_empty() {
            return Err("it is empty".into());
        }
        let data = Self::from_json(&json).map_err(|error| match error {
            SaveError::Damaged(cause) => format!("it is damaged, or not an exported save: {cause}"),
            other => other.to_string(),
        })?;
        for (index, record) in data.games().enumerate() {
            if data.games().take(index).any(|earlier| earlier.id == record.id) {
                return Err(format!("game number {} is there twice", record.id.number));
            }
        }
        Ok(data)
    }
}

/// A save holds no free text, so letter case, odd spaces and curly quotes can mean nothing else.
fn plain(c: char) -> char {
    match c {
        '\u{201c}' | '\u{201d}' => '"',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_lowercase(),
    }
}
