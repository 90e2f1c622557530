//! The flags for files that spell games another way, and when to suggest them.

use clap::{Args, value_parser};
use orbita::engine::{Game, Move, NotationError, Rules, Target};

use crate::row::Row;

/// The reason why a line gives no game.
#[derive(Debug, thiserror::Error)]
enum BadLine {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("a bracket or a quote is not closed")]
    NotClosed,
    #[error("what follows the moves is set apart from them, and may be a score")]
    SecondField,
    #[error(
        "--first-field cannot tell where the game ends, as the next field may be more of it. \
         Put the whole game in quotes, or leave out the flag if the line holds nothing else"
    )]
    UnclearEnd,
}

#[derive(Args, Clone, Copy)]
pub struct Spelling {
    /// Read only each line's first field, for games with scores; it is an error if the next may hold more moves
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
        self.parse(rules, line).map_err(|error| format!("{error}{}", self.advice(rules, line, &error)))
    }

    fn parse(self, rules: Rules, line: &str) -> Result<Game, BadLine> {
        let parse = if self.first_column == 0 { Game::parse_zero_based } else { Game::parse };
        let cuts = Row::cuts(line);
        let first_game = cuts.iter().find_map(|row| Some((row, parse(rules, row.first).ok()?)));
        let whole_field = first_game.filter(|(row, game)| !row.may_go_on(game));
        match (self.first_field, whole_field) {
            (true, Some((_, game))) => Ok(game),
            (true, None) => {
                // If the likeliest cut does not parse, report its error.
                parse(rules, cuts.first().ok_or(BadLine::NotClosed)?.first)?;
                Err(BadLine::UnclearEnd)
            }
            (false, field) => {
                let game = parse(rules, line)?;
                let has_score = field.is_some_and(|(row, first)| row.sets_first_apart() && first != game);
                if has_score { Err(BadLine::SecondField) } else { Ok(game) }
            }
        }
    }

    fn advice(self, rules: Rules, line: &str, error: &BadLine) -> &'static str {
        let reads = |first_field, first_column| Self { first_field, first_column }.parse(rules, line).is_ok();
        match error {
            // The zeros that a spreadsheet adds do not mean that columns count from 0.
            BadLine::Notation(NotationError::Spreadsheet) => "",
            BadLine::UnclearEnd => "",
            _ if reads(true, self.first_column) => {
                ". To read the game without what follows it, pass --first-field"
            }
            _ if reads(self.first_field, 0) => ". If columns count from 0, pass --first-column 0",
            _ if reads(true, 0) => ". If columns count from 0, pass --first-column 0 and --first-field",
            BadLine::Notation(NotationError::Score) => {
                ". Put the game alone in quotes, and pass --first-field"
            }
            _ => "",
        }
    }
}
