//! The rules of `docs/architecture.md` that the compiler does not keep.

use std::{fs, path::Path};

/// Each may import only those before it.
const FOLDERS: [&str; 11] = [
    "engine",
    "model",
    "play",
    "view/shell",
    "view/style",
    "view/input",
    "view/board",
    "view/page",
    "view/screens",
    "app",
    "platform",
];

/// Each file's path under `src`, and its code without comments.
fn sources(path: &str) -> Vec<(String, String)> {
    let full = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    let Ok(entries) = fs::read_dir(&full) else {
        let text = fs::read_to_string(full.with_extension("rs")).unwrap();
        let code = text.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n");
        return vec![(path.trim_end_matches(".rs").into(), code)];
    };
    entries.flat_map(|entry| sources(&format!("{path}/{}", entry.unwrap().file_name().display()))).collect()
}

/// Every path in the code that starts with `crate` or `super`, from the root, with `use` trees spread out.
fn paths(file: &str, code: &str) -> Vec<String> {
    let module: Vec<&str> = file.split('/').filter(|&part| part != "mod").collect();
    let spaced = code.replace("::", " :: ").replace(|c: char| "()<>;&|![].=".contains(c), " ; ");
    let spaced = spaced.replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let (mut found, mut trees, mut path, mut previous) = (Vec::new(), Vec::new(), None::<Vec<&str>>, "");
    for word in spaced.split_whitespace() {
        match (word, &mut path) {
            ("crate", None) => path = Some(Vec::new()),
            ("super", None) => path = Some(module[..module.len() - 1].to_vec()),
            ("super", Some(path)) => _ = path.pop(),
            ("::", _) | (_, None) => {}
            ("{", Some(path)) if previous == "::" => trees.push(path.clone()),
            (_, Some(path)) if !",};".contains(word) && (previous == "::" || !trees.is_empty()) => {
                path.push(word)
            }
            (_, Some(ended)) => {
                found.push(ended.join("/") + "/");
                trees.truncate(trees.len().saturating_sub((word == "}").into()));
                path = trees.last().cloned();
            }
        }
        previous = word;
    }
    found
}

#[test]
fn folders_import_one_way() {
    let mut imports = 0;
    for (index, folder) in FOLDERS.into_iter().enumerate() {
        for (file, code) in sources(folder) {
            for path in paths(&file, &code) {
                let imported = FOLDERS.iter().position(|folder| path.starts_with(&format!("{folder}/")));
                assert!(imported <= Some(index), "{file} imports {path}");
                imports += usize::from(imported.is_some_and(|imported| imported < index));
            }
        }
    }
    let (file, code) = &sources("worker")[0];
    assert!(
        paths(file, code).iter().all(|path| path.starts_with("engine/")),
        "{file} imports more than the engine"
    );
    assert!(imports > 300, "only {imports} imports were seen");
}

#[test]
fn every_file_of_the_view_is_in_one_of_its_folders() {
    for (file, _) in sources("view") {
        assert!(file == "view/mod" || FOLDERS.iter().any(|folder| file.starts_with(folder)), "{file}");
    }
}

/// The files of the game whose code has that phrase.
fn files_with(phrase: &str) -> Vec<String> {
    let all = FOLDERS.into_iter().flat_map(sources);
    all.filter(|(_, code)| code.contains(phrase)).map(|(file, _)| file).collect()
}

#[test]
fn only_play_writes_a_session_or_a_review_and_only_open_makes_one() {
    for writers in ["ResMut<Session>", "ResMut<Review>", "ResMut<Editor>", "ResMut<Demo>"].map(files_with) {
        assert!(!writers.is_empty() && writers.iter().all(|file| file.starts_with("play/")), "{writers:?}");
    }
    for phrase in ["Session::new(", "Review::new(", "Editor::new(", "remove_resource::<Session>"] {
        assert_eq!(files_with(phrase), ["play/open"], "{phrase}");
    }
    assert_eq!(files_with(".ending = Some(ending)"), ["play/ending"]);
}

#[test]
fn colours_are_named_in_the_palette_alone() {
    for phrase in ["Color::srgb", "Color::WHITE", "Color::BLACK"] {
        assert_eq!(files_with(phrase), ["view/style/palette"], "{phrase}");
    }
}
