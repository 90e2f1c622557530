//! Games with distant friends: sending a move, their cards, and the question before one is removed.

use bevy::prelude::*;

use super::{card, question};
use crate::{
    model::{FriendLink, GameId, Record, Route, save::SaveData},
    play::Save,
    view::{
        page::{Block, Page},
        shell::{Action, Navigation, Reply, Request, ViewSystems},
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (act.in_set(ViewSystems::Act), describe_question.in_set(ViewSystems::Describe)));
}

/// What the game waits for, in a few words.
pub fn state(words: &Words, record: &Record, data: &SaveData) -> String {
    match data.unsent.contains(&record.id) {
        true => words.get("friend-unsent"),
        false => words.about("resume-turn", record, record.game.position().mover()),
    }
}

/// Nothing names a friend, so the picture has to tell the games apart.
pub fn game_card(words: &Words, record: &Record, data: &SaveData, action: fn(Route) -> Action) -> Block {
    let length = words.with("moves-played", [("moves", record.game.moves().len().into())]);
    let (id, note) =
        (format!("friend-{}", record.id.number), format!("{} · {length}", state(words, record, data)));
    card(id, words.game_name(record), note, record, action(Route::Game(record.id.number)))
}

/// The words before the link. They do not give a result away.
fn message(words: &Words, record: &Record) -> String {
    let stage = match (record.game.position().outcome(), record.game.moves().len()) {
        (Some(_), _) => "last",
        (_, 0..=1) if FriendLink::of(record).is_rematch() => "rematch",
        (_, 0..=1) => "first",
        _ => "next",
    };
    words.with("friend-message", [("title", words.get("title").into()), ("stage", stage.into())])
}

/// `sending` is the game whose link the platform has, until the next action.
fn act(
    (mut actions, mut replies): (MessageReader<Action>, MessageReader<Reply>),
    (words, mut save): (Res<Words>, ResMut<Save>),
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
                let (message, link) = (message(&words, record), FriendLink::of(record).to_string());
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
    save: Res<Save>,
    mut page: ResMut<Page>,
) {
    let &Route::Remove(number) = navigation.current() else { return };
    let record = save.data().friend_games().find(|record| record.id.number == number);
    let at_stake = match record {
        Some(record) => game_card(&words, record, save.data(), Action::Replace),
        None => Block::Notice(words.get("game-gone")),
    };
    let remove = record.map(|record| Action::Remove(record.id));
    page.set_if_neq(question(&words, words.get("remove-game"), [at_stake], "remove", remove));
}
