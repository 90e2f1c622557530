//! The flags for files that spell games another way, and when to suggest them.

use clap::{Args, value_parser};
use orbita::engine::{Game, Move, NotationError, Rules, Target};

#[derive(Args, Clone, Copy)]
pub struct Spelling {
    /// Read each line up to its first space, tab, comma or semicolon, for games with scores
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
        self.parse(rules, line).map_err(|error| error.to_string() + &self.advice(rules, line))
    }

    fn parse(self, rules: Rules, line: &str) -> Result<Game, NotationError> {
        let text = if self.first_field { fields(line).next().unwrap_or_default() } else { line };
        if self.first_column == 0 { Game::parse_zero_based(rules, text) } else { Game::parse(rules, text) }
    }

    fn advice(self, rules: Rules, line: &str) -> String {
        let reads = |first_field, first_column| Self { first_field, first_column }.parse(rules, line).is_ok();
        let can_cut = !self.first_field && has_score_second(line);
        let cut = can_cut && reads(true, self.first_column);
        let cut_from_zero = can_cut && !cut && reads(true, 0);
        let from_zero = cut_from_zero || reads(self.first_field, 0);
        let advice = [
            (cut || cut_from_zero, ". To read the game without the score, pass --first-field"),
            (from_zero, ". If columns count from 0, pass --first-column 0"),
        ];
        advice.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.trim_start_matches(' ').split([' ', '\t', ',', ';'])
}

/// Whether the first field is the whole game, because the second is a score or a verdict.
fn has_score_second(line: &str) -> bool {
    let line = line.split(" #").next().unwrap_or(line).to_lowercase().replace(['\u{2212}', '\u{2013}'], "-");
    let mut later =
        fields(&line).skip(1).map(|field| field.trim_matches('"')).filter(|field| !field.is_empty());
    let Some(second) = later.next() else { return false };
    // Plain digits with more after them may as well be moves, and so may a move number.
    if second.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit()) {
        return later.next().is_none();
    }
    ["d", "draw", "win", "loss"].contains(&second)
        || second.trim_start_matches(['w', 'l']).parse::<f32>().is_ok()
}
