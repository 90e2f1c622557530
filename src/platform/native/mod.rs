//! What the desktop and Android share.

pub mod folder;
mod speaker;

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;

use crate::{
    app::Launch,
    play::{Save, Today},
    view::shell::{Host, LaunchOptions},
};

pub fn launch(window: Window, save: Save, seed: Option<u64>, options: LaunchOptions) -> Launch {
    Launch {
        window,
        save,
        seed: seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        host: Host { languages: sys_locale::get_locales().collect(), ..default() },
        options,
        thinking_per_frame: None,
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, tell_date).add_systems(Last, speaker::play);
}

fn tell_date(mut today: ResMut<Today>) {
    today.0 = chrono::Local::now().date_naive().to_epoch_days().try_into().unwrap_or(0);
}
