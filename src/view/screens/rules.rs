//! Pages to read: the rules of each rule set, and what the lessons leave out.

use bevy::prelude::*;

use crate::{
    engine::Rules,
    model::Route,
    view::{
        page::{Block, Button, Page},
        shared::parts::header,
        shell::{Navigate, Navigation},
        style::Words,
    },
};

fn topics(rules: Rules) -> &'static [&'static str] {
    match rules {
        Rules::Orbit => &["spin", "lines", "ahead", "final", "ranks", "levels", "matches", "keys"],
        Rules::Nudge => &["slide", "spin", "lines", "ahead", "final", "ranks", "levels", "matches", "keys"],
        Rules::Classic => &["drop", "classic-lines", "ranks", "classic-levels", "matches", "keys"],
    }
}

pub fn describe(words: Res<Words>, navigation: Res<Navigation>, mut page: ResMut<Page>) {
    let (title, topics, footer) = match *navigation.current() {
        Route::Rules(rules) => {
            (format!("{} · {}", words.rules(rules), words.get("help")), topics(rules), None)
        }
        Route::GoodToKnow => {
            let play = Button::new("done", words.get("go-play"), Navigate::To(Route::Home)).primary();
            (words.get("good-to-know"), &["ranks", "levels", "matches", "keys"][..], Some(play))
        }
        _ => return,
    };
    let article = |topic| Block::Article {
        title: words.get(&format!("topic-{topic}")),
        text: words.get(&format!("topic-{topic}-text")),
    };
    page.set_if_neq(Page {
        header: header(&words, title),
        body: topics.iter().map(article).collect(),
        footer: footer.into_iter().collect(),
        focus: "done".into(),
        ..default()
    });
}
