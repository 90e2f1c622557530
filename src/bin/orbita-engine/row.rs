//! Finds where the game ends in a row of a table. The characters that separate fields may also separate
//! moves.

use orbita::engine::{Game, Rules};

/// The field delimiters, strongest first: a tab-separated field may contain `;`, `,` or spaces, and so on.
const DELIMITERS: [char; 4] = ['\t', ';', ',', ' '];
/// The kinds of quotes and brackets that hold a field together.
const ENCLOSURES: [&str; 5] = ["\"“”„", "'‘’‚", "[]", "()", "{}"];
/// The largest score that Classic's solvers give.
const TOP_SCORE: f32 = 21.0;

/// A line, cut after its first field.
pub struct Row<'a> {
    /// The first field, with any quotes.
    pub first: &'a str,
    delimiter: char,
    /// The later fields that hold something.
    later: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// The ways to cut the line, the likeliest first. There is none if a quote or a bracket is not closed.
    pub fn cuts(line: &'a str) -> Vec<Self> {
        let line = line.trim_start_matches([' ', '\u{feff}', '=']);
        let ends = match enclosure(line).map(|marks| enclosed_end(line, marks)) {
            Some(Some(end)) => vec![end],
            // A lone apostrophe is how a spreadsheet marks text.
            Some(None) if !line.starts_with('\'') => Vec::new(),
            _ if !line.contains(DELIMITERS) => vec![line.len()],
            _ => DELIMITERS.iter().filter_map(|&delimiter| line.find(delimiter)).collect(),
        };
        let cut = |end| {
            let (first, rest) = line.split_at(end);
            let delimiter = rest.chars().next().unwrap_or(' ');
            let fields = rest.split(delimiter).map(|field| field.trim_matches(DELIMITERS));
            let later = fields.filter(|field| !field.is_empty()).take_while(|field| !field.starts_with('#'));
            Self { first, delimiter, later: later.collect() }
        };
        ends.into_iter().map(cut).collect()
    }

    /// Whether the next field may hold more moves of `game`, which was read from the first field.
    pub fn may_go_on(&self, game: &Game) -> bool {
        let moves = game.moves().len();
        // After a single move, a field without a digit may be a mistyped second move, so look past it.
        let Some(next) = self.later.iter().find(|field| moves > 1 || field.contains(char::is_numeric)) else {
            return false;
        };
        let is_lone_score = self.later.len() == 1 && number(next).is_some_and(|score| score <= TOP_SCORE);
        let is_alone_in_quotes = enclosure(self.first).is_some() && enclosure(next).is_none();
        if is_lone_score || is_alone_in_quotes || self.first.to_lowercase().contains("start") {
            return false;
        }
        let words: Vec<usize> = next.split(DELIMITERS).map(|word| moves_in(word, game.rules())).collect();
        // Moves come in groups of one size, and a spreadsheet's thousands in threes.
        let is_group = |size| (moves..=3).contains(&size) || size == moves && self.delimiter == ' ';
        let is_next_group = is_group(words[0]) || is_group(words.iter().sum());
        let is_move_number = |word: &str| word.strip_suffix(['.', ')']).and_then(number).is_some();
        next.split(' ').next().is_some_and(is_move_number)
            || words[0] > 0 && (moves == 0 || is_next_group || is_move_number(self.first))
    }

    /// Whether the line is like `"4,4,5,3",2` or `4 4 5 3;2`, where the notation alone would play the 2.
    pub fn sets_first_apart(&self) -> bool {
        let Some(next) = self.later.first() else { return false };
        if enclosure(self.first).is_some() {
            return enclosure(next).is_none() || self.first.contains([' ', '\t', ',', ';', '-']);
        }
        let first = self.first.replace(", ", ",").replace(" - ", "-");
        let kinds_of_separator = ";, -".chars().filter(|&mark| first.contains(mark)).count();
        kinds_of_separator == 1 && number(next).is_some()
    }
}

fn enclosure(field: &str) -> Option<&'static str> {
    ENCLOSURES.into_iter().find(|marks| field.starts_with(|c| marks.contains(c)))
}

/// The index of the first delimiter that is not between a pair of `marks`, or `None` if a mark is not closed.
fn enclosed_end(line: &str, marks: &str) -> Option<usize> {
    let mut is_inside = false;
    for (at, c) in line.char_indices().chain([(line.len(), ' ')]) {
        is_inside ^= marks.contains(c);
        if !is_inside && DELIMITERS.contains(&c) {
            return Some(at);
        }
    }
    None
}

/// The field's value, if it is a plain decimal.
fn number(field: &str) -> Option<f32> {
    if field.contains(char::is_alphabetic) { None } else { field.trim_matches('"').parse().ok() }
}

/// The number of moves that the word starts with, right or mistyped. A score or a verdict has none.
fn moves_in(word: &str, rules: Rules) -> usize {
    let word = word.trim_start_matches(|c| ENCLOSURES.concat().contains(c)).to_lowercase();
    match word.as_bytes() {
        [b'w' | b'l', ..] => 0,
        _ if word.contains('=') => 0,
        [b'a'..=b'z', b'0'..=b'9', ..] => word.split('-').count(),
        _ if rules == Rules::Classic => word.bytes().take_while(u8::is_ascii_digit).count(),
        _ => 0,
    }
}
