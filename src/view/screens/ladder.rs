//! The twelve worlds, with where the player stands among them.

use bevy::prelude::*;

use crate::{
    engine::Rank,
    model::{Matchup, Opponent, Route},
    play::Save,
    view::{
        page::{Block, Button, Gauge, Page, Row, Tile},
        shared::parts::header,
        shell::{Navigate, Navigation},
        style::{Art, Icon, Role, Words},
    },
};

pub fn describe(words: Res<Words>, navigation: Res<Navigation>, save: Res<Save>, mut page: ResMut<Page>) {
    let &Route::Ladder(rules) = navigation.current() else { return };
    let own = save.data().ranking(rules);
    let world = |rank| Row {
        picture: Some(Art::Portrait(rank)),
        title: format!("{rank}. {}", words.world(rank)),
        note: words.world_line(rank, rules),
        tag: match rank {
            _ if rank == own.rank => words.get("ladder-here"),
            _ if rank == own.best => words.get("ladder-best"),
            _ => String::new(),
        },
        badge: own.has_beaten(rank).then_some(Art::Icon(Icon::Tick, Role::Good)),
        ..default()
    };
    let standing = Tile {
        title: words.with("rank-of", [("rank", own.rank.into()), ("total", Rank::TOP.into())]),
        note: if own.is_finished {
            words.get("ladder-finished")
        } else {
            words.with("ladder-record", [("world", words.world(own.best).into())])
        },
        picture: Some(Art::Portrait(own.rank)),
        gauge: Some(Gauge::Rank(own.rank)),
        ..default()
    };
    let play = Navigate::Replace(Route::NewGame(Matchup { rules, opponent: Opponent::OwnRank }));
    page.set_if_neq(Page {
        header: header(&words, format!("{} · {}", words.rules(rules), words.get("ladder"))),
        body: vec![Block::Fact(standing), Block::List((1..=Rank::TOP).map(world).collect())],
        footer: vec![Button::new("play-rank", words.get("play"), play).primary()],
        focus: "play-rank".into(),
        ..default()
    });
}
