//! Pages to read: the rules of each rule set, and what the lessons leave out.

use bevy::prelude::*;

use crate::{
    engine::Rules,
    model::Route,
    view::{
        input::InputState,
        page::{Block, Button, Page},
        shared::parts::header,
        shell::{Host, Navigate, Navigation},
        style::Words,
    },
};

fn topics(rules: Rules) -> &'static [&'static str] {
    match rules {
        Rules::Orbit => &["spin", "lines", "ahead", "final", "board-game", "worlds", "levels", "matches"],
        Rules::Nudge => {
            &["slide", "spin", "lines", "ahead", "final", "board-game", "worlds", "levels", "matches"]
        }
        Rules::Classic => &["drop", "classic-lines", "worlds", "classic-levels", "matches"],
    }
}

pub fn describe(
    words: Res<Words>,
    navigation: Res<Navigation>,
    (host, input_state): (Res<Host>, Res<InputState>),
    mut page: ResMut<Page>,
) {
    let (title, topics, footer) = match *navigation.current() {
        Route::Rules(rules) => {
            (format!("{} · {}", words.rules(rules), words.get("help")), topics(rules), None)
        }
        Route::GoodToKnow => {
            let play = Button::new("done", words.get("go-play"), Navigate::To(Route::Home)).primary();
            (words.get("good-to-know"), &["worlds", "levels", "matches"][..], Some(play))
        }
        _ => return,
    };
    let article = |topic| Block::Article {
        title: words.get(&format!("topic-{topic}")),
        text: words.get(&format!("topic-{topic}-text")),
    };
    let keys = (!host.is_touch_only || input_state.by_keys).then_some(&"keys");
    page.set_if_neq(Page {
        header: header(&words, title),
        body: topics.iter().chain(keys).map(article).collect(),
        footer: footer.into_iter().collect(),
        focus: "done".into(),
        ..default()
    });
}
