//! What a spreadsheet makes of a Classic game, which it takes for a number or a date.

use super::is_separator;
use crate::engine::NotationError;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// The text as it was typed, if it only became `="4453"` or `4453.0`. Other forms of a number are refused.
pub fn as_typed(text: &str) -> Result<&str, NotationError> {
    let text = text.trim_matches(|c| is_separator(c) || c == '=');
    let digits: Vec<&str> = text.trim_end_matches('.').split(|c: char| !c.is_ascii_digit()).collect();
    let marks = text.trim_end_matches('.').replace(|c: char| c.is_ascii_digit(), "");
    let is_rewritten = match (marks.as_str(), &digits[..]) {
        // `1.4` is a numbered move, but `1.0` and `1.453` may as well be numbers.
        (".", ["1", rest]) => *rest == "0" || rest.len() == 3,
        (".", [run, "0" | "00"]) => return Ok(run),
        ("." | ".." | "..." | "...." | "//", _) => !digits.contains(&""),
        ("e+" | ".e+" | ",e+", _) => true,
        ("--", [year, ..]) => year.len() == 4 && year.starts_with("20"),
        _ => MONTHS.contains(&marks.trim_matches('-')),
    };
    if is_rewritten { Err(NotationError::Spreadsheet) } else { Ok(text) }
}
