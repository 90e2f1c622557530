//! The last games.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::parts::{game_row, header};
use crate::{
    model::{Record, Route, Seat, save::Tally},
    play::{Save, Today},
    view::{
        page::{Block, Button, Gauge, Page, Pip, Tile},
        shell::{Navigate, Request, ViewSystems, on},
        style::Words,
    },
};

const RECENT: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(ViewSystems::Describe).run_if(on(Route::Games)));
}

/// How the last games that counted went.
fn recent_results(words: &Words, history: &[Record]) -> Option<Block> {
    let counted = history.iter().filter(|record| matches!(record.opponent, Seat::Bot(_)) && !record.practice);
    let results = counted.filter_map(|record| Some(record.result_of(record.game.position().outcome()?)));
    let (mut tally, mut pips) = (Tally::default(), Vec::new());
    for result in results.take(RECENT) {
        tally.add(result);
        pips.insert(
            0,
            match result {
                Ordering::Greater => Pip::Full,
                Ordering::Equal => Pip::Open,
                Ordering::Less => Pip::Crossed,
            },
        );
    }
    let (title, note) = (words.get("recent-results"), words.tally(tally));
    (!pips.is_empty()).then(|| Block::Fact(Tile { title, note, gauge: Some(Gauge::Pips(pips)), ..default() }))
}

fn describe(words: Res<Words>, save: Res<Save>, today: Res<Today>, mut page: ResMut<Page>) {
    let history = &save.data().history;
    let row = |(index, record): (usize, &Record)| {
        let title = words.standing(record);
        let length = words.with("moves-played", [("moves", record.game.moves().len().into())]);
        let length = if record.practice { format!("{length} · {}", words.get("practice")) } else { length };
        let date =
            record.last_moved_on.map(|day| words.recent_date(day, today.0) + " · ").unwrap_or_default();
        game_row(
            format!("game-{}", index + 1),
            title,
            format!("{}\n{date}{length}", words.pairing(record.game.rules(), record.opponent)),
            record,
            Navigate::To(Route::review(record)),
        )
    };
    let nothing = history
        .is_empty()
        .then(|| Block::Article { title: words.get("no-games"), text: words.get("no-games-text") });
    page.set_if_neq(Page {
        header: header(&words, words.get("games")),
        body: nothing
            .into_iter()
            .chain(recent_results(&words, history))
            .chain((!history.is_empty()).then(|| Block::List(history.iter().enumerate().map(row).collect())))
            .collect(),
        footer: vec![Button::named(&words, "paste-link", Request::Paste)],
        focus: if history.is_empty() { "paste-link" } else { "game-1" }.into(),
        ..default()
    });
}
