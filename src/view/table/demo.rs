//! "Show me". It takes over the board, the status and the footer of the screen that asked for it.

use std::time::Duration;

use bevy::prelude::*;

use super::{ahead, aim, moves::played, players::players};
use crate::{
    play::{
        Intent, Table,
        activities::demo::{Demo, Stop},
    },
    view::{
        board::Playback,
        page::{Block, Button, Page, Phase},
        shell::ViewSystems,
        style::Words,
        table,
    },
};

const BETWEEN_MOVES: Duration = Duration::from_millis(800);
const BEFORE_REWIND: Duration = Duration::from_millis(2000);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(ViewSystems::Describe));
    app.add_systems(Update, report_shown.after(table::report_shown).in_set(ViewSystems::Draw));
}

pub fn report_shown(
    demo: Single<(&Demo, &Table)>,
    playback: Res<Playback>,
    mut intents: MessageWriter<Intent>,
) {
    let (demo, table) = *demo;
    if playback.stillness() >= if demo.is_complete(table) { BEFORE_REWIND } else { BETWEEN_MOVES } {
        intents.write(Intent::Shown(table.position()));
    }
}

fn describe(
    words: Res<Words>,
    demo: Single<(&Demo, &Table)>,
    playback: Res<Playback>,
    mut page: ResMut<Page>,
) {
    let (demo, table) = *demo;
    let record = &table.record;
    let last = table.new_moves().last().map(|&mv| (table.position().mover().other(), mv));
    let is_recalled = demo.line.is_recalled && table.new_moves().len() <= 1;
    let caption = || words.get(if is_recalled { "demo-recalled" } else { "demo-detail" });
    let (headline, detail) = match (playback.ending(), last) {
        (Some((outcome, lines)), _) => words.result(record, outcome, lines, playback.final_spin()),
        (None, Some((side, mv))) => {
            let (headline, slide) = played(&words, record, side, mv);
            (headline, slide.filter(|_| !is_recalled).unwrap_or_else(caption))
        }
        (None, None) => (words.get("demo-start"), words.get("demo-detail")),
    };
    let top = page.top.iter().map(|block| match block {
        Block::Players(_) => players(&words, record, last.map(|(side, _)| side), None),
        Block::Strip(strip) => {
            let mut strip = strip.clone();
            (strip.control.action, strip.button.control.action) = default();
            Block::Strip(strip)
        }
        _ => block.clone(),
    });
    let next = Page {
        header: page.header.clone(),
        top: top.collect(),
        board: Some(aim::board(&words, table, table.position())),
        under: page.under.iter().cloned().map(ahead::disabled).collect(),
        body: vec![Block::Status { headline, detail }],
        // The same id, so that the keyboard and a screen reader stay on it.
        footer: vec![Button::new("show-me", words.get("demo-stop"), Stop)],
        focus: page.focus.clone(),
        escape: Stop.into(),
        phase: Phase::Busy,
    };
    page.set_if_neq(next);
}
