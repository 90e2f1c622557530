//! One answer for each game in a list.

use std::{io, process::ExitCode};

use orbita::engine::{Game, MAX_GAME_BYTES, NotationError, Position, Rules, TextLine, TextLines};

use crate::{arguments::Input, progress::Progress};

/// Prints `answer` for each unfinished game as soon as it is read. A bad line fails the run, but
/// does not stop it.
pub fn answer_each(
    rules: Rules,
    input: &Input,
    mut answer: impl AsyncFnMut(Position) -> String,
) -> io::Result<ExitCode> {
    let lines = TextLines::new(input.open(), MAX_GAME_BYTES);
    let progress = Progress::new("games", None);
    let mut status = ExitCode::SUCCESS;
    for (index, line) in lines.enumerate() {
        let game = match line? {
            TextLine::Text(text) if Game::is_blank_or_comment(&text) => continue,
            TextLine::Text(text) => input.spelling.read(rules, &text),
            TextLine::TooLong => Err(NotationError::TooLong.to_string()),
        };
        match game.map(|game| (game.position(), game.position().outcome())) {
            Ok((_, Some(outcome))) => progress.print(format_args!("over {outcome}"))?,
            Ok((position, None)) => progress.print(progress.think(answer(position)))?,
            Err(error) => {
                status = ExitCode::FAILURE;
                progress.print("error")?;
                crate::complain(format_args!("line {}: {error}", index + 1));
            }
        }
        progress.advance();
    }
    Ok(status)
}
