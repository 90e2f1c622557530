//! Games with distant friends: their cards, the list of all pairs, and the question before one is removed.

use bevy::prelude::*;

use crate::{
    model::{
        Day, Pair, Record, Route,
        save::{SaveData, Tally},
    },
    play::{Save, SaveEdit, Today},
    view::{
        page::{Block, Page, Row},
        shared::parts::{self, game_row, header, question},
        shell::{Action, Navigate, Navigation},
        style::{Art, Words, unbroken},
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
    let score = score(record, data).map(|Tally { wins, draws, losses }| {
        let draws = if draws > 0 { format!(", {draws} {}", words.draws(draws)) } else { String::new() };
        format!(" · {}", unbroken(&format!("{wins} – {losses}{draws}")))
    });
    game_row(
        id,
        words.game_name(record) + &score.unwrap_or_default(),
        note,
        record,
        action(Route::Game(record.id.number)),
    )
}

/// A pair, which leads to their latest game. Its result has the rematch and the last link.
fn pair_row(words: &Words, pair: Pair, data: &SaveData, today: Day) -> Row {
    let state = match data.latest_of(pair) {
        Some(record) if record.game.position().outcome().is_none() => words.saved_game(record),
        Some(record) => {
            let date = record.last_moved_on.map(|day| words.recent_date(day, today));
            let parts = [words.rules(record.game.rules()), words.standing(record)];
            Vec::from_iter(parts.into_iter().chain(date)).join(" · ")
        }
        None => words.get("rematch"),
    };
    let note = format!("{}\n{state}", words.tally(data.pairs.get(pair)));
    let open = Navigate::To(Route::Reunion(pair));
    Row { picture: Some(Art::Emblem(pair)), ..parts::row(format!("pair-{pair}"), pair.name(), note, open) }
}

pub fn describe(words: Res<Words>, (save, today): (Res<Save>, Res<Today>), mut page: ResMut<Page>) {
    let row = |pair| pair_row(&words, pair, save.data(), today.0);
    let rows = Vec::from_iter(save.data().known_pairs().into_iter().map(row));
    let list = if rows.is_empty() {
        Block::Article { title: words.get("no-games"), text: words.get("no-friends-text") }
    } else {
        Block::List(rows)
    };
    page.set_if_neq(Page { header: header(&words, words.get("friends")), body: vec![list], ..default() });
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
