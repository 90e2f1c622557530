//! The game's words, in English, Italian and Spanish.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    ViewSystems,
    host::{Host, Wishes},
};
use crate::play::{Language, save::Save};

pub const fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/locales/en.ftl"),
        Language::Italian => include_str!("../../assets/locales/it.ftl"),
        Language::Spanish => include_str!("../../assets/locales/es.ftl"),
    }
}

/// Looks up messages in the current language.
#[derive(Resource)]
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
        // The marks that isolate right-to-left text are not in the font.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(source(language).into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(messages);
        Self { language, bundle }
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<const N: usize>(&self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.format(id, &arguments.into_iter().collect())
    }

    /// A gap in a translation fails the tests, and shows the message's name in a release.
    fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id} in {:?}: {errors:?}", self.language);
        text.map_or_else(|| id.to_owned(), String::from)
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Words::new(Language::default()));
    app.add_systems(Update, choose_language.in_set(ViewSystems::Cue));
}

fn choose_language(
    wishes: Res<Wishes>,
    host: Res<Host>,
    save: Res<Save>,
    mut words: ResMut<Words>,
    mut windows: Query<&mut Window>,
) {
    let from_system = || host.languages.iter().find_map(|tag| tag.parse().ok());
    let language = wishes.language.or(save.data().settings.language).or_else(from_system).unwrap_or_default();
    if language != words.language {
        *words = Words::new(language);
    }
    if words.is_changed() {
        windows.iter_mut().for_each(|mut window| window.title = words.get("title"));
    }
}
