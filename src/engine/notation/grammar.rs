//! The strict notation, read from words that are already tidy.
//!
//! ```text
//! game  = "start" | board | [board] moves
//! moves = (cell | cell cell cell)+     in Orbit and Nudge; a slide's cells are one word
//!       | run | column+ | cell+        in Classic; a run is one word of columns
//! ```

use super::NotationError;
use crate::engine::{Cell, Diagram, Game, Illegal, Move, Position, Rules, Slide, Target, text::quotable};

/// The most characters of a move that an error quotes.
const QUOTED_CHARS: usize = 16;
/// A spreadsheet keeps this many digits of a number, and makes zeros of the rest.
const SPREADSHEET_DIGITS: usize = 15;

/// The numbering of Classic's columns.
#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    FromOne,
    FromZero,
}

/// Whether the word is a board, right or mistyped. A time of day has two colons at most.
pub fn is_board(word: &str) -> bool {
    let colons = word.trim_end_matches(':').matches(':').count();
    colons > 2 && !word.contains('/') || colons > 0 && word.chars().all(|c| "0123456789xo:".contains(c))
}

/// The game that the words spell.
pub fn game(rules: Rules, words: &[&str], columns: Columns) -> Result<Game, NotationError> {
    let (mut game, mut moves) = match words {
        [] => return Err(NotationError::NoMoves),
        ["start"] => return Ok(Game::new(rules)),
        [board, moves @ ..] if is_board(board) => {
            let diagram = Diagram::parse(rules, board.trim_end_matches(['.', ':']))?;
            (Game::starting_at(diagram.position()?), moves.to_vec())
        }
        moves => (Game::new(rules), moves.to_vec()),
    };
    let by_column = rules.grid().by_column;
    // The first move decides, so that a number after cells is never played as a column.
    let as_cells = moves.first().is_some_and(|word| matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9']));
    if by_column && !as_cells {
        moves = columns_apart(moves, columns)?;
    }
    for (index, word) in moves.into_iter().enumerate() {
        let mv = match (by_column, as_cells) {
            (false, _) => read_cells(word),
            (true, false) => read_column(word, columns),
            (true, true) => read_landing(word, game.position()),
        };
        mv.and_then(|mv| game.try_play(mv)).map_err(|cause| NotationError::BadMove {
            number: index + 1,
            text: word.chars().take(QUOTED_CHARS).map(quotable).collect(),
            cause,
        })?;
    }
    Ok(game)
}

/// Splits a run of columns into one word for each: `4453` becomes `4`, `4`, `5`, `3`.
fn columns_apart(words: Vec<&str>, columns: Columns) -> Result<Vec<&str>, NotationError> {
    let numbers = words.iter().take_while(|word| word.starts_with(|c: char| c.is_ascii_digit())).count();
    let is_run = |word: &&str| word.len() > 1 && !word[1..].starts_with(['.', ')']);
    match words[..numbers] {
        [run] if is_run(&run) => {
            // When columns count from 0, a real game may well end in one or two zeros.
            let fewest_zeros = if columns == Columns::FromZero { "000" } else { "0" };
            let tail = run.get(SPREADSHEET_DIGITS..).unwrap_or_default();
            if tail.starts_with(fewest_zeros) && tail.bytes().all(|digit| digit == b'0') {
                return Err(NotationError::Spreadsheet);
            }
            Ok(run.split_inclusive(|_| true).chain(words[1..].iter().copied()).collect())
        }
        _ if words[..numbers].iter().any(is_run) => Err(NotationError::MixedDigits),
        _ => Ok(words),
    }
}

fn read_column(word: &str, columns: Columns) -> Result<Move, Illegal> {
    match (columns, word.as_bytes()) {
        (Columns::FromOne, [digit @ b'1'..=b'7']) => Ok(Target::Column(digit - b'1').into()),
        (Columns::FromZero, [digit @ b'0'..=b'6']) => Ok(Target::Column(digit - b'0').into()),
        (Columns::FromOne, _) => Err(Illegal::NotAColumn),
        (Columns::FromZero, _) => Err(Illegal::NotAZeroBasedColumn),
    }
}

/// A Classic move written as the cell that its piece lands on.
fn read_landing(word: &str, position: Position) -> Result<Move, Illegal> {
    let [letter @ b'a'..=b'g', digit @ b'1'..=b'6'] = *word.as_bytes() else {
        return Err(Illegal::NotAClassicCell);
    };
    let mv = Target::Column(letter - b'a').into();
    match position.placed_on(mv) {
        Some(cell) if cell.row != digit - b'1' => Err(Illegal::WrongRow(cell)),
        _ => Ok(mv),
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
