//! Games and links as text. `tidy` makes what people write into words, and `grammar` reads those strictly.

mod grammar;
mod tidy;

use std::fmt;

use percent_encoding::percent_decode_str;

use super::{BadBoard, Diagram, Game, Illegal, Rules};
use grammar::Columns;
#[cfg(feature = "model")]
pub(crate) use tidy::is_dash;
use tidy::link;

/// The longest text that is read as a game or a link.
pub const MAX_GAME_BYTES: usize = 4096;

/// The reason why text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// A move that cannot be read, or cannot be played.
    #[error("move {number} ({text}): {cause}")]
    BadMove {
        /// Its place in the game, from 1.
        number: usize,
        /// The start of what was written, with `?` for each character that is not visible Latin-1.
        text: String,
        /// The fault in it.
        cause: Illegal,
    },
    /// Classic columns that are partly run together and partly apart.
    #[error(
        "a mix of digits run together and digits apart, which may be a game followed by a score, or a \
         spreadsheet's thousands: write 4453 or 4 4 5 3"
    )]
    MixedDigits,
    /// Text without a move or the word `start`.
    #[error("no moves: the empty game is written as start")]
    NoMoves,
    /// Text that holds no link.
    #[error("not a link: a link ends in RULES/GAME, such as orbit/b2-c3")]
    NotALink,
    /// A link for another rule set.
    #[error("the link is for {found}, not {expected}")]
    OtherRules {
        /// The rules asked for.
        expected: Rules,
        /// The rules in the link.
        found: Rules,
    },
    /// Text over [`MAX_GAME_BYTES`].
    #[error("longer than the limit of {MAX_GAME_BYTES} bytes")]
    TooLong,
    /// A number with a sign among the moves.
    #[error("a game with a score: a number with a sign is not a move")]
    Score,
    /// Classic columns that have become a decimal, a rounded number or a date.
    #[error("a number or a date as a spreadsheet writes it, which may have lost moves: keep games as text")]
    Spreadsheet,
    /// A starting board that cannot be read, or cannot come about.
    #[error("the board: {0}")]
    BadBoard(#[from] BadBoard),
}

impl Game {
    /// Reads a game, or a link to one, under `rules`.
    ///
    /// Letter case, move numbers, quotes, the kind of separator, brackets around the game, a final
    /// full stop and a note after `#` do not matter. Classic moves are columns, or the cells that
    /// the pieces land on. A board, such as `o3:1x1x:1x2:2o1`, may come before the moves.
    ///
    /// # Errors
    /// The first thing that is wrong with the text.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, NotationError> {
        read(rules, text, Columns::FromOne)
    }

    /// Reads a game like [`Self::parse`], with Classic's columns as 0 to 6. A link still counts from 1.
    ///
    /// # Errors
    /// The first thing that is wrong with the text.
    pub fn parse_zero_based(rules: Rules, text: &str) -> Result<Self, NotationError> {
        read(rules, text, Columns::FromZero)
    }

    /// Reads `RULES/GAME`, alone, after `#` or in a URL, or a URL with a Classic game in `?pos=`.
    ///
    /// Text around the link, punctuation after it and a `?name=value` tail do not matter.
    ///
    /// # Errors
    /// The first thing that is wrong with the text.
    pub fn from_link(text: &str) -> Result<Self, NotationError> {
        let text = normalised(text)?;
        let (rules, moves) = link::find(&text).ok_or(NotationError::NotALink)?;
        grammar::game(rules, &tidy::words(moves)?, Columns::FromOne)
    }

    /// The game as `RULES/GAME`.
    pub fn link(&self) -> String {
        format!("{}/{}", self.rules(), self.to_string().replace(' ', "-"))
    }

    /// Whether a line in a list of games is blank, or a `#` comment rather than a link.
    pub fn is_blank_or_comment(line: &str) -> bool {
        let line = line.trim_matches(tidy::is_separator);
        line.is_empty()
            || line.strip_prefix('#').is_some_and(|rest| !link::starts(&rest.to_ascii_lowercase()))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = Some(self.position_at(0)).filter(|start| start.played() > 0);
        let moves: Vec<_> = self.moves().iter().map(ToString::to_string).collect();
        let moves = moves.join(if self.rules().grid().by_column { "" } else { " " });
        match (start.map(Diagram::from), moves.is_empty()) {
            (None, true) => f.write_str("start"),
            (None, false) => f.write_str(&moves),
            (Some(board), true) => board.fmt(f),
            (Some(board), false) => write!(f, "{board} {moves}"),
        }
    }
}

/// The text in lower case, without the percent escapes that browsers and chat apps put in links.
pub(crate) fn normalised(text: &str) -> Result<String, NotationError> {
    if text.len() > MAX_GAME_BYTES {
        return Err(NotationError::TooLong);
    }
    Ok(percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase())
}

fn read(rules: Rules, text: &str, columns: Columns) -> Result<Game, NotationError> {
    let text = normalised(text)?;
    let moves = link::before_note(&text);
    // A link in the note on a game is not the game.
    let link = if link::is_all_moves(moves) { None } else { link::find(&text) };
    match link {
        Some((found, _)) if found != rules => Err(NotationError::OtherRules { expected: rules, found }),
        Some((_, moves)) => grammar::game(rules, &tidy::words(moves)?, Columns::FromOne),
        None if moves.contains("://") => Err(NotationError::NotALink),
        None => grammar::game(rules, &tidy::words(moves)?, columns),
    }
}
