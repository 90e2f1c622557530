//! One answer for each game in a list.

use std::{io, process::ExitCode};

use orbita::engine::{Game, MAX_GAME_BYTES, NotationError, Position, Rules, TextLine, TextLines};

use crate::{arguments::Input, progress::Progress};

/// Like [`answer_each_game`], but `answer` gets each game's last position. A finished game prints its result.
pub fn answer_each(
    rules: Rules,
    input: &Input,
    mut answer: impl AsyncFnMut(Position) -> String,
) -> io::Result<ExitCode> {
    answer_each_game(rules, input, async |game| match game.position().outcome() {
        Some(outcome) => format!("over {outcome}"),
        None => answer(game.position()).await,
    })
}

/// Prints `answer` for each game as soon as it is read. A bad line fails the run, but does not stop it.
pub fn answer_each_game(
    rules: Rules,
    input: &Input,
    mut answer: impl AsyncFnMut(Game) -> String,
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
        match game {
            Ok(game) => progress.print(progress.think(answer(game)))?,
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
