//! The game's words, in the language that the player wants.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{LANGUAGES, Language, layout};
use crate::{
    model::save::Setting,
    play::{Save, SaveEdit},
    view::shell::{Host, LaunchOptions, ViewSystems},
};

/// Looks up messages in the current language.
#[derive(Resource)]
pub struct Words {
    /// Its code.
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: &Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.id()]);
        // The marks that isolate right-to-left text are not in the font.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.source.into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(messages);
        Self { language: language.code, bundle }
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<const N: usize>(&self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.format(id, arguments)
    }

    /// The same as [`Self::with`], for any number of arguments. A gap in a translation fails the tests, and shows
    /// the message's name in a release.
    pub fn format<'a>(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let arguments = FluentArgs::from_iter(arguments);
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id} in {}: {errors:?}", self.language);
        text.map_or_else(|| id.to_owned(), String::from)
    }
}

/// A name or a score that no line break will part.
pub fn unbroken(text: &str) -> String {
    // A line may break after a dash even before a no-break space, but not before a word joiner.
    text.replace(' ', "\u{a0}").replace('–', "–\u{2060}")
}

/// The text without the marks of [`unbroken`], for a screen reader.
pub fn plain(text: &str) -> String {
    text.replace('\u{a0}', " ").replace('\u{2060}', "")
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Words::new(&LANGUAGES[0]));
    let has_changed = resource_changed::<Save>.or_eager(resource_changed::<Host>);
    app.add_systems(
        Update,
        choose_language.run_if(has_changed).before(layout::measure).in_set(ViewSystems::Cue),
    );
}

fn choose_language(
    mut edits: MessageReader<SaveEdit>,
    mut options: ResMut<LaunchOptions>,
    host: Res<Host>,
    save: Res<Save>,
    mut words: ResMut<Words>,
    mut windows: Query<&mut Window>,
) {
    // A choice in Settings outranks the flag that the game was started with.
    if edits.read().any(|edit| matches!(edit, SaveEdit::Set(Setting::Language(_)))) {
        options.language = None;
    }
    let chosen = [options.language, save.data().settings.language.as_deref()];
    let mut wanted = chosen.into_iter().flatten().chain(host.languages.iter().map(String::as_str));
    let language = wanted.find_map(Language::find).unwrap_or(&LANGUAGES[0]);
    if language.code != words.language {
        *words = Words::new(language);
    }
    if words.is_changed() {
        windows.iter_mut().for_each(|mut window| window.title = words.get("title"));
    }
}
