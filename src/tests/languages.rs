//! The translations, and the choice between them.

use std::collections::BTreeSet;

use super::{memory::Memory, rig::Rig};
use crate::{
    model::save::SaveData,
    view::style::{LANGUAGES, Language, Words},
};

/// Each message's name, and the variables that it uses.
fn outline(language: &Language) -> BTreeSet<(&'static str, &'static str)> {
    let mut name = "";
    let mut outline = BTreeSet::new();
    for line in language.source.lines() {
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
    for language in LANGUAGES {
        assert!(fluent_bundle::FluentResource::try_new(language.source.into()).is_ok(), "{}", language.code);
        let different: Vec<_> =
            outline(language).symmetric_difference(&outline(&LANGUAGES[0])).copied().collect();
        assert_eq!(different, [], "{}", language.code);
    }
}

#[test]
fn every_file_of_messages_has_its_row() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales")).unwrap();
    let files: BTreeSet<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(files, LANGUAGES.iter().map(|language| format!("{}.ftl", language.code)).collect());
}

#[test]
fn both_fonts_have_every_character() {
    let messages: String = LANGUAGES.iter().map(|language| language.source).collect();
    // Labels are set in capitals, and the code adds signs of its own.
    let used: BTreeSet<char> = format!("{messages}{}·×+=–", messages.to_uppercase()).chars().collect();
    for file in [
        &include_bytes!("../../assets/fonts/Inter-Regular.otf")[..],
        include_bytes!("../../assets/fonts/Inter-Bold.otf"),
    ] {
        let font = ttf_parser::Face::parse(file, 0).unwrap();
        let missing: String = used.iter().filter(|&&c| c != '\n' && font.glyph_index(c).is_none()).collect();
        assert_eq!(missing, "", "add these to scripts/assets");
    }
}

#[test]
fn a_stored_language_that_this_build_lacks_follows_the_system_and_is_kept() {
    let mut data = SaveData::default();
    data.settings.language = Some("tlh".into());
    let mut rig = Rig::launch(&Memory::holding(&data), |launch| launch.host.languages = vec!["es".into()]);
    rig.click("rules-nudge");
    rig.says("Cuatro en órbita");
    assert_eq!(rig.memory.data().settings, data.settings);
}

#[test]
fn the_first_known_system_language_is_used_unless_a_flag_names_another() {
    for (system, flag, title) in [
        (&["tlh-QO", "it_IT.UTF-8", "en"][..], None, "Quattro in orbita"),
        (&["it"], Some("es"), "Cuatro en órbita"),
        (&["pt-BR"], None, "Quatro em órbita"),
        (&["nl, de;q=0.8, en"], None, "Vier im Orbit"),
        (&["nl_BE:fr_BE"], None, "Quatre en orbite"),
        (&["fry", "est"], None, "Four in Orbit"),
        (&["C"], None, "Four in Orbit"),
    ] {
        let rig = Rig::launch(&Memory::default(), |launch| {
            launch.host.languages = system.iter().map(|&tag| tag.into()).collect();
            launch.options.language = flag;
        });
        rig.says(title);
    }
}

#[test]
fn one_finished_game_is_singular() {
    for (code, singular) in
        [("es", "1 terminada\n"), ("fr", "1 finie\n"), ("it", "1 finita\n"), ("pt", "1 jogada\n")]
    {
        let counts =
            ["unfinished", "finished", "wins", "world", "lessons", "puzzles"].map(|name| (name, 1.into()));
        let text = Words::new(Language::find(code).unwrap()).with("holds", counts);
        assert!(text.contains(singular), "{text}");
    }
}
