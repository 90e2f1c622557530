//! A hint in words and on the board, and the "Show me" button.

use crate::{
    engine::coach::Hint,
    play::{Draft, Table, activities::demo::ShowLine},
    view::{
        board::Mark,
        page::Button,
        shared::patterns,
        shell::Action,
        style::{Role, Words},
    },
};

pub fn show_me(words: &Words, line: impl Into<Option<ShowLine>>) -> Button {
    Button::named(words, "show-me", Action::maybe(line.into()))
}

/// The move, and its reason.
pub fn explain(words: &Words, table: &Table, hint: &Hint) -> (String, String) {
    let target = ("move", words.mv(hint.mv.target.into()).into());
    let headline = match hint.mv.slide {
        Some(slide) => words.with(
            "hint-slide",
            [("from", slide.from.to_string().into()), ("to", slide.to.to_string().into()), target],
        ),
        None => words.with("hint-move", [target]),
    };
    (headline, words.reason(table.position(), hint))
}

pub fn marks(table: &Table, Hint { mv, pattern, .. }: &Hint) -> Vec<Mark> {
    let (position, starter) = (table.position(), table.record.starter);
    let mut marks =
        pattern.as_ref().map(|pattern| patterns::marks(position, pattern, starter)).unwrap_or_default();
    if table.entry.draft == Draft::Empty {
        marks.extend(mv.slide.map(|slide| Mark::Arrow(slide, Role::Good)));
    }
    marks.extend(position.placed_on(*mv).map(|cell| Mark::Ring(cell, Role::Good)));
    marks
}
