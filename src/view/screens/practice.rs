//! The page of practice, and of a board that was sent as a link.

use bevy::prelude::*;

use crate::{
    model::{Record, Route},
    play::{OnScreen, activities::practice::Practice},
    view::{
        page::{Button, Page},
        shared::dealt,
        shell::{Host, Navigate},
        table::{Hud, HudContent},
    },
};

pub fn describe(
    practice: Single<&Practice, With<OnScreen>>,
    hud: Hud,
    host: Res<Host>,
    mut page: ResMut<Page>,
) {
    page.set_if_neq(hud.page(match **practice {
        Practice::Free => free(&hud),
        Practice::Challenge => challenge(&hud, &host),
    }));
}

fn free(hud: &Hud) -> HudContent {
    let record = &hud.table().record;
    let next = match hud.ending() {
        Some(_) => Button::named(&hud.words, "review", Navigate::Replace(Route::review(record))),
        None => hud.hint_button(),
    };
    let options = Navigate::To(Route::Opponent(record.unsaved(), hud.table().start_ply));
    let footer =
        vec![hud.take_back_button("take-back"), Button::named(&hud.words, "choose-opponent", options), next];
    HudContent { title: hud.words.game_name(record), footer, ..default() }
}

fn challenge(hud: &Hud, host: &Host) -> HudContent {
    let (words, record) = (&hud.words, &hud.table().record);
    let is_victory = record.is_victory();
    let again =
        Button::named(words, "try-again", Navigate::Replace(Route::Challenge(record.game.truncated(0))));
    let footer = match hud.ending() {
        None => vec![hud.take_back_button("take-back"), hud.hint_button()],
        Some(_) if is_victory => {
            vec![review(hud, record), Button::named(words, "done", Navigate::Back).primary()]
        }
        Some(_) => {
            let learn = Button::named(words, "learn-from-it", Navigate::To(Route::Moment(record.unsaved())));
            vec![learn, again.primary()]
        }
    };
    HudContent {
        title: format!("{} · {}", words.rules(record.game.rules()), words.get("challenge")),
        tools: vec![dealt::send_button(words, &record.game, host)],
        status: hud.is_untouched().then(|| dealt::promise(words, record)),
        is_victory,
        footer,
        ..default()
    }
}

fn review(hud: &Hud, record: &Record) -> Button {
    Button::named(&hud.words, "review", Navigate::To(Route::review(record)))
}
