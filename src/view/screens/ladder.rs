//! The twelve worlds with Deep space beyond them, and the page that celebrates beating the last.

use bevy::prelude::*;

use crate::{
    engine::{Rank, Rules, Stage},
    model::{Matchup, Opponent, Route, Seat, save::SaveData},
    play::{Save, SaveEdit},
    view::{
        input::Control,
        page::{Block, Button, Gauge, Page, Row, RowEnd, Tile, sentences},
        shared::parts::header,
        shell::{Action, Navigate, Navigation},
        style::{Art, Icon, Role, Words},
    },
};

pub fn describe(words: Res<Words>, navigation: Res<Navigation>, save: Res<Save>, mut page: ResMut<Page>) {
    let &Route::Ladder(rules) = navigation.current() else { return };
    let (data, own) = (save.data(), save.data().ranking(rules));
    let standing = Tile {
        title: words.with("rank-of", [("rank", own.rank.into()), ("total", Rank::TOP.into())]),
        note: if own.is_finished { words.get("ladder-finished") } else { words.get("ladder-how") },
        picture: Some(Art::Portrait(own.rank)),
        gauge: Some(Gauge::Rank(own.rank)),
        ..default()
    };
    let world = |rank| world_row(&words, data, rules, rank);
    let play = Navigate::Replace(Route::NewGame(data.matchup_of_play(rules)));
    let mut body = vec![
        Block::Fact(standing),
        Block::List((1..Stage::FIRST_RANK).map(world).collect()),
        Block::Label(words.get("ladder-dealt")),
        Block::List((Stage::FIRST_RANK..=Rank::TOP).map(world).collect()),
    ];
    // Deep space lies beyond the worlds, until it is what the player has come for.
    let (place, label) = if own.is_finished {
        (1, words.get("deep-space"))
    } else {
        (body.len(), words.with("play-against", [("name", words.world(own.rank).into())]))
    };
    body.insert(place, Block::List(vec![deep_space_row(&words, data, rules)]));
    page.set_if_neq(Page {
        header: header(&words, format!("{} · {}", words.rules(rules), words.get("ladder"))),
        body,
        footer: vec![Button::new("play-rank", label, play).primary()],
        focus: "play-rank".into(),
        ..default()
    });
}

fn world_row(words: &Words, data: &SaveData, rules: Rules, rank: u8) -> Row {
    let own = data.ranking(rules);
    let tag = match rank {
        _ if rank == own.rank => words.get("ladder-here"),
        _ if rank == own.best => words.get("ladder-best"),
        _ => String::new(),
    };
    let row = Row {
        picture: Some(Art::Portrait(rank)),
        title: format!("{rank}. {}", words.world(rank)),
        note: words.world_line(rank, rules),
        tag,
        badge: own.has_beaten(rank).then_some(Art::Icon(Icon::Tick, Role::Good)),
        ..default()
    };
    let beaten = if own.has_beaten(rank) { words.get("ladder-beaten") } else { String::new() };
    let opponent = Opponent::Seat(Seat::world(rank));
    playing(row, format!("against-{opponent}"), &beaten, Matchup { rules, opponent })
}

fn deep_space_row(words: &Words, data: &SaveData, rules: Rules) -> Row {
    let run = data.runs.get(rules);
    let best =
        if run.best > 0 { words.with("deep-best", [("best", run.best.into())]) } else { String::new() };
    let row = Row {
        picture: Some(Art::Icon(Icon::Star, Role::AccentText)),
        title: words.get("deep-space"),
        note: sentences(&words.get("deep-about"), &best),
        tag: if run.won > 0 {
            words.with("deep-board", [("depth", run.depth().into())])
        } else {
            String::new()
        },
        ..default()
    };
    playing(row, "deep-space".into(), "", Matchup { rules, opponent: Opponent::DeepSpace })
}

/// The row as a control that starts a game. A screen reader hears its words, and then `more`.
fn playing(row: Row, id: String, more: &str, matchup: Matchup) -> Row {
    let label =
        [&row.title, &row.tag, &row.note, more].iter().fold(String::new(), |all, it| sentences(&all, it));
    let control = Control::new(id, label, Navigate::To(Route::NewGame(matchup)));
    Row { control: Some(control), end: RowEnd::Arrow(String::new()), ..row }
}

pub fn describe_finished(
    words: Res<Words>,
    navigation: Res<Navigation>,
    save: Res<Save>,
    mut page: ResMut<Page>,
) {
    let &Route::Finished(rules) = navigation.current() else { return };
    let start = |rules, opponent| Navigate::Replace(Route::NewGame(Matchup { rules, opponent }));
    let later = Rules::ALL.iter().cycle().skip_while(|&&other| other != rules).take(Rules::ALL.len());
    let next = later.copied().find(|&other| !save.data().ranking(other).is_finished).map(|next| {
        let label = words.with("next-level", [("level", words.rules(next).into())]);
        Button::new(
            "next-rules",
            label,
            Action::from(SaveEdit::ChooseRules(next)).and(start(next, Opponent::OwnRank)),
        )
    });
    let deep_space = Button::named(&words, "deep-space", start(rules, Opponent::DeepSpace)).primary();
    page.set_if_neq(Page {
        header: header(&words, format!("{} · {}", words.rules(rules), words.get("ladder"))),
        body: vec![
            Block::Spring(2.0),
            Block::Picture(Art::World(Rank::TOP)),
            Block::Parade((1..=Rank::TOP).map(Art::Portrait).collect()),
            Block::Victory { headline: words.get("finished"), detail: words.get("finished-detail") },
            Block::Spring(3.0),
        ],
        footer: next.into_iter().chain([deep_space]).collect(),
        focus: "deep-space".into(),
        ..default()
    });
}
