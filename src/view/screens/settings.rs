//! Settings, the page of each setting that has several choices, and the question before the stats are reset.

use bevy::prelude::*;

use crate::{
    model::{
        Route,
        save::{Menu, Motion, Setting, Settings, TextScale, Theme},
    },
    play::{Save, SaveEdit},
    view::{
        input::Control,
        page::{Block, Page, Row, RowEnd},
        shared::parts::{header, question, switch},
        shell::{Action, Host, LaunchOptions, Navigate, Navigation},
        style::{Art, Icon, LANGUAGES, Language, Role, Words},
    },
};

/// One value of a setting. Its `name` follows the menu's in a button's id.
struct Choice {
    name: &'static str,
    label: String,
    setting: Setting,
}

fn choices(words: &Words, menu: Menu) -> Vec<Choice> {
    let choice = |name, setting| Choice { name, label: words.get(&format!("choice-{name}")), setting };
    match menu {
        Menu::Language => {
            let spoken = LANGUAGES.iter().map(|language| Choice {
                name: language.code,
                label: language.name().into(),
                setting: Setting::Language(Some(language.code)),
            });
            [choice("auto", Setting::Language(None))].into_iter().chain(spoken).collect()
        }
        Menu::Theme => [("auto", None), ("dark", Some(Theme::Dark)), ("light", Some(Theme::Light))]
            .map(|(name, theme)| choice(name, Setting::Theme(theme)))
            .into(),
        Menu::Text => {
            use TextScale::{Large, Largest, Normal};
            [("auto", None), ("normal", Some(Normal)), ("large", Some(Large)), ("largest", Some(Largest))]
                .map(|(name, size)| choice(name, Setting::TextSize(size)))
                .into()
        }
        Menu::Motion => {
            use Motion::{Auto, Fast, Normal, Reduced};
            [("auto", Auto), ("normal", Normal), ("fast", Fast), ("reduced", Reduced)]
                .map(|(name, motion)| choice(name, Setting::Motion(motion)))
                .into()
        }
    }
}

/// The settings as they are in force: a language from the launch options counts, and an unknown one does not.
fn in_force(save: &Save, options: &LaunchOptions) -> Settings {
    let mut settings = save.data().settings.clone();
    let language = options.language.or(settings.language.as_deref()).and_then(Language::find);
    settings.set(Setting::Language(language.map(|language| language.code)));
    settings
}

fn menu_title(words: &Words, menu: Menu) -> String {
    words.get(&format!("setting-{}", menu.name()))
}

/// A row that leads to another page.
fn link(id: &str, title: String, value: String, action: impl Into<Action>) -> Row {
    let label = if value.is_empty() { title.clone() } else { format!("{title}: {value}") };
    Row { control: Some(Control::new(id, label, action)), title, end: RowEnd::Arrow(value), ..default() }
}

pub fn describe(
    words: Res<Words>,
    save: Res<Save>,
    (options, host): (Res<LaunchOptions>, Res<Host>),
    mut page: ResMut<Page>,
) {
    let current = in_force(&save, &options);
    let menu = |menu: Menu| {
        let chosen = choices(&words, menu).into_iter().find(|choice| current.has(choice.setting));
        let value = chosen.map(|choice| choice.label).unwrap_or_default();
        link(
            &format!("setting-{}", menu.name()),
            menu_title(&words, menu),
            value,
            Navigate::To(Route::Menu(menu)),
        )
    };
    let is_plain = current.high_contrast.unwrap_or(host.prefers_high_contrast);
    // Going back to what the system asks for follows the system again.
    let flipped = (is_plain == host.prefers_high_contrast).then_some(!is_plain);
    let contrast = switch(&words, "contrast", is_plain, Setting::HighContrast(flipped));
    let page_of = |id, route| link(id, words.get(id), String::new(), Navigate::To(route));
    page.set_if_neq(Page {
        header: header(&words, words.get("settings")),
        body: vec![
            Block::Label(words.get("settings-look")),
            Block::List(vec![
                menu(Menu::Language),
                menu(Menu::Theme),
                menu(Menu::Text),
                contrast,
                menu(Menu::Motion),
            ]),
            Block::Label(words.get("settings-play")),
            Block::List(vec![
                switch(&words, "sound", current.sound, Setting::Sound(!current.sound)),
                switch(&words, "preview", current.preview, Setting::Preview(!current.preview)),
            ]),
            Block::Label(words.get("settings-progress")),
            Block::List(vec![page_of("backups", Route::Backups), page_of("reset-stats", Route::ResetStats)]),
        ],
        focus: "setting-language".into(),
        ..default()
    });
}

pub fn describe_menu(
    words: Res<Words>,
    navigation: Res<Navigation>,
    (save, options): (Res<Save>, Res<LaunchOptions>),
    mut page: ResMut<Page>,
) {
    let &Route::Menu(menu) = navigation.current() else { return };
    let (current, mut focus) = (in_force(&save, &options), String::new());
    let row = |Choice { name, label, setting }| {
        let (id, is_chosen) = (format!("{}-{name}", menu.name()), current.has(setting));
        if is_chosen {
            focus.clone_from(&id);
        }
        let control =
            Control { chosen: Some(is_chosen), ..Control::new(id, label.clone(), SaveEdit::Set(setting)) };
        let badge = is_chosen.then_some(Art::Icon(Icon::Tick, Role::AccentText));
        Row { control: Some(control), title: label, badge, ..default() }
    };
    let body = vec![Block::List(choices(&words, menu).into_iter().map(row).collect())];
    page.set_if_neq(Page { header: header(&words, menu_title(&words, menu)), body, focus, ..default() });
}

pub fn describe_question(words: Res<Words>, mut page: ResMut<Page>) {
    let reset = Action::from(SaveEdit::ResetStats).and(Navigate::Back);
    page.set_if_neq(question(&words, words.get("settings"), None, "reset", reset));
}
