//! The flags for files that spell games another way, and when to suggest them.

use clap::{Args, value_parser};
use csv_core::{ReadFieldResult, Reader};
use orbita::engine::{Game, Move, Rules, Target};

const DELIMITERS: [char; 4] = [' ', '\t', ',', ';'];
/// The double and the single quotes, each with a word processor's forms.
const QUOTES: [[char; 4]; 2] = [['"', '“', '”', '„'], ['\'', '‘', '’', '‚']];

#[derive(Args, Clone, Copy)]
pub struct Spelling {
    /// Read each line up to its first space, tab, comma or semicolon outside quotes, for games with scores
    #[arg(long)]
    first_field: bool,
    /// With 0, read and write Classic's columns as 0 to 6; links still count from 1
    #[arg(long, value_name = "0|1", default_value_t = 1, value_parser = value_parser!(u8).range(..=1))]
    first_column: u8,
}

impl Spelling {
    pub fn write(self, mv: Move) -> String {
        match mv.target {
            Target::Column(column) => (column + self.first_column).to_string(),
            Target::Cell(_) => mv.to_string(),
        }
    }

    /// The game on a line, or what is wrong with it and which flags would read it.
    pub fn read(self, rules: Rules, line: &str) -> Result<Game, String> {
        self.parse(rules, line).map_err(|error| error + &self.advice(rules, line))
    }

    fn parse(self, rules: Rules, line: &str) -> Result<Game, String> {
        let parse = if self.first_column == 0 { Game::parse_zero_based } else { Game::parse };
        let text = if self.first_field { split_first(line).ok_or("a quote is not closed")?.0 } else { line };
        let game = parse(rules, text).map_err(|error| error.to_string())?;
        if !self.first_field && has_number_after_quoted_moves(line) {
            return Err("a number after moves in quotes may be a score".into());
        }
        Ok(game)
    }

    fn advice(self, rules: Rules, line: &str) -> String {
        let reads = |first_field, first_column| Self { first_field, first_column }.parse(rules, line).is_ok();
        let can_cut = !self.first_field && (has_number_after_quoted_moves(line) || has_remark_second(line));
        let cut = can_cut && reads(true, self.first_column);
        let cut_from_zero = can_cut && !cut && reads(true, 0);
        let from_zero = cut_from_zero || reads(self.first_field, 0);
        let advice = [
            (cut || cut_from_zero, ". To read the game without what follows it, pass --first-field"),
            (from_zero, ". If columns count from 0, pass --first-column 0"),
        ];
        advice.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }
}

/// The line's first field, with any quotes, and the text after it; `None` if its quote is not closed.
fn split_first(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches([' ', '\u{feff}']);
    let Some(quotes) = QUOTES.into_iter().find(|&quotes| line.starts_with(quotes)) else {
        return Some(line.split_once(DELIMITERS).unwrap_or((line, "")));
    };
    // The reader knows one delimiter and one quote, so it gets the line's shape, a byte for a character.
    let shape = line.chars().chain([',']).map(|c| match c {
        _ if DELIMITERS.contains(&c) => b',',
        _ if quotes.contains(&c) => b'"',
        _ => b'x',
    });
    let (result, length, _) = Reader::new().read_field(&Vec::from_iter(shape), &mut vec![0; line.len()]);
    let end = line.chars().take(length - 1).map(char::len_utf8).sum();
    matches!(result, ReadFieldResult::Field { .. }).then(|| line.split_at(end))
}

/// Whether the line is like `"4,4,5,3",2`, where the notation would play the 2.
fn has_number_after_quoted_moves(line: &str) -> bool {
    split_first(line).is_some_and(|(first, rest)| {
        first.contains(DELIMITERS)
            && fields(rest).next().is_some_and(|second| second.bytes().all(|byte| byte.is_ascii_digit()))
    })
}

/// The fields that hold something, without their quotes.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(DELIMITERS).map(|field| field.trim_matches(['"', '\''])).filter(|field| !field.is_empty())
}

/// Whether the first field is the whole game, because the second is a score, a verdict or a word.
fn has_remark_second(line: &str) -> bool {
    let line = line.split(" #").next().unwrap_or(line).to_lowercase().replace(['\u{2212}', '\u{2013}'], "-");
    let Some((first, rest)) = split_first(&line) else { return false };
    let mut later = fields(rest);
    let Some(second) = later.next() else { return false };
    // Plain digits with more after them may as well be moves, and so may a move number.
    if second.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit()) {
        return later.next().is_none();
    }
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    // A word between single moves is more likely a mistyped one.
    let is_word = digits(second) == 0 && (digits(first) > 1 || digits(rest) == 0);
    is_word
        || ["d", "draw", "win", "loss"].contains(&second)
        || second.trim_start_matches(['w', 'l']).parse::<f32>().is_ok()
}
