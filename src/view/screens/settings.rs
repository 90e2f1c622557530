//! Settings, and the question before the stats are reset.

use bevy::prelude::*;

use super::{header, question};
use crate::{
    play::{
        Language,
        save::{Motion, Save, Settings},
    },
    view::{
        Action, Page, ViewSystems,
        blocks::{Block, Button},
        host::Wishes,
        locale::Words,
        navigation::{Screen, Trail, on},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            act.in_set(ViewSystems::Act),
            (describe.run_if(on(Screen::Settings)), describe_question.run_if(on(Screen::ResetStats)))
                .in_set(ViewSystems::Describe),
        ),
    );
}

fn act(
    mut actions: MessageReader<Action>,
    mut save: ResMut<Save>,
    mut wishes: ResMut<Wishes>,
    mut trail: ResMut<Trail>,
) {
    for &action in actions.read() {
        match action {
            Action::SetLanguage(language) => {
                // A choice made here outranks the flag that the game was started with.
                wishes.language = None;
                save.update(move |data| data.settings.language = language);
            }
            Action::SetSound(sound) => save.update(move |data| data.settings.sound = sound),
            Action::SetMotion(motion) => save.update(move |data| data.settings.motion = motion),
            Action::SetPreview(preview) => save.update(move |data| data.settings.preview = preview),
            Action::ResetStats => {
                save.update(|data| data.stats.clear());
                trail.back();
            }
            _ => {}
        }
    }
}

fn describe(words: Res<Words>, save: Res<Save>, wishes: Res<Wishes>, mut page: ResMut<Page>) {
    let Settings { language, sound, motion, preview } = save.data().settings;
    let group = |name: &str, current: Action, choices: &[(&str, Action)]| {
        let title = words.get(&format!("setting-{name}"));
        let tab = |&(choice, action): &(&str, Action)| {
            let mut tab =
                Button::new(format!("{name}-{choice}"), words.get(&format!("choice-{choice}")), action)
                    .chosen(action == current);
            tab.control.label = format!("{title}: {}", tab.control.label);
            tab
        };
        [Block::Label(title.clone()), Block::Tabs(choices.iter().map(tab).collect())]
    };
    let switch = |name, current: bool, set: fn(bool) -> Action| {
        group(name, set(current), &[("on", set(true)), ("off", set(false))])
    };
    let languages = [None].into_iter().chain(Language::ALL.map(Some));
    let languages: Vec<_> = languages
        .map(|choice| (choice.map_or("auto", Language::code), Action::SetLanguage(choice)))
        .collect();
    let motions = [
        ("auto", Motion::Auto),
        ("normal", Motion::Normal),
        ("fast", Motion::Fast),
        ("reduced", Motion::Reduced),
    ];
    let groups = [
        group("language", Action::SetLanguage(wishes.language.or(language)), &languages),
        switch("sound", sound, Action::SetSound),
        group(
            "motion",
            Action::SetMotion(motion),
            &motions.map(|(name, motion)| (name, Action::SetMotion(motion))),
        ),
        switch("preview", preview, Action::SetPreview),
    ];
    let reset = (!save.data().stats.is_empty()).then_some(Action::Open(Screen::ResetStats));
    let reset = [
        Block::Label(words.get("setting-stats")),
        Block::Buttons(vec![Button::new("reset-stats", words.get("reset-stats"), reset)]),
    ];
    page.set_if_neq(Page {
        header: header(&words, words.get("settings")),
        body: groups.into_iter().flatten().chain(reset).collect(),
        focus: "language-auto".into(),
        ..default()
    });
}

fn describe_question(words: Res<Words>, mut page: ResMut<Page>) {
    page.set_if_neq(question(&words, words.get("settings"), None, "reset", Action::ResetStats));
}
