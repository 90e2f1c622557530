//! The one saved value, written before anything moves on screen. See `docs/save.md`.

mod data;
mod format;
mod import;
mod personal;
mod store;

use bevy::{prelude::*, window::AppLifecycle};

use super::{
    MoveChosen, PlaySystems, Purpose, Session,
    placement::{GameEnded, MovePlaced},
};
pub use data::{SaveData, Tally};
#[allow(unused_imports, reason = "only the desktop imports")]
pub use import::MAX_IMPORT_BYTES;
pub use personal::{Motion, Progress, Settings};
pub use store::{Store, Trouble};

/// Something other than this app may have written the save: another tab, say.
#[derive(Message)]
pub struct SaveChangedElsewhere;

pub fn plugin(app: &mut App) {
    app.add_message::<SaveChangedElsewhere>().add_message::<AppLifecycle>();
    app.add_systems(
        Update,
        (
            catch_up.after(PlaySystems::Choose).before(PlaySystems::Place),
            (save_move, keep_place).chain().in_set(PlaySystems::Save),
        ),
    );
}

type Change = Box<dyn Fn(&mut SaveData) + Send + Sync>;

/// The save as the game sees it. It always works; [`Self::trouble`] says when it will not last.
#[derive(Resource)]
pub struct Save {
    data: SaveData,
    /// `None` once the stored value must be left alone.
    store: Option<Box<dyn Store>>,
    /// Changes that could not be written yet, to be made again on whatever is stored by then.
    unwritten: Vec<Change>,
    trouble: Option<Trouble>,
}

impl Save {
    pub fn open(store: Result<Box<dyn Store>, Trouble>) -> Self {
        let trouble =
            store.as_ref().map_or_else(|trouble| Some(trouble.clone()), |store| store.check_writable().err());
        let mut save = Self { data: SaveData::default(), store: store.ok(), unwritten: Vec::new(), trouble };
        save.refresh();
        save
    }

    pub fn data(&self) -> &SaveData {
        &self.data
    }

    /// What the player should be told.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Makes a change to the latest stored value, and writes it in one piece.
    pub fn update(&mut self, change: impl Fn(&mut SaveData) + Send + Sync + 'static) {
        self.refresh();
        change(&mut self.data);
        let Some(store) = &mut self.store else { return };
        match store.write(&self.data.to_stored()) {
            Ok(()) => {
                self.unwritten.clear();
                self.trouble.take_if(|trouble| matches!(trouble, Trouble::CannotWrite(_)));
            }
            Err(trouble) => {
                self.unwritten.push(Box::new(change));
                self.trouble = Some(trouble);
            }
        }
    }

    /// Takes back what a run that could not save had in memory. Of a store that can be read, only
    /// the game is replaced, since other tabs may have added results.
    #[allow(dead_code, reason = "only the browser reloads itself")]
    pub fn recover(&mut self, carried: SaveData) {
        match (&self.store, carried.game.clone()) {
            (None, _) => self.data = carried,
            (Some(_), Some(record)) => self.update(move |data| data.keep(record.clone())),
            (Some(_), None) => {}
        }
    }

    /// Reads the store again.
    pub fn refresh(&mut self) {
        let Some(store) = &mut self.store else { return };
        let stored = store.load().or_else(|trouble| match trouble {
            Trouble::Damaged(_) => {
                self.trouble = Some(Trouble::SetAside(store.set_aside().map_err(|_| trouble)?));
                Ok(None)
            }
            _ => Err(trouble),
        });
        match stored {
            Ok(Some(data)) => {
                self.data = data;
                self.unwritten.iter().for_each(|change| change(&mut self.data));
            }
            Ok(None) => {}
            Err(trouble) => (self.store, self.trouble) = (None, Some(trouble)),
        }
    }
}

/// If another tab has played on in this very game, its moves stand and a move chosen here lapses.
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
    if let Some(mut session) = session
        && session.purpose == Purpose::Match
        && let Some(stored) = save.data().find(&session.record)
        && *stored != session.record
    {
        session.jump_to(stored.clone());
    }
}

/// The move, its result and the stats go in one write, so a kill keeps all of them or none.
fn save_move(
    mut placed: MessageReader<MovePlaced>,
    mut ended: MessageReader<GameEnded>,
    session: If<Res<Session>>,
    mut save: ResMut<Save>,
) {
    let (placed, ended) = (placed.read().count() > 0, ended.read().count() > 0);
    let purpose = session.purpose;
    if placed && session.solved() == Some(true) {
        save.update(move |data| data.progress.note_solved(purpose));
    } else if placed && purpose == Purpose::Match {
        let record = session.record.clone();
        save.update(move |data| if ended { data.finish(record.clone()) } else { data.keep(record.clone()) });
    }
}

/// A phone may end a suspended app without a word, and the next start should be where this left off.
fn keep_place(
    mut lifecycle: MessageReader<AppLifecycle>,
    session: Option<Res<Session>>,
    mut save: ResMut<Save>,
) {
    let Some(&state) = lifecycle.read().last() else { return };
    let reopen =
        state == AppLifecycle::Suspended && session.is_some_and(|session| session.purpose == Purpose::Match);
    if reopen != save.data().reopen {
        save.update(move |data| data.reopen = reopen);
    }
}
