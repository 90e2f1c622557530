//! The choice of an opponent and a side for practice.

use bevy::prelude::*;

use crate::{
    engine::{Level, Rank},
    model::{Colour, Record, Route, Seat, Strength},
    view::{
        page::{Block, Button, Page, Row},
        shared::parts::{header, row},
        shell::{Navigate, Navigation},
        style::{Art, Icon, Role, Words},
    },
};

pub fn describe(words: Res<Words>, navigation: Res<Navigation>, mut page: ResMut<Page>) {
    let Route::Opponent(record, given) = navigation.current() else { return };
    // The new game takes the place of this page, and of the one that it was opened from.
    let is_from_practice = matches!(navigation[..], [.., Route::Practice(..), _]);
    // A game that is over is played again, from where it began.
    let is_over = record.game.position().outcome().is_some();
    let game = if is_over { record.game.truncated(*given) } else { record.game.clone() };
    let play = |opponent| {
        let practice = Route::Practice(Record { opponent, game: game.clone(), ..*record }, *given);
        Navigate::Along(navigation.replacing(1 + usize::from(is_from_practice), practice))
    };
    let side = |colour: Colour| {
        let player = record.starter.side_of(colour);
        let choose = Navigate::Replace(Route::Opponent(Record { player, ..record.clone() }, *given));
        let name = words.colour(colour);
        Button::new(format!("side-{}", colour.name()), name, choose).chosen(player == record.player)
    };
    let current = match record.opponent {
        Seat::Bot(Strength::Level(Level::Perfect)) | Seat::Local | Seat::Distant => {
            Seat::Bot(Strength::Rank(Rank::TOP))
        }
        bot => bot,
    };
    let world = |rank| {
        let (seat, title) = (Seat::Bot(Strength::Rank(rank)), format!("{rank}. {}", words.world(rank)));
        Row {
            picture: Some(Art::Portrait(rank)),
            badge: (seat == current).then_some(Art::Icon(Icon::Tick, Role::AccentText)),
            ..row(format!("against-{seat}"), title, words.world_line(rank, record.game.rules()), play(seat))
        }
    };
    let label = words.with("play-against", [("name", words.opponent(current).into())]);
    page.set_if_neq(Page {
        header: header(&words, words.get("practice")),
        body: vec![
            Block::Label(words.get("your-side")),
            Block::Tabs(Colour::BOTH.map(side).into()),
            Block::Label(words.get("choose-opponent")),
            Block::List((1..=Rank::TOP).map(world).collect()),
        ],
        footer: vec![Button::new("play-bot", label, play(current)).primary()],
        focus: "play-bot".into(),
        ..default()
    });
}
