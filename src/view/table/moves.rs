//! A move in words: as it is played, and for a screen reader once it has come to rest.

use crate::{
    engine::{Cell, Move, Side, Step},
    model::{Colour, Record},
    play::{Intent, Table},
    view::{
        input::InputState,
        page::{Block, Button, sentences},
        style::Words,
    },
};

/// The headline, and the slide if there is one.
pub fn played(words: &Words, record: &Record, side: Side, mv: Move) -> (String, Option<String>) {
    let headline = words.about_with("played", record, side, [("target", words.mv(mv.target.into()).into())]);
    let slide = mv.slide.map(|slide| {
        words.with("slid", [("from", slide.from.to_string().into()), ("to", slide.to.to_string().into())])
    });
    (headline, slide)
}

/// What was played last, and where that piece is now.
pub fn last_move(words: &Words, record: &Record) -> Option<Block> {
    let (&mv, earlier) = record.game.moves().split_last()?;
    let before = record.game.position_at(earlier.len());
    let spins = before.steps(mv).ok()?.iter().filter(|step| matches!(step, Step::Spun { .. })).count();
    let cell = before.rules().grid().after_spins(before.placed_on(mv)?, spins as u8);
    let (headline, slide) = played(words, record, before.mover(), mv);
    let landing = if before.rules().grid().by_column {
        words.with("landed-in-row", [("move", headline.into()), ("row", (cell.row + 1).into())])
    } else {
        words.with("landed-on", [("move", headline.into()), ("cell", cell.to_string().into())])
    };
    Some(Block::Announcement(sentences(&landing, &slide.unwrap_or_default())))
}

/// Where the pieces stand, such as `Orange: a1, b2. Blue: c3`.
pub fn read_out(words: &Words, starter: Colour, pieces: &[(Cell, Side)]) -> String {
    Colour::BOTH.into_iter().fold(String::new(), |said, colour| {
        let own = pieces.iter().filter(|&&(_, side)| starter.colour_of(side) == colour);
        let mut cells = Vec::from_iter(own.map(|(cell, _)| cell.to_string()));
        cells.sort();
        let name = words.colour(colour);
        if cells.is_empty() { said } else { sentences(&said, &format!("{name}: {}", cells.join(", "))) }
    })
}

/// Why the last tap did nothing, until the player holds something else.
pub fn refusal(words: &Words, table: &Table, input_state: &InputState) -> Option<String> {
    if input_state.grabbed.is_some() { None } else { Some(words.refusal(table.entry.refusal?)) }
}

/// The button that drops a half-made move, while there is one.
pub fn cancel_button(words: &Words, table: &Table) -> Option<Button> {
    table.entry.can_cancel().then(|| Button::named(words, "cancel-slide", Intent::Cancel))
}
