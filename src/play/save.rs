//! Keeps the one saved value in step with the game, before anything moves on screen.

use bevy::{
    prelude::*,
    window::{AppLifecycle, WindowCloseRequested, WindowFocused},
};

use super::{Arrival, Mode, PlaySystems, Session, placement::MoveChosen};
use crate::model::{
    Record,
    save::{SaveData, SaveError, Store},
};

/// Something other than this app may have written the save: another tab, say.
#[derive(Message)]
pub struct SaveChangedElsewhere;

pub fn plugin(app: &mut App) {
    app.add_message::<SaveChangedElsewhere>().add_message::<AppLifecycle>();
    app.add_message::<WindowCloseRequested>().add_message::<WindowFocused>();
    app.add_systems(Update, catch_up.after(PlaySystems::Choose).before(PlaySystems::Place));
    app.add_systems(Update, (keep_game, keep_place, retry, write).chain().in_set(PlaySystems::Save));
}

type Change = Box<dyn Fn(&mut SaveData) + Send + Sync>;

/// The stems of the names under which a save is kept, when a restore or its undoing replaces it.
const REPLACED: &str = "replaced";
const UNDONE: &str = "undone";

/// The save as the game sees it. It always works; [`Self::error`] says when it will not last.
#[derive(Resource, Default)]
pub struct Save {
    data: SaveData,
    /// `None` once the stored value must be left alone.
    store: Option<Box<dyn Store>>,
    /// Changes that are not written yet, to be made again on whatever is stored by then.
    unwritten: Vec<Change>,
    /// Whether there has been a change since the last try to write.
    dirty: bool,
    error: Option<SaveError>,
}

impl Save {
    pub fn open(store: Result<impl Store + 'static, SaveError>) -> Self {
        let mut save = match store {
            Ok(store) => {
                Self { error: store.check_writable().err(), store: Some(Box::new(store)), ..default() }
            }
            Err(error) => Self { error: Some(error), ..default() },
        };
        save.refresh();
        save
    }

    pub fn data(&self) -> &SaveData {
        &self.data
    }

    /// What the player should be told.
    pub fn error(&self) -> Option<&SaveError> {
        self.error.as_ref()
    }

    /// Makes a change now. It is written with the rest of this frame's.
    pub fn update(&mut self, change: impl Fn(&mut SaveData) + Send + Sync + 'static) {
        change(&mut self.data);
        self.unwritten.push(Box::new(change));
        self.dirty = true;
    }

    /// Takes back what a run that could not save had in memory. Of a store that can be read, only
    /// the games are taken, since other tabs may have added results.
    #[allow(dead_code, reason = "only the browser reloads itself")]
    pub fn recover(&mut self, carried: SaveData) {
        if self.store.is_none() {
            self.data = carried;
            return;
        }
        self.update(move |data| {
            carried.given_up.iter().rev().for_each(|&id| data.give_up(id));
            for record in carried.history.iter().rev().chain(carried.unfinished.iter().rev()).cloned() {
                // An older finished game that the store lacks has dropped out of its history.
                let is_news = record.id.number > data.started || data.find(record.id).is_some();
                data.started = data.started.max(record.id.number);
                match record.game.position().outcome() {
                    Some(outcome) if is_news => data.finish(record, outcome),
                    Some(_) => {}
                    None => data.keep(record),
                }
            }
        });
    }

    /// Whether the data is the player's own, and no stand-in for a save that is left alone.
    pub fn is_readable(&self) -> bool {
        self.store.is_some() || matches!(self.error, Some(SaveError::Unreachable(_)))
    }

    /// Replaces the save now, and keeps the old one. After an error nothing has changed.
    pub fn restore(&mut self, backup: SaveData) -> Result<(), SaveError> {
        self.exchange(backup, REPLACED)
    }

    /// The save that the last restore replaced, if that has not been undone.
    pub fn replaced(&mut self) -> Option<SaveData> {
        let store = self.store.as_mut()?;
        let name = format!("{REPLACED}-{}", store.count_beside(REPLACED));
        SaveData::from_json(&store.read_beside(&name)?).ok()
    }

