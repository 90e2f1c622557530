//! Settings, and the question before the stats are reset.

use bevy::prelude::*;

use super::{backup::Backups, header, question};
use crate::{
    model::{
        Route,
        save::{Motion, TextScale, Theme},
    },
    play::Save,
    view::{
        page::{Block, Button, Page},
        shell::{Action, Host, LaunchOptions, ViewSystems, on},
        style::{LANGUAGES, Language, Words},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(ViewSystems::Act));
    app.add_systems(
        Update,
        (describe.run_if(on(Route::Settings)), describe_question.run_if(on(Route::ResetStats)))
            .in_set(ViewSystems::Describe),
    );
}

fn act(mut actions: MessageReader<Action>, mut save: ResMut<Save>, mut options: ResMut<LaunchOptions>) {
    for action in actions.read() {
        match *action {
            Action::ChooseRules(rules) => save.update(move |data| data.rules = rules),
            Action::SetLanguage(language) => {
                // A choice made here outranks the flag that the game was started with.
                options.language = None;
                save.update(move |data| data.settings.language = language.map(String::from));
            }
            Action::SetSound(sound) => save.update(move |data| data.settings.sound = sound),
            Action::SetMotion(motion) => save.update(move |data| data.settings.motion = motion),
            Action::SetPreview(preview) => save.update(move |data| data.settings.preview = preview),
            Action::SetTheme(theme) => save.update(move |data| data.settings.theme = theme),
            Action::SetTextSize(size) => save.update(move |data| data.settings.text_size = size),
            Action::ResetStats => save.update(|data| data.stats = default()),
            _ => {}
        }
    }
}

/// Up to four choices fit in a row.
fn group(words: &Words, name: &str, current: Action, choices: Vec<(&str, String, Action)>) -> Vec<Block> {
    let title = words.get(&format!("setting-{name}"));
    let tab = |(choice, text, action): &(&str, String, Action)| {
        let mut tab = Button::new(format!("{name}-{choice}"), text.clone(), action.clone());
        tab.control.label = format!("{title}: {text}");
        tab.chosen(*action == current)
    };
    let rows = choices.chunks(4).map(|row| Block::Tabs(row.iter().map(tab).collect()));
    [Block::Label(title.clone())].into_iter().chain(rows).collect()
}

fn describe(
    words: Res<Words>,
    (save, backups): (Res<Save>, Res<Backups>),
    (options, host): (Res<LaunchOptions>, Res<Host>),
    mut page: ResMut<Page>,
) {
    let settings = &save.data().settings;
    let choice = |id, action| (id, words.get(&format!("choice-{id}")), action);
    let switch = |name, current: bool, set: fn(bool) -> Action| {
        group(&words, name, set(current), vec![choice("on", set(true)), choice("off", set(false))])
    };
    let language = options.language.or(settings.language.as_deref()).and_then(Language::find);
    let mut languages = vec![choice("auto", Action::SetLanguage(None))];
    languages.extend(
        LANGUAGES.iter().map(|one| (one.code, one.name().into(), Action::SetLanguage(Some(one.code)))),
    );
    let motions = [
        ("auto", Motion::Auto),
        ("normal", Motion::Normal),
        ("fast", Motion::Fast),
        ("reduced", Motion::Reduced),
    ];
    let motions = motions.map(|(id, motion)| choice(id, Action::SetMotion(motion)));
    let themes = [("auto", None), ("dark", Some(Theme::Dark)), ("light", Some(Theme::Light))];
    let themes = themes.map(|(id, theme)| choice(id, Action::SetTheme(theme)));
    let sizes = [("auto", None), ("normal", Some(TextScale::Normal)), ("large", Some(TextScale::Large))];
    let sizes = sizes.map(|(id, size)| choice(id, Action::SetTextSize(size)));
    let groups = [
        group(&words, "language", Action::SetLanguage(language.map(|language| language.code)), languages),
        switch("sound", settings.sound, Action::SetSound),
        group(&words, "motion", Action::SetMotion(settings.motion), motions.into()),
        switch("preview", settings.preview, Action::SetPreview),
        group(&words, "theme", Action::SetTheme(settings.theme), themes.into()),
        group(&words, "text", Action::SetTextSize(settings.text_size), sizes.into()),
    ];
    let reset = (save.data().stats != default()).then_some(Action::Open(Route::ResetStats));
    let reset = [
        Block::Label(words.get("setting-stats")),
        Block::Buttons(vec![Button::named(&words, "reset-stats", reset)]),
    ];
    page.set_if_neq(Page {
        header: header(&words, words.get("settings")),
        body: [backups.report(&words, &host), groups.concat(), reset.into(), backups.section(&words, &host)]
            .concat(),
        footer: Backups::buttons(&words, &host, &save),
        focus: "language-auto".into(),
        ..default()
    });
}

fn describe_question(words: Res<Words>, mut page: ResMut<Page>) {
    page.set_if_neq(question(&words, words.get("settings"), None, "reset", Action::ResetStats));
}
