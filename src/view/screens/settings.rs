//! Settings, and the question before the stats are reset.

use bevy::prelude::*;

use super::backup::Backups;
use crate::{
    model::{
        Route,
        save::{Motion, Setting, Settings, TextScale, Theme},
    },
    play::{Save, SaveEdit},
    view::{
        page::{Block, Button, Page},
        shared::parts::{header, question},
        shell::{Action, Host, LaunchOptions, Navigate},
        style::{LANGUAGES, Language, Words},
    },
};

/// Each setting's name, and the names of its choices. The two make a button's id.
fn choices() -> Vec<(&'static str, Vec<(&'static str, Setting)>)> {
    fn named<T, const N: usize>(
        set: fn(T) -> Setting,
        values: [(&'static str, T); N],
    ) -> Vec<(&'static str, Setting)> {
        values.map(|(name, value)| (name, set(value))).into()
    }
    use Motion::{Auto, Fast, Normal, Reduced};
    let languages = LANGUAGES.iter().map(|language| (language.code, Setting::Language(Some(language.code))));
    let switch = [("on", true), ("off", false)];
    let sizes = [("auto", None), ("normal", Some(TextScale::Normal)), ("large", Some(TextScale::Large))];
    vec![
        ("language", [("auto", Setting::Language(None))].into_iter().chain(languages).collect()),
        ("sound", named(Setting::Sound, switch)),
        (
            "motion",
            named(
                Setting::Motion,
                [("auto", Auto), ("normal", Normal), ("fast", Fast), ("reduced", Reduced)],
            ),
        ),
        ("preview", named(Setting::Preview, switch)),
        (
            "theme",
            named(
                Setting::Theme,
                [("auto", None), ("dark", Some(Theme::Dark)), ("light", Some(Theme::Light))],
            ),
        ),
        ("text", named(Setting::TextSize, sizes)),
    ]
}

/// A setting's title and its choices, of which up to four fit in a row.
fn group(words: &Words, current: &Settings, name: &str, choices: &[(&str, Setting)]) -> Vec<Block> {
    let title = words.get(&format!("setting-{name}"));
    let tab = |&(choice, setting): &(&str, Setting)| {
        let text = Language::find(choice)
            .map_or_else(|| words.get(&format!("choice-{choice}")), |it| it.name().into());
        let mut tab = Button::new(format!("{name}-{choice}"), text.clone(), SaveEdit::Set(setting));
        tab.control.label = format!("{title}: {text}");
        tab.chosen(current.has(setting))
    };
    let rows = choices.chunks(4).map(|row| Block::Tabs(row.iter().map(tab).collect()));
    [Block::Label(title.clone())].into_iter().chain(rows).collect()
}

pub fn describe(
    words: Res<Words>,
    (save, backups): (Res<Save>, Res<Backups>),
    (options, host): (Res<LaunchOptions>, Res<Host>),
    mut page: ResMut<Page>,
) {
    let mut current = save.data().settings.clone();
    let language = options.language.or(current.language.as_deref()).and_then(Language::find);
    current.set(Setting::Language(language.map(|language| language.code)));
    let groups = choices().into_iter().flat_map(|(name, choices)| group(&words, &current, name, &choices));
    let reset = Button::named(&words, "reset-stats", Navigate::To(Route::ResetStats));
    let reset = [
        Block::Label(words.get("setting-stats")),
        Block::Buttons(vec![reset.enabled_if(save.data().stats != default())]),
    ];
    page.set_if_neq(Page {
        header: header(&words, words.get("settings")),
        body: [
            backups.report(&words, &host),
            groups.collect(),
            reset.into(),
            backups.section(&words, &host, &save),
        ]
        .concat(),
        footer: Backups::buttons(&words, &host, &save),
        focus: "language-auto".into(),
        ..default()
    });
}

pub fn describe_question(words: Res<Words>, mut page: ResMut<Page>) {
    let reset = Action::from(SaveEdit::ResetStats).and(Navigate::Back);
    page.set_if_neq(question(&words, words.get("settings"), None, "reset", reset));
}
