//! The rules, one page for each rule set.

use bevy::prelude::*;

use super::header;
use crate::{
    engine::Rules,
    view::{
        Page, ViewSystems,
        blocks::Block,
        locale::Words,
        navigation::{Screen, Trail},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(ViewSystems::Describe));
}

fn topics(rules: Rules) -> &'static [&'static str] {
    match rules {
        Rules::Orbit => &["spin", "lines", "final", "levels", "matches", "keys"],
        Rules::Nudge => &["slide", "spin", "lines", "final", "levels", "matches", "keys"],
        Rules::Classic => &["drop", "classic-lines", "classic-levels", "matches", "keys"],
    }
}

fn describe(words: Res<Words>, trail: Res<Trail>, mut page: ResMut<Page>) {
    let Screen::Rules(rules) = trail.screen() else { return };
    let article = |topic| Block::Article {
        title: words.get(&format!("topic-{topic}")),
        text: words.get(&format!("topic-{topic}-text")),
    };
    page.set_if_neq(Page {
        header: header(&words, format!("{} · {}", words.rules(rules), words.get("help"))),
        body: topics(rules).iter().map(article).collect(),
        ..default()
    });
}
