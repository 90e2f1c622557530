//! Where a link starts and ends in the text around it.
//!
//! Anything that may be a mistyped move stays in the link, so that replaying it gives an error for that move.

use super::{is_dash, is_separator};
use crate::engine::{Rules, notation::grammar::is_board};

/// The rules and the moves of the link in lower-case `text`.
///
/// Several places may look like a link: a site may live in a folder called `orbit`, and a query or a note may
/// name another game. The candidate that looks least like any of those wins, and the last one if they tie.
pub fn find(text: &str) -> Option<(Rules, &str)> {
    let mut notes = text.match_indices(" #").chain(text.match_indices("\t#"));
    let note = notes.find(|&(at, _)| !starts(&text[at + 2..])).map_or(text.len(), |(at, _)| at);
    let links = text.char_indices().filter_map(|(at, _)| {
        let (rules, moves) = link_at(text, at)?;
        let mark = text[..at].matches(|c: char| c.is_whitespace() || "#?&".contains(c)).next_back();
        let is_in_query = matches!(mark, Some("?" | "&"));
        Some(((at < note, mark == Some("#") || starts_like_move(moves), !is_in_query), (rules, moves)))
    });
    links.max_by_key(|&(likelihood, _)| likelihood).map(|(_, link)| link)
}

/// Whether lower-case `text` begins with `RULES/`, or with the `blue/RULES/` of a game that Blue started.
pub fn starts(text: &str) -> bool {
    after_name(text.strip_prefix("blue/").unwrap_or(text)).is_some()
}

/// The text before a `#` note. A `#` starts no note if a link follows, or if it is inside a word and moves
/// follow.
pub fn before_note(text: &str) -> &str {
    cut(text, |before, rest| rest.starts_with('#') && !starts(&rest[1..]) && ends_at_hash(before, rest))
}

/// Whether the text has words, and each could be a move or a move number.
pub fn is_all_moves(text: &str) -> bool {
    words(text).next().is_some() && words(text).all(|word| could_be_moves(word) || word == "start")
}

/// The rules and the moves of a `RULES/`, or of a query's `pos=`, at `at`.
fn link_at(text: &str, at: usize) -> Option<(Rules, &str)> {
    let (before, rest) = text.split_at(at);
    if before.ends_with(['?', '&']) && rest.starts_with("pos=") {
        let moves = moves_in(&rest["pos=".len()..]);
        return Some((Rules::Classic, if moves.is_empty() { "start" } else { moves }));
    }
    if before.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    let (rules, rest) = after_name(rest)?;
    let moves = moves_in(rest);
    let is_folder = rest.starts_with(char::is_whitespace) && !starts_like_move(moves);
    (!is_folder && !moves.is_empty() && !moves.ends_with(".html")).then_some((rules, moves))
}

fn after_name(text: &str) -> Option<(Rules, &str)> {
    Rules::ALL.iter().find_map(|&rules| Some((rules, text.strip_prefix(rules.name())?.strip_prefix('/')?)))
}

/// The moves at the start of what follows `RULES/`.
fn moves_in(text: &str) -> &str {
    let text = cut(text, |before, rest| match rest.as_bytes() {
        [b'#', ..] => ends_at_hash(before, rest),
        [b'?' | b'&', name, ..] if name.is_ascii_alphabetic() || *name == b'_' => {
            rest[1..].matches(['=', '?', '&', ' ', '\n']).next() == Some("=")
        }
        // The ends of a link in HTML and Markdown.
        [b'"', b'>', ..] | [b'<', b'/', ..] | [b']', b'(', ..] => true,
        _ => false,
    });
    let text = cut(text, |before, rest| {
        let next_line = rest.strip_prefix(['\n', '\r']).and_then(|rest| rest.split(['\n', '\r']).next());
        next_line.is_some_and(|line| !words(line).take(2).all(could_be_moves))
            && !before.trim_end().ends_with(is_dash)
    });
    let text = before_prose(text);
    let moves = text.trim_end_matches(is_closer);
    // If the moves are numbered, keep a final `.` or `)`, since it may belong to one more move number.
    let is_marked =
        ['.', ')'].iter().any(|&mark| moves.contains(mark) && text[moves.len()..].starts_with(mark));
    &text[..moves.len() + usize::from(is_marked)]
}

/// The text before the sentence that follows the moves. Both may have spaces in them.
fn before_prose(text: &str) -> &str {
    let words: Vec<&str> = words(text).collect();
    let Some(prose) = (1..words.len()).find(|&index| !could_be_moves(words[index])) else { return text };
    let up_to = |word: &str| word.as_ptr().addr() - text.as_ptr().addr() + word.len();
    let first = words[0];
    let is_run = first.len() > 1 && first.bytes().all(|byte| byte.is_ascii_digit());
    // Mail breaks a long link over lines.
    let is_broken = text[up_to(first)..].starts_with(is_dash) || prose > 1 && words[1].contains(is_dash);
    let is_whole = (first.contains(is_dash) || first == "start" || is_run) && !is_broken;
    let is_typo = words.get(prose + 1).map_or(words[prose].len() <= 2, |next| could_be_moves(next));
    let end = up_to(words[if is_whole { 0 } else { prose - usize::from(!is_typo) }]);
    &text[..end + usize::from(text[end..].starts_with(['.', ')']))]
}

/// The text up to the first place where `ends`, given what is before and after, says so.
fn cut(text: &str, ends: impl Fn(&str, &str) -> bool) -> &str {
    let mut places = text.char_indices().map(|(at, _)| text.split_at(at));
    places.find(|(before, rest)| ends(before, rest)).map_or(text, |(before, _)| before)
}

fn ends_at_hash(before: &str, from_hash: &str) -> bool {
    // Look only as far as the next `#`, so that text with many of them is not slow.
    let after = from_hash.split('#').nth(1).unwrap_or_default();
    let is_in_word =
        before.ends_with(|c: char| !c.is_whitespace()) && !after.starts_with(char::is_whitespace);
    !(is_in_word && starts_like_move(after))
}

/// The words between spaces, without the punctuation after them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().map(|word| word.trim_end_matches(is_closer)).filter(|word| !word.is_empty())
}

/// Whether a sentence, a chat app or an emoji may leave `c` on the end of a link.
fn is_closer(c: char) -> bool {
    is_separator(c)
        || ".:!?*_~`|\\/<>()]}".contains(c)
        || !(c.is_ascii() || c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER)
}

/// Whether the word could be moves, right or mistyped.
fn could_be_moves(word: &str) -> bool {
    let is_time =
        word.starts_with(|c: char| c.is_ascii_digit()) && matches!(word.matches(':').count(), 1 | 2);
    let is_url = word.contains('/') && !starts_like_move(word);
    (word.contains(|c: char| c.is_ascii_digit()) || is_board(word)) && !is_time && !is_url
}

fn starts_like_move(text: &str) -> bool {
    let word = text.split(|c| is_separator(c) || c == '[').find(|word| !word.is_empty()).unwrap_or_default();
    let after_letter = word.strip_prefix(char::is_alphabetic).unwrap_or(word);
    word.starts_with("start") || is_board(word) || after_letter.starts_with(|c: char| c.is_ascii_digit())
}
