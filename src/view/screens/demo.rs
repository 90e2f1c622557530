//! "Show me". It takes over the board, the status and the footer of the screen that asked for it.

use std::time::Duration;

use bevy::prelude::*;

use super::play::{pieces_seen, played, players};
use crate::{
    play::{Demo, Intent},
    view::{
        board::{BoardOverlay, Playback, Subject, target_id},
        input::Control,
        page::{Block, Button, Page, Phase},
        shell::{Action, ViewSystems},
        style::Words,
    },
};

const BETWEEN_MOVES: Duration = Duration::from_millis(800);
const BEFORE_REWIND: Duration = Duration::from_millis(2000);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (cue.in_set(ViewSystems::Cue), (report_shown, describe).in_set(ViewSystems::Describe)),
    );
}

pub fn button(words: &Words) -> Button {
    Button::named(words, "show-me", Action::Play(Intent::ShowMe))
}

fn cue(demo: If<Res<Demo>>, mut playback: ResMut<Playback>) {
    playback.wanted = Some(Subject { game: demo.record.game.clone(), starter: demo.record.starter });
}

fn report_shown(demo: If<Res<Demo>>, playback: Res<Playback>, mut intents: MessageWriter<Intent>) {
    if playback.stillness() >= if demo.is_complete() { BEFORE_REWIND } else { BETWEEN_MOVES } {
        intents.write(Intent::Shown(demo.record.game.position()));
    }
}

fn describe(words: Res<Words>, demo: If<Res<Demo>>, playback: Res<Playback>, mut page: ResMut<Page>) {
    let (record, position) = (&demo.record, demo.record.game.position());
    let last = record.game.moves()[demo.given..].last().map(|&mv| (position.mover().other(), mv));
    let is_recalled = demo.is_recalled && record.game.moves().len() <= demo.given + 1;
    let caption = || words.get(if is_recalled { "demo-recalled" } else { "demo-detail" });
    let (headline, detail) = match (playback.ending(), last) {
        (Some((outcome, lines)), _) => words.result(record, outcome, lines, playback.final_spin()),
        (None, Some((side, mv))) => {
            let (headline, slide) = played(&words, record, side, mv);
            (headline, slide.filter(|_| !is_recalled).unwrap_or_else(caption))
        }
        (None, None) => (words.get("demo-start"), words.get("demo-detail")),
    };
    let pieces = pieces_seen(position, None);
    let target = |target| {
        (target, Control::new(target_id(target), words.contents(record.starter, &pieces, target), None))
    };
    let targets = position.rules().grid().targets().into_iter().map(target).collect();
    let top = page.top.iter().map(|block| match block {
        Block::Players(_) => players(&words, record, last.map(|(side, _)| side), None),
        Block::Strip(strip) => {
            let mut strip = strip.clone();
            (strip.control.action, strip.button.control.action) = (None, None);
            Block::Strip(strip)
        }
        _ => block.clone(),
    });
    let next = Page {
        header: page.header.clone(),
        top: top.collect(),
        board: Some(BoardOverlay { targets, coordinates: true, ..default() }),
        body: vec![Block::Status { headline, detail }],
        // The same id, so that the keyboard and a screen reader stay on it.
        footer: vec![Button::new("show-me", words.get("demo-stop"), Action::Play(Intent::Cancel))],
        focus: page.focus.clone(),
        phase: Phase::Busy,
    };
    page.set_if_neq(next);
}