    /// Goes back to [`Self::replaced`], after which that is the one before.
    pub fn undo_restore(&mut self, replaced: SaveData) -> Result<(), SaveError> {
        self.exchange(replaced, UNDONE)?;
        if let Some(store) = &mut self.store {
            let name = format!("{REPLACED}-{}", store.count_beside(REPLACED));
            // If it stays, it is only offered again.
            _ = store.write_beside(&name, None);
        }
        Ok(())
    }

    fn exchange(&mut self, new: SaveData, stem: &str) -> Result<(), SaveError> {
        self.refresh();
        let new = SaveData { reopen: false, ..new };
        let Some(store) = &mut self.store else { return Err(self.error.clone().unwrap_or(SaveError::InUse)) };
        store.exchange(&self.data, &new, stem)?;
        (self.data, self.unwritten, self.error) = (new, Vec::new(), None);
        Ok(())
    }

    /// Reads the store again.
    pub(super) fn refresh(&mut self) {
        let Some(store) = &mut self.store else { return };
        let stored = store.load().or_else(|error| match error {
            SaveError::Damaged(_) => {
                self.error = Some(SaveError::SetAside(store.set_aside().map_err(|_| error)?));
                Ok(None)
            }
            _ => Err(error),
        });
        match stored {
            Ok(Some(data)) => {
                self.data = data;
                self.unwritten.iter().for_each(|change| change(&mut self.data));
            }
            Ok(None) => {}
            Err(error) => (self.store, self.error) = (None, Some(error)),
        }
    }
}

/// If another tab has played on in this very game, or given it up, that stands and a move chosen here lapses.
fn catch_up(
    mut changed: MessageReader<SaveChangedElsewhere>,
    mut chosen: MessageReader<MoveChosen>,
    mut save: ResMut<Save>,
    session: Option<ResMut<Session>>,
) {
    if changed.read().count() + chosen.read().count() == 0 {
        return;
    }
    save.refresh();
    let Some(mut session) = session.filter(|session| session.mode == Mode::Match) else { return };
    session.held |= save.data().given_up.contains(&session.record.id) && session.ending.is_none();
    if let Some(stored) = save.data().find(session.record.id).filter(|&stored| *stored != session.record) {
        session.jump_to(stored.clone());
        session.moved_elsewhere = true;
    }
}

/// Keeps an unfinished match as the latest game, whenever it is opened or changed here.
fn keep_game(session: If<Res<Session>>, mut save: ResMut<Save>, mut before: Local<Option<Record>>) {
    let record = session.record.clone();
    let is_news = before.replace(record.clone()).as_ref() != Some(&record) || session.is_added();
    let is_stale = matches!(session.arrival, Some(Arrival::Stale(_)));
    if is_news
        && !is_stale
        && session.is_unfinished_match()
        && save.data().unfinished.first() != Some(&record)
    {
        save.update(move |data| {
            data.rules = record.game.rules();
            data.keep(record.clone());
        });
    }
}

/// A phone may end a suspended app without a word, and the next start should be where this left off.
fn keep_place(
    mut lifecycle: MessageReader<AppLifecycle>,
    session: Option<Res<Session>>,
    mut save: ResMut<Save>,
) {
    let Some(&state) = lifecycle.read().last() else { return };
    let on_screen =
        session.filter(|session| state == AppLifecycle::Suspended && session.is_unfinished_match());
    let record = on_screen.map(|session| session.record.clone());
    if record.is_some() != save.data().reopen {
        save.update(move |data| {
            data.reopen = record.is_some();
            record.iter().for_each(|record| data.keep(record.clone()));
        });
    }
}

/// The player may have made room, and may not move again before leaving.
fn retry(
    (mut closing, mut focused): (MessageReader<WindowCloseRequested>, MessageReader<WindowFocused>),
    mut save: ResMut<Save>,
) {
    if closing.read().count() + focused.read().count() > 0 && !save.unwritten.is_empty() {
        save.dirty = true;
    }
}

/// A move, its result and the stats go in one write, so a kill keeps all of them or none.
fn write(mut save: ResMut<Save>) {
    if !save.dirty {
        return;
    }
    save.refresh();
    let Save { data, store, unwritten, dirty, error } = &mut *save;
    *dirty = false;
    match store.as_mut().map(|store| store.save(data)) {
        Some(Err(failure)) => *error = Some(failure),
        _ => {
            unwritten.clear();
            error.take_if(|error| matches!(error, SaveError::CannotWrite(_)));
        }
    }
}
