//! The page of a block puzzle.

use bevy::prelude::*;

use super::puzzle::Series;
use crate::{
    engine::Verdict,
    model::PuzzleName,
    play::{
        Draft, Ending, OnScreen,
        activities::{defence::Defence, puzzle::refutation},
    },
    view::{
        page::{Page, sentences},
        shared::ideas,
        table::{Hud, HudContent, hints::show_me},
    },
};

pub fn describe(defence: Single<&Defence, With<OnScreen>>, hud: Hud, series: Series, mut page: ResMut<Page>) {
    let (words, table, Defence { name, puzzle, threat }) = (&hud.words, hud.table(), *defence);
    let (title, task) = match *name {
        PuzzleName::Block(_, index) => {
            (words.with("block-number", [("number", (index + 1).into())]), "block-task")
        }
        _ => (words.get("missed-block"), "missed-block-task"),
    };
    let status = match table.new_moves().first().map(|&mv| puzzle.fault_of(mv)) {
        None => (words.get("block-headline"), words.counting(task, puzzle.depth)),
        Some(None) => {
            let lost = puzzle.loss_anyway().map(|_| words.get("block-too-late"));
            (words.get("solved"), sentences(&lost.unwrap_or_default(), &series.outlook(*name)))
        }
        Some(Some(verdict)) => {
            // A drawing move is wrong only if there was a win.
            let id = if verdict == Verdict::Draw { "puzzle-slipped" } else { "move-brings" };
            (words.get("lesson-wrong"), words.with(id, [("verdict", words.verdict(verdict).into())]))
        }
    };
    let footer = match hud.ending() {
        Some(Ending::Solved) => vec![series.next_button(*name)],
        Some(_) => vec![show_me(words, refutation(table)), hud.take_back_button("try-again").primary()],
        None => vec![hud.hint_button()],
    };
    let is_second_try = table.misses > 0 && table.new_moves().is_empty();
    let clue = if is_second_try { threat.as_ref() } else { None };
    page.set_if_neq(
        hud.page(HudContent {
            title: format!("{} · {title}", words.rules(name.rules())),
            status: (table.entry.draft == Draft::Empty).then_some(status),
            marks: clue
                .map(|it| ideas::pattern_marks(table.position(), it, table.record.starter))
                .unwrap_or_default(),
            footer,
            notice: hud.if_unsaved("progress-not-saved"),
            ..default()
        }),
    );
}
