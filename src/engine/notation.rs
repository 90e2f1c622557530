//! Games and links as text, read the way people write them.

use std::fmt;

use super::{Cell, Game, Illegal, Move, Rules, Slide, Target};

/// The longest text that is read as a game or a link.
pub const MAX_GAME_BYTES: usize = 4096;

/// A move is quoted in an error up to this many characters.
const QUOTED_CHARS: usize = 16;

/// Why text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// A move cannot be read, or cannot be played.
    #[error("move {number} ({text}): {cause}")]
    BadMove {
        /// Its place in the game, from 1.
        number: usize,
        /// The start of what was written, with control characters escaped.
        text: String,
        /// What is wrong with it.
        cause: Illegal,
    },
    /// Classic columns are partly run together and partly apart.
    #[error(
        "a mix of digits run together and digits apart, which may be a game followed by a score: \
         write 4453 or 4 4 5 3"
    )]
    MixedDigits,
    /// There is no move, nor the word `start`.
    #[error("no moves: the empty game is written as start")]
    NoMoves,
    /// The text does not end in `RULES/GAME`.
    #[error("not a link: a link ends in RULES/GAME, such as orbit/b2-c3")]
    NotALink,
    /// The link is for another rule set.
    #[error("the link is for {found}, not {expected}")]
    OtherRules {
        /// The rules asked for.
        expected: Rules,
        /// The rules in the link.
        found: Rules,
    },
    /// The text is over [`MAX_GAME_BYTES`].
    #[error("longer than the limit of {MAX_GAME_BYTES} bytes")]
    TooLong,
}

impl Game {
    /// Reads a game, or a link to one, under `rules`.
    ///
    /// Letter case, move numbers, quotes and the kind of separator do not matter.
    ///
    /// # Errors
    /// The first thing that is wrong with the text.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, NotationError> {
        let text = normalised(text)?;
        match split_link(&text) {
            Some((found, _)) if found != rules => Err(NotationError::OtherRules { expected: rules, found }),
            Some((_, moves)) => replay(rules, moves),
            None if text.contains("://") => Err(NotationError::NotALink),
            None => replay(rules, &text),
        }
    }

    /// Reads `RULES/GAME`, alone, after `#`, or at the end of a URL.
    ///
    /// # Errors
    /// The first thing that is wrong with the text.
    pub fn from_link(text: &str) -> Result<Self, NotationError> {
        let text = normalised(text)?;
        let (rules, moves) = split_link(&text).ok_or(NotationError::NotALink)?;
        replay(rules, moves)
    }

    /// The game as `RULES/GAME`.
    pub fn link(&self) -> String {
        format!("{}/{}", self.rules(), self.to_string().replace(' ', "-"))
    }

    /// Whether a line in a list of games is blank, or a `#` comment rather than a link.
    pub fn is_blank_or_comment(line: &str) -> bool {
        let line = line.trim_matches(is_separator);
        let starts_link = |rest: &str| {
            let name = rest.split_once('/').map(|(name, _)| name);
            name.is_some_and(|name| Rules::ALL.iter().any(|rules| rules.name().eq_ignore_ascii_case(name)))
        };
        line.is_empty() || line.strip_prefix('#').is_some_and(|rest| !starts_link(rest))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.moves().split_first() else { return f.write_str("start") };
        let separator = if self.rules().grid().by_column { "" } else { " " };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|mv| write!(f, "{separator}{mv}"))
    }
}

/// Lower case, without the percent escapes that browsers and chat apps put in links.
pub(crate) fn normalised(text: &str) -> Result<String, NotationError> {
    if text.len() > MAX_GAME_BYTES {
        return Err(NotationError::TooLong);
    }
    let mut text = text.to_ascii_lowercase();
    if text.contains('%') {
        for (escape, plain) in [("%20", " "), ("%23", "#"), ("%2c", ","), ("%2f", "/")] {
            text = text.replace(escape, plain);
        }
    }
    Ok(text)
}

/// Also the dashes and quotes of word processors, and the marks that editors leave unseen.
fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '-' | '"' | '\'' | '\u{2212}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{2015}' | '\u{2018}'..='\u{201f}')
}

fn split_link(text: &str) -> Option<(Rules, &str)> {
    // A link copied out of a sentence brings its brackets or full stop along.
    let text = text.trim_matches(|c| is_separator(c) || matches!(c, '<' | '>' | '(' | ')' | '.'));
    // The last name wins, since the site itself may live in a folder called `orbit`.
    text.rmatch_indices('/').find_map(|(slash, _)| {
        let name = text[..slash].rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
        Some((name.parse().ok()?, text[slash + 1..].trim_end_matches('/')))
    })
}

/// The words that are meant as moves.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).map(without_move_number).filter(|word| !word.is_empty())
}

fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < word.len() && rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}

fn replay(rules: Rules, text: &str) -> Result<Game, NotationError> {
    let by_column = rules.grid().by_column;
    let is_run = |word: &str| by_column && word.len() > 1 && word.starts_with(|c: char| c.is_ascii_digit());
    let mut words: Vec<&str> = words(text).collect();
    match words[..] {
        [] => return Err(NotationError::NoMoves),
        ["start"] => words.clear(),
        [run] if is_run(run) => words = run.split_inclusive(|_| true).collect(),
        _ if words.iter().any(|word| is_run(word)) => return Err(NotationError::MixedDigits),
        _ => {}
    }
    let mut game = Game::new(rules);
    for (index, word) in words.into_iter().enumerate() {
        let mv = if by_column { read_column(word) } else { read_cells(word) };
        mv.and_then(|mv| game.try_play(mv)).map_err(|cause| NotationError::BadMove {
            number: index + 1,
            text: word.chars().take(QUOTED_CHARS).flat_map(char::escape_debug).collect(),
            cause,
        })?;
    }
    Ok(game)
}

fn read_column(word: &str) -> Result<Move, Illegal> {
    match *word.as_bytes() {
        [digit @ b'1'..=b'7'] => Ok(Target::Column(digit - b'1').into()),
        _ => Err(Illegal::NotAColumn),
    }
}

fn read_cells(word: &str) -> Result<Move, Illegal> {
    let cell = |pair: [u8; 2]| match pair {
        [letter @ b'a'..=b'd', digit @ b'1'..=b'4'] => Ok(Cell::new(letter - b'a', digit - b'1')),
        _ => Err(Illegal::NotACell),
    };
    match word.as_bytes().as_chunks() {
        (&[only], []) => Ok(Target::Cell(cell(only)?).into()),
        (&[from, to, last], []) => Ok(Move {
            slide: Some(Slide { from: cell(from)?, to: cell(to)? }),
            target: Target::Cell(cell(last)?),
        }),
        _ => Err(Illegal::NotACell),
    }
}
