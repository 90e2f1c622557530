//! The rules of `docs/architecture.md` about files. Those about systems are in `src/tests/architecture.rs`.

use std::{collections::BTreeMap, fs, path::Path};

/// Each may import only those before it.
const FOLDERS: [&str; 14] = [
    "engine",
    "model",
    "play",
    "view/shell",
    "view/style",
    "view/input",
    "view/board",
    "view/page",
    "view/shared",
    "view/table",
    "view/screens",
    "renderer",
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

/// The file that defines what a path names, through any `use` of a child's item.
fn defining_file(files: &BTreeMap<String, String>, path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split_terminator('/').collect();
    let (length, (file, code)) = (1..=parts.len()).rev().find_map(|length| {
        let module = parts[..length].join("/");
        Some((length, files.get_key_value(&module).or(files.get_key_value(&format!("{module}/mod")))?))
    })?;
    let exports = code.split("use ").skip(1).filter_map(|rest| rest.split(';').next()?.split_once("::"));
    let mut exports = exports.filter(|(child, items)| {
        let child = format!("{}/{child}", parts[..length].join("/"));
        (files.contains_key(&child) || files.contains_key(&format!("{child}/mod")))
            && items
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|item| Some(&item) == parts.get(length))
    });
    match exports.next() {
        Some((child, _)) => {
            defining_file(files, &format!("{}/{child}/{}", parts[..length].join("/"), parts[length]))
        }
        None => Some(file.clone()),
    }
}

/// A folder's `mod.rs` lists its files, which may use what it defines. That is no circle.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let files: BTreeMap<_, _> =
        ["engine", "model", "play", "view", "platform"].into_iter().flat_map(sources).collect();
    let imports_of = |(file, code): (&String, &String)| {
        let imported = paths(file, code).into_iter().filter_map(|path| defining_file(&files, &path));
        (file.clone(), imported.filter(|other| other != file).collect())
    };
    let mut left: BTreeMap<String, Vec<String>> = files.iter().map(imports_of).collect();
    assert!(left["play/intent"].contains(&"play/table".into()), "a re-export is followed");
    // Files that import none of those left, or that none of those imports, are in no circle.
    while let Some(free) = left.keys().find(|&file| {
        left[file].iter().all(|other| !left.contains_key(other))
            || left.values().all(|imports| !imports.contains(file))
    }) {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}

#[test]
fn colours_are_named_in_the_palette_alone() {
    for phrase in ["Color::srgb", "Color::WHITE"] {
        assert_eq!(files_with(phrase), ["view/style/palette"], "{phrase}");
    }
}
