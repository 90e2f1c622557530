//! Games with distant friends: their cards, and the question before one is removed.

use bevy::prelude::*;

use crate::{
    model::{
        Day, Record, Route,
        save::{SaveData, Tally},
    },
    play::{Save, SaveEdit, Today},
    view::{
        page::{Block, Page, Row},
        shared::parts::{game_row, question},
        shell::{Action, Navigate, Navigation},
        style::{Words, unbroken},
    },
};

/// The player's results against that game's friend, once there are any.
pub fn score(record: &Record, data: &SaveData) -> Option<Tally> {
    data.pairs.find(record.pair()?).copied()
}

pub fn row(
    words: &Words,
    record: &Record,
    data: &SaveData,
    today: Day,
    action: fn(Route) -> Navigate,
) -> Row {
    let state = if data.unsent.contains(&record.id) {
        words.get("friend-unsent")
    } else {
        words.about("resume-turn", record, record.game.position().mover())
    };
    let length = words.with("moves-played", [("moves", record.game.moves().len().into())]);
    let date = record.last_moved_on.map(|day| words.recent_date(day, today));
    let note = Vec::from_iter([state, length].into_iter().chain(date)).join(" · ");
    let id = format!("friend-{}", record.id.number);
    let score = score(record, data)
        .map(|score| format!(" · {}", unbroken(&format!("{} – {}", score.wins, score.losses))));
    game_row(
        id,
        words.game_name(record) + &score.unwrap_or_default(),
        note,
        record,
        action(Route::Game(record.id.number)),
    )
}

pub fn describe_question(
    words: Res<Words>,
    navigation: Res<Navigation>,
    (save, today): (Res<Save>, Res<Today>),
    mut page: ResMut<Page>,
) {
    let &Route::Remove(number) = navigation.current() else { return };
    let record = save.data().friend_games().find(|record| record.id.number == number);
    let at_stake = match record {
        Some(record) => Block::List(vec![row(&words, record, save.data(), today.0, Navigate::Replace)]),
        None => Block::Notice(words.get("game-gone")),
    };
    let remove = Action::maybe(
        record.map(|record| Action::from(SaveEdit::GiveUp(record.id)).and(Navigate::Along(Vec::new()))),
    );
    page.set_if_neq(question(&words, words.get("remove-game"), [at_stake], "remove", remove));
}
