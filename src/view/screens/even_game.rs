//! The help that one of two players at this device gets.

use bevy::prelude::*;

use crate::{
    engine::{Chance, MAX_HEAD_START, sketch_of_head_start},
    model::{
        Colour, Matchup, Opponent, Route, Seat,
        save::{Help, Setting},
    },
    play::{Save, SaveEdit},
    view::{
        page::{Block, Button, Page},
        shared::parts::{header, switch},
        shell::{Navigate, Navigation},
        style::{Art, Words},
    },
};

pub fn describe(words: Res<Words>, navigation: Res<Navigation>, save: Res<Save>, mut page: ResMut<Page>) {
    let &Route::EvenGame(rules) = navigation.current() else { return };
    let help = save.data().help(rules);
    let choice = |id: String, label, chosen: Help| {
        Button::new(id, label, SaveEdit::Set(Setting::Help(rules, chosen))).chosen(chosen == help)
    };
    let helped = |helped: Option<Colour>| {
        let label = helped.map_or(words.get("helped-nobody"), |colour| words.colour(colour));
        choice(format!("helped-{}", helped.map_or("nobody", Colour::name)), label, Help { helped, ..help })
    };
    let size = |head_start| {
        let mut button =
            choice(format!("head-start-{head_start}"), format!("{head_start}"), Help { head_start, ..help });
        button.control.label = words.with("head-start-of", [("size", head_start.into())]);
        button
    };
    let shown = help.ahead().map_or(0, |_| help.head_start);
    let sketch = sketch_of_head_start(rules, shown, &mut Chance::new(1));
    // The new game takes the place of this page, and of the game that led to it.
    let matchup = Matchup { rules, opponent: Opponent::Seat(Seat::Local) };
    let play = Navigate::Along(navigation.after_game(Route::NewGame(matchup)));
    page.set_if_neq(Page {
        header: header(&words, words.get("even-game-title")),
        body: vec![
            Block::Picture(Art::Thumbnail(sketch, help.helped.unwrap_or_default())),
            Block::Label(words.get("who-gets-help")),
            Block::Tabs([None, Some(Colour::Orange), Some(Colour::Blue)].map(helped).into()),
            Block::Label(words.with("head-start-label", [("rules", rules.name().into())])),
            Block::Tabs((0..=MAX_HEAD_START).map(size).collect()),
            Block::List(vec![
                switch(&words, "warn", help.warns, Setting::Help(rules, Help { warns: !help.warns, ..help })),
                switch(
                    &words,
                    "adjust",
                    help.adjusts,
                    Setting::Help(rules, Help { adjusts: !help.adjusts, ..help }),
                ),
            ]),
        ],
        footer: vec![Button::new("play-two", words.get("play"), play).primary()],
        focus: "play-two".into(),
        ..default()
    });
}
