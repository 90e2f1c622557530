//! The one stage that makes pasted text into the words of a game. It drops what means nothing, and
//! refuses what may mean two things.

pub mod link;
mod move_numbers;
mod spreadsheet;

use super::NotationError;

/// Whether `c` separates words. That includes word processors' dashes and quotes, and invisible marks.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || is_dash(c)
        || matches!(c, ',' | ';' | '"' | '\'' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2018}'..='\u{201f}')
}

/// Whether `c` is a hyphen, a dash or a minus sign.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The words of a lower-case game, without brackets, separators, move numbers or a final full stop.
pub fn words(text: &str) -> Result<Vec<&str>, NotationError> {
    let text = without_brackets(text);
    if text.split(|c| is_separator(c) && !is_dash(c)).any(is_score) {
        return Err(NotationError::Score);
    }
    let text = spreadsheet::as_typed(text)?;
    let mut words = move_numbers::dropped(text.split(is_separator).filter(|word| !word.is_empty()).collect());
    if let Some(last) = words.last_mut() {
        *last = last.trim_end_matches('.');
    }
    words.retain(|word| !word.is_empty());
    Ok(words)
}

fn without_brackets(text: &str) -> &str {
    let bare = text.trim_matches(|c| is_separator(c) && !is_dash(c) || c == '.');
    let inside = |(open, close)| bare.strip_prefix(open)?.strip_suffix(close);
    [('[', ']'), ('(', ')'), ('{', '}')].into_iter().find_map(inside).unwrap_or(text)
}

/// Whether the field is like `-1`, or like `4-4--1`. A dash that joins two moves is no sign.
fn is_score(field: &str) -> bool {
    let after_dashes = field.split_once("--").map(|(_, rest)| rest);
    let number = field.strip_prefix(|c| is_dash(c) || c == '+').or(after_dashes).unwrap_or_default();
    number.starts_with(|c: char| c.is_ascii_digit()) && !number.contains(is_dash)
}
