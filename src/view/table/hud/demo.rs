//! "Show me". It takes over the board, the status and the footer of the screen that asked for it.

use bevy::prelude::default;

use super::HudContent;
use crate::{
    play::{
        Table,
        activities::demo::{Demo, Stop},
    },
    view::{
        board::Playback,
        page::{Button, sentences},
        style::Words,
        table::{aim, moves::played, players::players},
    },
};

/// What the page shows during the demo. `behind` is what it would show without one.
pub fn content(
    behind: HudContent,
    words: &Words,
    demo: &Demo,
    table: &Table,
    playback: &Playback,
) -> HudContent {
    let record = &table.record;
    let last = table.new_moves().last().map(|&mv| (table.position().mover().other(), mv));
    let is_recalled = demo.line.is_recalled && table.new_moves().len() <= 1;
    let status = match (playback.ending(), last) {
        (Some((outcome, lines)), _) => words.result(record, outcome, lines, playback.final_spin()),
        (None, Some((side, mv))) => {
            let (headline, slide) = played(words, record, side, mv);
            let before = record.game.position_at(record.game.moves().len() - 1);
            let does = demo
                .idea
                .as_ref()
                .map(|idea| words.with("it-does", [("deed", words.deed(record, before, idea).into())]));
            let detail = if is_recalled { words.get("demo-recalled") } else { does.unwrap_or_default() };
            (headline, sentences(&slide.unwrap_or_default(), &detail))
        }
        (None, None) => (words.get("demo-start"), words.get("demo-detail")),
    };
    HudContent {
        title: behind.title,
        tools: behind.tools,
        top: behind.top.or_else(|| Some(vec![players(words, record, last.map(|(side, _)| side), None)])),
        board: Some(aim::board(words, table, table.position())),
        status: Some(status),
        // The id of the button that started it, so that the keyboard and a screen reader stay on it.
        footer: vec![Button::new("show-me", words.get("demo-stop"), Stop)],
        escape: Stop.into(),
        ..default()
    }
}
