//! The stores' listing in `fastlane/metadata`.

use std::{fs, path::Path};

/// Each text, the message that it must equal, and the most characters that Google Play takes.
const TEXTS: [(&str, Option<&str>, usize); 3] = [
    ("title", Some("title"), 30),
    ("short_description", Some("description"), 80),
    ("full_description", None, 4000),
];

#[test]
fn every_language_has_a_listing_that_fits_and_agrees_with_the_game() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = |folder| fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
    for messages in entries("assets/locales") {
        let code = format!("{}-", messages.file_stem().unwrap().display());
        let listing = entries("fastlane/metadata/android")
            .find(|folder| folder.file_name().unwrap().to_string_lossy().starts_with(&code))
            .unwrap_or_else(|| panic!("{} has no listing", messages.display()));
        let messages = fs::read_to_string(messages).unwrap();
        for (name, message, limit) in TEXTS {
            let path = listing.join(name).with_extension("txt");
            let text = fs::read_to_string(&path).unwrap();
            assert!((2..=limit).contains(&text.trim().chars().count()), "the length of {}", path.display());
            let agrees = message.is_none_or(|id| messages.contains(&format!("\n{id} = {text}")));
            assert!(agrees, "{} is not as in the game", path.display());
        }
    }
}
