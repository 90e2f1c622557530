//! A hint's move in words and on the board, the "Show me" button, and a warning's marks.

use super::Status;
use crate::{
    engine::{
        Position, Verdict,
        coach::{Hint, Warning},
    },
    model::Record,
    play::{Draft, Table, activities::demo::ShowLine},
    view::{
        board::{Mark, Sign},
        page::{Button, sentences},
        shared::ideas,
        shell::Action,
        style::{Role, Words},
    },
};

pub fn show_me(words: &Words, line: impl Into<Option<ShowLine>>) -> Button {
    Button::named(words, "show-me", Action::maybe(line.into()))
}

/// The move, and its reason.
pub fn explain(words: &Words, table: &Table, hint: &Hint) -> Status {
    let target = ("move", words.mv(hint.mv.target.into()).into());
    let headline = match hint.mv.slide {
        Some(slide) => words.with(
            "hint-slide",
            [("from", slide.from.to_string().into()), ("to", slide.to.to_string().into()), target],
        ),
        None => words.with("hint-move", [target]),
    };
    (headline, reason(words, &table.record, table.position(), hint))
}

/// What the hint's move does in `position`, and then what it brings.
pub fn reason(words: &Words, record: &Record, position: Position, hint: &Hint) -> String {
    let brings = match (hint.verdict, position.final_spin(hint.mv), &hint.threat) {
        (Verdict::Win(_), Some(spin), _) => words.with("hint-wins-on-final-spin", [("spin", spin.into())]),
        // People miss wins, so nobody at a table is told that all is lost.
        (Verdict::Loss(_), ..) if record.is_at_one_table() => String::new(),
        (Verdict::Loss(_), _, Some(threat)) => words.about_threat("hint-too-late", position, threat),
        (Verdict::Loss(_), ..) => words.get("hint-holds-out"),
        (verdict, ..) => words.with("hint-brings", [("verdict", words.verdict(verdict).into())]),
    };
    sentences(&words.with("it-does", [("deed", words.deed(record, position, &hint.idea).into())]), &brings)
}

/// The move as the loudest mark, with the pieces and lines of its idea.
pub fn marks(table: &Table, hint: &Hint) -> Vec<Mark> {
    let (position, starter) = (table.position(), table.record.starter);
    let mut marks = match &hint.threat {
        Some(threat) => ideas::pattern_marks(position, threat, starter),
        None => ideas::marks(position, &hint.idea, starter),
    };
    let (slide, cell) = (hint.mv.slide, position.placed_on(hint.mv));
    if table.entry.draft == Draft::Empty {
        marks.extend(slide.map(|slide| Mark::Arrow(slide, Role::Good)));
    }
    // The tick would hide a piece that has yet to slide off its cell.
    if table.entry.draft.slide() == slide || slide.map(|slide| slide.from) != cell {
        marks.extend(cell.map(|cell| Mark::Sign(cell, Sign::Best)));
    }
    marks
}

/// The piece that was held back, and a ring round each piece that would beat it.
pub fn warning_marks(table: &Table, Warning { mv, threat }: &Warning) -> Vec<Mark> {
    let colour = table.record.starter.colour_of(table.position().mover());
    let slid = |cell| mv.slide.filter(|slide| slide.from == cell).map_or(cell, |slide| slide.to);
    let rings = threat.iter().map(|&cell| Mark::Ring(slid(cell), Role::Bad));
    rings.chain([Mark::Ghost(mv.target, colour)]).collect()
}
