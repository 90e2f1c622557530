//! A game from the words of its moves.

use super::{NotationError, words};
use crate::engine::{Cell, Diagram, Game, Illegal, Move, Position, Rules, Slide, Target, text::quotable};

/// The most characters of a move that an error quotes.
const QUOTED_CHARS: usize = 16;

/// The numbering of Classic's columns.
#[derive(Clone, Copy)]
pub enum Columns {
    FromOne,
    FromZero,
}

pub fn replay(rules: Rules, text: &str, columns: Columns) -> Result<Game, NotationError> {
    if words::has_score(text) {
        return Err(NotationError::Score);
    }
    let (by_column, (board, text)) = (rules.grid().by_column, words::split_board(text));
    let start = board.map(|board| Diagram::parse(rules, board)?.position()).transpose()?;
    let mut words = words::moves(text, by_column);
    // The first move decides, so that a number after cells is never played as a column.
    let as_cells = words.first().is_some_and(|word| matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9']));
    let is_run = |word: &str| by_column && !as_cells && word.len() > 1 && words::starts_with_digit(word);
    let numbers = words.iter().take_while(|word| words::starts_with_digit(word)).count();
    match words[..] {
        [] if board.is_none() => return Err(NotationError::NoMoves),
        ["start"] if board.is_none() => words.clear(),
        [run, ref rest @ ..] if numbers == 1 && is_run(run) => {
            words = run.split_inclusive(|_| true).chain(rest.iter().copied()).collect();
        }
        _ if words[..numbers].iter().any(|word| is_run(word) && !word.contains('.')) => {
            return Err(NotationError::MixedDigits);
        }
        _ => {}
    }
    let mut game = Game::starting_at(start.unwrap_or(Position::start(rules)));
    for (index, word) in words.into_iter().enumerate() {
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
