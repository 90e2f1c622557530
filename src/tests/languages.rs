//! The three translations, and the choice between them.

use std::collections::BTreeSet;

use super::{memory::Memory, rig::Rig};
use crate::{play::Language, view::locale::source};

/// Each message's name, and the variables that it uses.
fn outline(language: Language) -> BTreeSet<(&'static str, &'static str)> {
    let mut name = "";
    let mut outline = BTreeSet::new();
    for line in source(language).lines() {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            name = line.split(' ').next().unwrap();
            assert!(outline.insert((name, "")), "{name} is there twice");
        }
        outline.extend(line.split('$').skip(1).map(|rest| (name, rest.split(' ').next().unwrap())));
    }
    outline
}

#[test]
fn every_language_has_every_message() {
    for language in Language::ALL {
        assert!(fluent_bundle::FluentResource::try_new(source(language).into()).is_ok(), "{language:?}");
        let different: Vec<_> =
            outline(language).symmetric_difference(&outline(Language::English)).copied().collect();
        assert_eq!(different, [], "{language:?}");
    }
}

#[test]
fn every_character_is_in_the_font_subset() {
    for language in Language::ALL {
        let outside: String =
            source(language).chars().filter(|&c| c > 'ÿ' && !"–—‘’“”…".contains(c)).collect();
        assert_eq!(outside, "", "add these to scripts/assets");
    }
}

#[test]
fn the_first_known_system_language_is_used_unless_a_flag_names_another() {
    for (system, flag, title) in [
        (&["de-DE", "it_IT.UTF-8", "en"][..], None, "Quattro in orbita"),
        (&["it"], Some(Language::Spanish), "Cuatro en órbita"),
        (&["C"], None, "Four in Orbit"),
    ] {
        let rig = Rig::launch(&Memory::default(), |launch| {
            launch.host.languages = system.iter().map(|&tag| tag.into()).collect();
            launch.wishes.language = flag;
        });
        rig.says(title);
    }
}
