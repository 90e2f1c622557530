//! The last games, and games that arrive as links.

use bevy::prelude::*;

use super::{header, row};
use crate::{
    engine::NotationError,
    model::{Record, Route},
    play::{Open, Save},
    view::{
        page::{Block, Button, Page},
        shell::{Action, Navigation, Reply, Request, ViewSystems, on},
        style::Words,
    },
};

/// Why the last link could not be opened, until the next action.
#[derive(Resource, Default)]
struct BadLink(Option<NotationError>);

pub fn plugin(app: &mut App) {
    app.init_resource::<BadLink>();
    app.add_systems(Update, (act, open_links).chain().in_set(ViewSystems::Act));
    app.add_systems(Update, describe.in_set(ViewSystems::Describe).run_if(on(Route::Games)));
}

fn act(mut actions: MessageReader<Action>, mut bad: ResMut<BadLink>, mut requests: MessageWriter<Request>) {
    for action in actions.read() {
        bad.0 = None;
        requests.write_batch((*action == Action::Paste).then_some(Request::Paste));
    }
}

fn open_links(
    mut replies: MessageReader<Reply>,
    mut navigation: ResMut<Navigation>,
    mut bad: ResMut<BadLink>,
    mut open: MessageWriter<Open>,
) {
    for reply in replies.read() {
        let Reply::Link(text) = reply else { continue };
        if *navigation.current() != Route::Games {
            *navigation = default();
        }
        let route = text.parse::<Route>();
        bad.0 = route.as_ref().err().cloned();
        open.write(Open::Route(route.unwrap_or(Route::Games)));
    }
}

fn describe(words: Res<Words>, save: Res<Save>, bad: Res<BadLink>, mut page: ResMut<Page>) {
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
    let notice = bad.0.as_ref().map(|error| Block::Notice(words.bad_link(error)));
    let nothing = history
        .is_empty()
        .then(|| Block::Article { title: words.get("no-games"), text: words.get("no-games-text") });
    page.set_if_neq(Page {
        header: header(&words, words.get("games")),
        body: notice.into_iter().chain(nothing).chain(history.iter().enumerate().map(game_row)).collect(),
        footer: vec![Button::named(&words, "paste-link", Action::Paste)],
        focus: if history.is_empty() { "paste-link" } else { "game-1" }.into(),
        ..default()
    });
}
