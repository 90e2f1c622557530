//! Keeps a match and its record in the save in step, both ways.

use bevy::{prelude::*, window::AppLifecycle};

use super::Match;
use crate::play::{Ending, PlaySystems, Save, Table, Turns, placement::MoveChosen};

/// Word that something other than this app may have written the save: another tab, say.
#[derive(Message)]
pub struct SaveChangedElsewhere;

pub fn plugin(app: &mut App) {
    app.add_message::<SaveChangedElsewhere>().add_message::<AppLifecycle>();
    app.add_systems(Update, catch_up.in_set(PlaySystems::CatchUp));
}

/// If another tab has played on in this very game, or given it up, that stands and a move chosen here lapses.
fn catch_up(
    (mut changed, mut chosen): (MessageReader<SaveChangedElsewhere>, MessageReader<MoveChosen>),
    mut save: ResMut<Save>,
    game: Option<Single<(&mut Match, &mut Table)>>,
) {
    let is_due = changed.read().count() + chosen.read().filter(|_| game.is_some()).count() > 0;
    if is_due {
        save.refresh();
    }
    let Some((mut state, mut table)) = game.map(Single::into_inner) else { return };
    let id = table.record.id;
    if let Some(stored) = save.data().find(id).filter(|&stored| is_due && *stored != table.record) {
        *table = Table::new(stored.clone(), 0, Turns::BySeat);
        *state = Match { moved_elsewhere: true, kept: Some(stored.clone()), ..default() };
    }
    table.end(save.data().given_up.contains(&id).then_some(Ending::GivenUp));
}

/// Keeps an unfinished match as the latest game, whenever it is opened or changed here.
pub fn keep_game(game: Single<(&mut Match, &Table)>, mut save: ResMut<Save>) {
    let (mut state, Table { record, .. }) = game.into_inner();
    if state.kept.as_ref() == Some(record) {
        return;
    }
    *state = Match { kept: Some(record.clone()), ..default() };
    if record.game.position().outcome().is_none() && save.data().unfinished.first() != Some(record) {
        let record = record.clone();
        save.update(move |data| {
            data.rules = record.game.rules();
            data.keep(record.clone());
        });
    }
}

/// A phone may end a suspended app without a word, and the next start should be where this left off.
pub fn note_suspension(
    mut lifecycle: MessageReader<AppLifecycle>,
    table: Option<Single<&Table, With<Match>>>,
    mut save: ResMut<Save>,
) {
    let Some(&state) = lifecycle.read().last() else { return };
    let on_screen = table.filter(|table| state == AppLifecycle::Suspended && table.ending.is_none());
    let record = on_screen.map(|table| table.record.clone());
    if record.is_some() != save.data().reopen {
        save.update(move |data| {
            data.reopen = record.is_some();
            record.iter().for_each(|record| data.keep(record.clone()));
        });
    }
}
