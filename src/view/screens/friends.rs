//! Games with distant friends: sending a move, their cards, and the question before one is removed.

use bevy::prelude::*;

use super::{card, question};
use crate::{
    model::{Day, FriendLink, GameId, Record, Route, save::SaveData},
    play::{Save, Today},
    view::{
        page::{Block, Page, sentences},
        shell::{Action, Host, Navigation, Reply, Request, ViewSystems},
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (act.in_set(ViewSystems::Act), describe_question.in_set(ViewSystems::Describe)));
}

/// Nothing names a friend, so the picture and the date have to tell the games apart.
pub fn game_card(
    words: &Words,
    record: &Record,
    data: &SaveData,
    today: Day,
    action: fn(Route) -> Action,
) -> Block {
    let state = match data.unsent.contains(&record.id) {
        true => words.get("friend-unsent"),
        false => words.about("resume-turn", record, record.game.position().mover()),
    };
    let length = words.with("moves-played", [("moves", record.game.moves().len().into())]);
    let date = record.last_moved_on.map(|day| words.recent_date(day, today));
    let note = Vec::from_iter([state, length].into_iter().chain(date)).join(" · ");
    let id = format!("friend-{}", record.id.number);
    card(id, words.game_name(record), note, record, action(Route::Game(record.id.number)))
}

/// The words before the link. They do not give a result away.
fn message(words: &Words, record: &Record, host: &Host) -> String {
    let stage = match (record.game.position().outcome(), record.game.moves().len()) {
        (Some(_), _) => "last",
        (_, 0..=1) if FriendLink::of(record).is_rematch() => "rematch",
        (_, 0..=1) => "first",
        _ => "next",
    };
    let news = words.with("friend-message", [("title", words.get("title").into()), ("stage", stage.into())]);
    if host.has_site { news } else { sentences(&news, &words.get("friend-paste-it")) }
}

/// `sending` is the game whose link the platform has, until the next action.
fn act(
    (mut actions, mut replies): (MessageReader<Action>, MessageReader<Reply>),
    (words, host, mut save): (Res<Words>, Res<Host>, ResMut<Save>),
    mut sending: Local<Option<GameId>>,
    mut requests: MessageWriter<Request>,
) {
    let has_left = replies.read().filter(|reply| matches!(reply, Reply::Sent | Reply::Copied(_))).count() > 0;
    if let Some(id) = sending.take_if(|_| has_left) {
        save.update(move |data| data.note_sent(id));
    }
    for action in actions.read() {
        *sending = None;
        match *action {
            Action::SendMove(id) if let Some(record) = save.data().find(id) => {
                let (message, link) = (message(&words, record, &host), FriendLink::of(record).to_string());
                requests.write(Request::Send { message, link });
                *sending = Some(id);
            }
            Action::Remove(id) => save.update(move |data| data.give_up(id)),
            _ => {}
        }
    }
}

fn describe_question(
    words: Res<Words>,
    navigation: Res<Navigation>,
    (save, today): (Res<Save>, Res<Today>),
    mut page: ResMut<Page>,
) {
    let &Route::Remove(number) = navigation.current() else { return };
    let record = save.data().friend_games().find(|record| record.id.number == number);
    let at_stake = match record {
        Some(record) => game_card(&words, record, save.data(), today.0, Action::Replace),
        None => Block::Notice(words.get("game-gone")),
    };
    let remove = record.map(|record| Action::Remove(record.id));
    page.set_if_neq(question(&words, words.get("remove-game"), [at_stake], "remove", remove));
}
