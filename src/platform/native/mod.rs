//! What the desktop and Android share.

pub mod backups;
pub mod clipboard;
pub mod date;
pub mod folder;
pub mod guard;
pub mod inbox;
pub mod speaker;

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;

use crate::{
    app::Launch,
    play::{EngineTasks, Save},
    view::shell::{Host, LaunchOptions, Links},
};

pub fn launch(window: Window, save: Save, seed: Option<u64>, options: LaunchOptions) -> Launch {
    Launch {
        window,
        save,
        seed: seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        host: Host {
            languages: sys_locale::get_locales().collect(),
            has_site: clipboard::site().is_some(),
            links: if cfg!(target_os = "android") { Links::Shared } else { Links::Pasted },
            is_touch_only: cfg!(target_os = "android"),
            ..default()
        },
        options,
        tasks: EngineTasks::default(),
    }
}

pub fn plugin<O: speaker::Output>(app: &mut App) {
    app.add_plugins((date::plugin, inbox::plugin)).add_systems(Last, speaker::play::<O>);
}
