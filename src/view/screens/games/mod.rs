//! How the player is getting on, and their last games.

mod progress;

use bevy::prelude::*;

use crate::{
    model::{Record, Route},
    play::{Insights, Save, SaveEdit, Today},
    view::{
        page::{Block, Button, Page},
        shared::parts::{game_row, header, rules_tabs},
        shell::{Navigate, Request},
        style::Words,
    },
};

pub fn describe(
    words: Res<Words>,
    save: Res<Save>,
    today: Res<Today>,
    insights: Res<Insights>,
    mut page: ResMut<Page>,
) {
    let data = save.data();
    let history = Vec::from_iter(data.history.iter().filter(|record| record.game.rules() == data.rules));
    let row = |(index, record): (usize, &Record)| {
        let title = words.standing(record);
        let length = words.with("moves-played", [("moves", record.game.moves().len().into())]);
        let length = if record.practice { format!("{length} · {}", words.get("practice")) } else { length };
        let date =
            record.last_moved_on.map(|day| words.recent_date(day, today.0) + " · ").unwrap_or_default();
        game_row(
            format!("game-{}", index + 1),
            title,
            format!("{}\n{date}{length}", words.players_of(record)),
            record,
            Navigate::To(Route::review(record)),
        )
    };
    let list = if history.is_empty() {
        let title = format!("{} · {}", words.rules(data.rules), words.get("no-games"));
        Block::Article { title, text: words.get("no-games-text") }
    } else {
        Block::List(history.iter().copied().enumerate().map(row).collect())
    };
    let friends = (!data.known_pairs().is_empty())
        .then(|| Button::named(&words, "friends", Navigate::To(Route::Friends)));
    page.set_if_neq(Page {
        header: header(&words, words.get("games")),
        body: vec![
            rules_tabs(&words, data.rules, |rules| SaveEdit::ChooseRules(rules).into()),
            progress::card(&words, data, &insights, data.rules),
            list,
        ],
        footer: friends.into_iter().chain([Button::named(&words, "paste-link", Request::Paste)]).collect(),
        focus: if history.is_empty() { "paste-link" } else { "practise" }.into(),
        ..default()
    });
}
