//! Keeps the match on the board and its saved record in step: a change to either reaches the other.

use bevy::{prelude::*, window::AppLifecycle};

use super::Match;
use crate::{
    model::Route,
    play::{Address, Ending, PlaySystems, Save, Table, Turns, placement::MoveChosen},
};

/// Something other than this app, such as another tab, may have written the save.
#[derive(Message)]
pub struct SaveChangedElsewhere;

pub fn plugin(app: &mut App) {
    app.add_message::<SaveChangedElsewhere>().add_message::<AppLifecycle>();
    app.add_systems(Update, catch_up.in_set(PlaySystems::CatchUp));
}

/// Reads the save again. If another tab has moved in this game or removed it, that tab's version wins, and a
/// move just chosen here is dropped.
fn catch_up(
    (mut changed, mut chosen): (MessageReader<SaveChangedElsewhere>, MessageReader<MoveChosen>),
    mut save: ResMut<Save>,
    game: Option<Single<(&mut Match, &mut Table, &mut Address)>>,
) {
    let is_about_to_move = chosen.read().count() > 0 && game.is_some();
    if changed.read().count() > 0 || is_about_to_move {
        save.refresh();
    }
    let Some((mut state, mut table, mut address)) = game.map(Single::into_inner) else { return };
    let id = save.data().own_id(table.record.id);
    if id != table.record.id && save.data().find(id).is_some() {
        table.record.id = id;
        state.kept.id = id;
        address.0 = Route::Game(id.number);
    }
    match save.data().find(id) {
        Some(stored) if *stored == state.kept => {}
        Some(stored) => {
            *table = Table::new(stored.clone(), 0, Turns::BySeat);
            *state = Match { moved_elsewhere: true, ..Match::of(stored) };
        }
        None if table.ending.is_some() => {}
        None if save.data().given_up.contains(&id) => table.end(Ending::GivenUp),
        None => table.end(Ending::Replaced),
    }
}

/// Saves a move, a take-back or a hint. `detect_win` saves a finished game.
pub fn keep_game(game: Single<(&mut Match, &Table)>, mut save: ResMut<Save>) {
    let (mut state, Table { record, .. }) = game.into_inner();
    if state.kept == *record {
        return;
    }
    let (seen, record) = (std::mem::replace(&mut *state, Match::of(record)).kept, record.clone());
    if record.game.position().outcome().is_none() {
        save.update(move |data| {
            data.rules = record.game.rules();
            if record.game.moves().len() < seen.game.moves().len() {
                data.take_back(&seen, record.game.moves().len());
            }
            data.keep(record.clone());
        });
    }
}

/// Saves whether a game was on screen when the app was suspended. A phone may kill a suspended app without
/// warning, and the next start should return to that game.
pub fn note_suspension(
    mut lifecycle: MessageReader<AppLifecycle>,
    table: Option<Single<&Table, With<Match>>>,
    mut save: ResMut<Save>,
) {
    let Some(&state) = lifecycle.read().last() else { return };
    let on_screen = table.filter(|table| state == AppLifecycle::Suspended && table.ending.is_none());
    let id = on_screen.map(|table| table.record.id);
    if id.is_some() != save.data().reopen {
        save.update(move |data| {
            data.reopen = id.is_some();
            id.into_iter().for_each(|id| data.make_latest(id));
        });
    }
}
