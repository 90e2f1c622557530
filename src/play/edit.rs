//! Changes to the save that need no board.

use std::sync::Arc;

use bevy::prelude::*;

use super::{NotOpened, PlaySystems, Save, Today};
use crate::{
    engine::Rules,
    model::{
        FriendLink, GameId, Route,
        save::{SaveData, SaveError, Setting},
    },
};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum SaveEdit {
    Set(Setting),
    ChooseRules(Rules),
    ResetStats,
    ResetScore(Rules),
    GiveUp(GameId),
    /// The player has sent their last move in this game to the friend.
    NoteSent(GameId),
    /// Whether the last move in this game can still be changed, because its link has not left the app.
    SetChangeable(GameId, bool),
    ChangeMove(GameId),
    /// The player has seen this game's result.
    NoteSeen(GameId),
    /// The app has reopened the game that was on screen when it was suspended.
    NoteReopened,
    /// The player has been told what looking ahead is for.
    NoteLookAheadMet,
}

/// A request to save the study `after`, which the player reached from the screen `before`.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct ChangeStudy {
    pub before: Route,
    pub after: Route,
}

/// A request to save the games in friends' links, beside the one that opens.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct TakeLinks(pub Vec<FriendLink>);

/// A request to replace the whole save.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Restore {
    pub data: Arc<SaveData>,
    /// Whether this undoes an earlier restore, by bringing back the save that it replaced.
    pub is_undo: bool,
}

/// The answer to a [`Restore`].
#[derive(Message)]
pub struct Restored(pub Restore, pub Result<(), SaveError>);

pub fn plugin(app: &mut App) {
    app.add_message::<SaveEdit>()
        .add_message::<ChangeStudy>()
        .add_message::<TakeLinks>()
        .add_message::<Restore>()
        .add_message::<Restored>();
    app.add_systems(Update, (edit, change_study, take_links, restore).chain().in_set(PlaySystems::Edit));
}

fn edit(mut edits: MessageReader<SaveEdit>, mut save: ResMut<Save>) {
    for &edit in edits.read() {
        // Copy the game as the player saw it, before the refresh brings in another tab's moves.
        let seen = match edit {
            SaveEdit::GiveUp(id) | SaveEdit::ChangeMove(id) => save.data().find(id).cloned(),
            _ => None,
        };
        save.refresh();
        save.update(move |data| match edit {
            SaveEdit::Set(setting) => data.set(setting),
            SaveEdit::ChooseRules(rules) => data.rules = rules,
            SaveEdit::ResetStats => data.stats = default(),
            SaveEdit::ResetScore(rules) => data.scores.reset(rules),
            SaveEdit::GiveUp(_) => seen.iter().for_each(|record| data.give_up(record)),
            SaveEdit::NoteSent(id) => data.note_sent(id),
            SaveEdit::SetChangeable(id, is_changeable) => data.set_changeable(id, is_changeable),
            SaveEdit::ChangeMove(_) => seen.iter().for_each(|record| data.change_move(record)),
            SaveEdit::NoteSeen(id) => data.note_seen(id),
            SaveEdit::NoteLookAheadMet => data.progress.has_met_look_ahead = true,
            SaveEdit::NoteReopened => data.reopen = false,
        });
    }
}

fn change_study(mut changes: MessageReader<ChangeStudy>, mut save: ResMut<Save>) {
    for change in changes.read() {
        let ChangeStudy { before, after } = change.clone();
        save.update(move |data| data.change_study(&before, &after));
    }
}

fn take_links(
    mut requests: MessageReader<TakeLinks>,
    (mut save, today): (ResMut<Save>, Res<Today>),
    mut notices: MessageWriter<NotOpened>,
) {
    for TakeLinks(links) in requests.read().filter(|request| !request.0.is_empty()) {
        let (mut notice, today) = (NotOpened::OtherLinks(links.len()), today.0);
        save.refresh();
        for link in links {
            if let Err(no_room) = save.take_link(link, today) {
                notice = NotOpened::NoRoom(no_room);
            }
        }
        notices.write(notice);
    }
}

fn restore(
    mut requests: MessageReader<Restore>,
    (mut save, today): (ResMut<Save>, Res<Today>),
    mut answers: MessageWriter<Restored>,
) {
    for request in requests.read() {
        answers.write(Restored(request.clone(), save.restore(&request.data, today.0)));
    }
}
