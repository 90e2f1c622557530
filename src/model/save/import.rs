//! An exported save, after whatever editor, chat or mail program it went through.

use serde::de::DeserializeOwned;

use super::{BadExport, Flaw, MAX_IMPORT_BYTES, SaveData, format::Header};
use crate::engine::{TextLine, TextLines};

impl SaveData {
    /// Whether pasted text is meant as a backup, and not as a link.
    pub fn looks_like_export(text: &str) -> bool {
        text.contains('{') && text.to_ascii_lowercase().contains("version")
    }

    /// Reads a backup, or the value that a browser stores.
    pub fn from_export(bytes: &[u8]) -> Result<Self, BadExport> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(BadExport::TooLarge);
        }
        let text = decoded(bytes);
        // Some programs break a long line in the middle of a word.
        let data = read(&text).or_else(|error| read(&text.replace('\n', "")).map_err(|_| error))?;
        let ids: Vec<_> = data.games().map(|record| record.id).collect();
        let is_repeat = |&(index, id): &(usize, _)| ids[..index].contains(id) || data.given_up.contains(id);
        match ids.iter().enumerate().find(is_repeat) {
            Some((_, id)) => Err(BadExport::Duplicate(id.number)),
            None => Ok(data),
        }
    }
}

fn read(text: &str) -> Result<SaveData, BadExport> {
    Ok(SaveData::from_json(&json_in(text)?)?.as_backup())
}

/// The save, without the sentences or the code fence around it.
fn json_in(text: &str) -> Result<String, BadExport> {
    let opens_save = |&at: &usize| text[at + 1..].trim_start().starts_with(['"', '\\']);
    let Some(start) = text.match_indices('{').map(|(at, _)| at).find(opens_save) else {
        return Err(if text.trim().is_empty() { BadExport::Empty } else { BadExport::NoSave });
    };
    // A browser stores it as a JSON string.
    if text[..start].ends_with('"') && text[start + 1..].starts_with('\\') {
        return Ok(first_value::<String>(&text[start - 1..])?.0);
    }
    let text = unwrapped(&text[start..]);
    Ok(first_value::<Header>(&text)?.1.into())
}

/// The JSON value that the text begins with, and its source.
fn first_value<T: DeserializeOwned>(text: &str) -> Result<(T, &str), BadExport> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().ok_or(BadExport::Empty)?.map_err(|error: serde_json::Error| {
        // A cut-off save may be followed by a code fence or a sentence, so count the braces too.
        let is_cut = error.is_eof() || text.matches('{').count() > text.matches('}').count();
        if is_cut {
            BadExport::damaged(Flaw::CutOff, format!("it is cut off: {error}"))
        } else {
            error.into()
        }
    })?;
    let (source, rest) = text.split_at(values.byte_offset());
    // A stray brace would end the save early, and the rest would be lost silently.
    if rest.contains("\":") {
        return Err(BadExport::damaged(
            Flaw::Line(source.lines().count()),
            "more fields follow its last brace",
        ));
    }
    Ok((value, source))
}

/// The JSON with its strings mended: mail wraps long lines at a space, which may be among a game's moves.
fn unwrapped(json: &str) -> String {
    let mended = |(index, part): (usize, &str)| {
        if index % 2 == 1 { part.replace('\n', " ").trim().into() } else { part.into() }
    };
    json.split('"').enumerate().map(mended).collect::<Vec<String>>().join("\"")
}

fn decoded(bytes: &[u8]) -> String {
    let mut text = String::new();
    for line in TextLines::new(bytes, usize::MAX) {
        if let Ok(TextLine::Text(line)) = line {
            text.extend(line.chars().map(plain).chain(['\n']));
        }
    }
    text
}

/// Undoes what editors and mail programs do to a character. A save holds no free text, so it is safe to
/// normalise letter case, odd spaces, curly quotes and mail's `>`.
fn plain(c: char) -> char {
    match c {
        '\u{201c}'..='\u{201f}' | '\u{ab}' | '\u{bb}' | '\u{2033}' | '\u{ff02}' => '"',
        '>' | '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_lowercase(),
    }
}
