//! The page of practice.

use bevy::prelude::*;

use crate::{
    model::Route,
    play::{OnScreen, activities::practice::Practice},
    view::{
        page::{Button, Page},
        shell::Navigate,
        table::{Hud, HudContent},
    },
};

pub fn describe(_practice: Single<&Practice, With<OnScreen>>, hud: Hud, mut page: ResMut<Page>) {
    let record = &hud.table().record;
    let next = match hud.ending() {
        Some(_) => Button::named(&hud.words, "review", Navigate::Replace(Route::review(record))),
        None => hud.hint_button(),
    };
    let options = Navigate::To(Route::Opponent(record.unsaved(), hud.table().start_ply));
    let footer =
        vec![hud.take_back_button("take-back"), Button::named(&hud.words, "choose-opponent", options), next];
    page.set_if_neq(hud.page(HudContent { title: hud.words.game_name(record), footer, ..default() }));
}
