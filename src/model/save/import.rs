//! An exported save, after whatever editor or mail program it went through.

use super::{SaveData, SaveError};
use crate::engine::{TextLine, TextLines};

/// A full save takes about 25 KiB.
pub const MAX_IMPORT_BYTES: usize = 1 << 20;

/// Playing makes one for each rule set and opponent, and home lists them all.
const MAX_UNFINISHED: usize = 200;

impl SaveData {
    /// Also takes the value that a browser stores. The error is a phrase about the file.
    pub fn from_export(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err("it is over the limit of 1 MiB".into());
        }
        let text = decoded(bytes);
        // A browser's console shows a value in single quotes, and the value is itself a JSON string.
        let text = text.trim_matches([' ', '\n', '\'']);
        let json = serde_json::from_str::<String>(text).or_else(|error| match text.starts_with('"') {
            true => Err(error),
            false => Ok(text.into()),
        });
        let data = match json.map_err(SaveError::from).and_then(|json| Self::from_json(&json)) {
            Ok(data) => data,
            Err(_) if text.is_empty() => return Err("it is empty".into()),
            Err(SaveError::Damaged(cause)) => {
                return Err(format!("it is damaged, or not an exported save: {}", shortened(&cause)));
            }
            Err(other) => return Err(other.to_string()),
        };
        if data.unfinished.len() > MAX_UNFINISHED {
            return Err(format!("it holds more than {MAX_UNFINISHED} unfinished games"));
        }
        let ids: Vec<_> = data.games().map(|record| record.id).collect();
        let is_repeat = |&(index, id): &(usize, _)| ids[..index].contains(id) || data.given_up.contains(id);
        match ids.iter().enumerate().find(is_repeat) {
            Some((_, id)) => Err(format!("it has a duplicate of game number {}", id.number)),
            None => Ok(data),
        }
    }
}

fn decoded(bytes: &[u8]) -> String {
    // JSON starts with ASCII, so a zero byte gives away UTF-16 that has lost its mark.
    let mark: &[u8] = match bytes {
        [0, _, ..] => &[0xfe, 0xff],
        [_, 0, ..] => &[0xff, 0xfe],
        _ => &[],
    };
    let mut text = String::new();
    for line in TextLines::new(&[mark, bytes].concat()[..], usize::MAX) {
        if let Ok(TextLine::Text(line)) = line {
            text.extend(line.chars().map(plain).chain(['\n']));
        }
    }
    text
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

/// Errors quote what they stumble on, which can be the whole file. Their end says where that is.
fn shortened(cause: &str) -> String {
    const QUOTED: usize = 30;
    const END: usize = 50;
    let chars: Vec<char> = cause.chars().filter(|c| !c.is_control()).collect();
    let start = chars.iter().position(|&c| matches!(c, '`' | '"')).unwrap_or(chars.len()) + QUOTED;
    match chars.len().checked_sub(END).filter(|&end| end > start + QUOTED) {
        Some(end) => chars[..start].iter().chain(&['…']).chain(&chars[end..]).collect(),
        None => chars.into_iter().collect(),
    }
}
