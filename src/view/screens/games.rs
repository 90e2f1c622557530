//! The last games, and games that arrive as links.

use bevy::prelude::*;

use super::{header, review, row};
use crate::{
    engine::{Game, NotationError},
    play::{Record, save::Save},
    view::{
        Action, Page, ViewSystems,
        blocks::{Block, Button},
        host::{Reply, Request, Wishes},
        locale::Words,
        navigation::{Screen, Trail, on},
    },
};

/// Why the last link could not be opened, until the next action.
#[derive(Resource, Default)]
struct BadLink(Option<NotationError>);

pub fn plugin(app: &mut App) {
    app.init_resource::<BadLink>();
    app.add_systems(Startup, |wishes: Res<Wishes>, mut replies: MessageWriter<Reply>| {
        replies.write_batch(wishes.open.clone().map(Reply::Link));
    });
    app.add_systems(
        Update,
        (
            (act, open_links).chain().in_set(ViewSystems::Act),
            describe.in_set(ViewSystems::Describe).run_if(on(Screen::Games)),
        ),
    );
}

fn act(
    mut actions: MessageReader<Action>,
    save: Res<Save>,
    mut trail: ResMut<Trail>,
    mut bad: ResMut<BadLink>,
    mut requests: MessageWriter<Request>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        bad.0 = None;
        requests.write_batch((action == Action::Paste).then_some(Request::Paste));
        if let Action::ReviewPast(index) = action
            && let Some(record) = save.data().history.get(index)
        {
            review::open(record.clone(), &mut trail, &mut commands);
        }
    }
}

fn open_links(
    mut replies: MessageReader<Reply>,
    mut trail: ResMut<Trail>,
    mut bad: ResMut<BadLink>,
    mut commands: Commands,
) {
    for reply in replies.read() {
        let Reply::Link(text) = reply else { continue };
        if trail.screen() != Screen::Games {
            *trail = default();
        }
        match Game::from_link(text) {
            Ok(game) => {
                bad.0 = None;
                review::open(Record::of_strangers(game), &mut trail, &mut commands);
            }
            Err(error) => {
                bad.0 = Some(error);
                trail.open(Screen::Games);
            }
        }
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
            Action::ReviewPast(index),
        )
    };
    let notice = bad.0.as_ref().map(|error| Block::Notice(words.bad_link(error)));
    let nothing = history
        .is_empty()
        .then(|| Block::Article { title: words.get("no-games"), text: words.get("no-games-text") });
    page.set_if_neq(Page {
        header: header(&words, words.get("games")),
        body: notice.into_iter().chain(nothing).chain(history.iter().enumerate().map(game_row)).collect(),
        footer: vec![Button::new("paste-link", words.get("paste-link"), Action::Paste)],
        focus: if history.is_empty() { "paste-link" } else { "game-1" }.into(),
        ..default()
    });
}
