//! The one warning that a browser may delete the save, with the way to back it up.

use bevy::prelude::*;

use crate::{
    model::Route,
    play::Save,
    view::{
        page::{Block, Row},
        shared::parts::row,
        shell::{Host, Navigate, Navigation, Request, ViewSystems, WayBack},
        style::{Art, Icon, Role, Words},
    },
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum StorageWarning {
    #[default]
    NotGiven,
    /// It stands on home until the player goes elsewhere.
    Shown,
    Given,
}

impl StorageWarning {
    pub fn block(self, words: &Words, host: &Host) -> Option<Block> {
        (self == Self::Shown).then(|| {
            let row = row(
                "keep-safe".into(),
                words.get("keep-safe"),
                words.get(if host.is_safari { "keep-safe-safari" } else { "keep-safe-note" }),
                Navigate::To(Route::Backups),
            );
            Block::List(vec![Row { picture: Some(Art::Icon(Icon::Warning, Role::AccentText)), ..row }])
        })
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<StorageWarning>().add_systems(Update, give.in_set(ViewSystems::Animate));
}

fn give(
    (host, save, navigation, way_back): (Res<Host>, Res<Save>, Res<Navigation>, Res<WayBack>),
    mut warning: ResMut<StorageWarning>,
    mut requests: MessageWriter<Request>,
) {
    let is_home = navigation.is_empty() && way_back.0.is_none();
    let is_due = || host.may_lose_save && save.error().is_none() && save.data().has_progress();
    match *warning {
        // Only on arriving at home: appearing later, the warning would move the buttons under a finger.
        StorageWarning::NotGiven if is_home && navigation.is_changed() && is_due() => {
            *warning = StorageWarning::Shown;
            requests.write(Request::NoteWarned);
        }
        StorageWarning::Shown if !is_home => *warning = StorageWarning::Given,
        _ => {}
    }
}
