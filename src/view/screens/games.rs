//! The last games.

use bevy::prelude::*;

use super::{header, row};
use crate::{
    model::{Record, Route},
    play::Save,
    view::{
        page::{Block, Button, Page},
        shell::{Action, ViewSystems, on},
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(ViewSystems::Describe).run_if(on(Route::Games)));
}

fn describe(words: Res<Words>, save: Res<Save>, mut page: ResMut<Page>) {
    let history = &save.data().history;
    let game_row = |(index, record): (usize, &Record)| {
        let title = words.standing(record);
        let length = words.with(
            if record.practice { "practice-length" } else { "game-length" },
            [("moves", record.game.moves().len().into())],
        );
        row(
            format!("game-{}", index + 1),
            title,
            format!("{}\n{length}", words.matchup(record.matchup())),
            Action::Open(Route::review(record)),
        )
    };
    let nothing = history
        .is_empty()
        .then(|| Block::Article { title: words.get("no-games"), text: words.get("no-games-text") });
    page.set_if_neq(Page {
        header: header(&words, words.get("games")),
        body: nothing.into_iter().chain(history.iter().enumerate().map(game_row)).collect(),
        footer: vec![Button::named(&words, "paste-link", Action::Paste)],
        focus: if history.is_empty() { "paste-link" } else { "game-1" }.into(),
        ..default()
    });
}
