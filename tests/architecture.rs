//! The rules of `docs/architecture.md` about files. Those about systems are in `src/tests/architecture.rs`.

use std::{collections::BTreeMap, fs, path::Path};

use syn::{
    ItemUse, UseName, UseRename, UseTree,
    visit::{self, Visit},
};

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

/// What the rules need to know of one file.
#[derive(Default)]
struct Source {
    /// The path of its module, such as `["play", "table"]`.
    module: Vec<String>,
    /// Every path in it, as written, with `use` trees spread out.
    paths: Vec<Vec<String>>,
}

impl Source {
    fn add_tree(&mut self, mut path: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(part) => {
                path.push(part.ident.to_string());
                self.add_tree(path, &part.tree);
            }
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(path.clone(), tree)),
            UseTree::Name(UseName { ident }) | UseTree::Rename(UseRename { ident, .. }) => {
                path.push(ident.to_string());
                self.paths.push(path);
            }
            UseTree::Glob(_) => self.paths.push(path),
        }
    }

    /// The paths that start with `crate` or `super`, from the crate's root, such as `play/table/Table/`.
    fn imports(&self) -> impl Iterator<Item = String> {
        self.paths.iter().filter_map(|path| {
            let ups = path.iter().take_while(|part| *part == "super").count();
            let whole = match ups {
                0 if path[0] == "crate" => path[1..].to_vec(),
                0 => return None,
                _ => [&self.module[..self.module.len() - ups], &path[ups..]].concat(),
            };
            Some(whole.join("/") + "/")
        })
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// Neither `pub(super)` nor a module of tests within the file is an import of the game's.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// The files of that module or folder, by their paths under `src` without `.rs`.
fn sources(path: &str) -> Vec<(String, Source)> {
    let full = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    if let Ok(entries) = fs::read_dir(&full) {
        return entries
            .flat_map(|entry| sources(&format!("{path}/{}", entry.unwrap().file_name().display())))
            .collect();
    }
    let file = path.trim_end_matches(".rs");
    let module = file.split('/').filter(|&part| part != "mod").map(String::from).collect();
    let mut source = Source { module, ..Source::default() };
    source.visit_file(&syn::parse_file(&fs::read_to_string(full.with_extension("rs")).unwrap()).unwrap());
    vec![(file.into(), source)]
}

#[test]
fn folders_import_one_way() {
    let mut imports = 0;
    for (index, folder) in FOLDERS.into_iter().enumerate() {
        for (file, source) in sources(folder) {
            for path in source.imports() {
                let imported = FOLDERS.iter().position(|folder| path.starts_with(&format!("{folder}/")));
                assert!(imported <= Some(index), "{file} imports {path}");
                imports += usize::from(imported.is_some_and(|imported| imported < index));
            }
        }
    }
    let (file, source) = &sources("worker")[0];
    assert!(source.imports().all(|path| path.starts_with("engine/")), "{file} imports more than the engine");
    assert!(imports > 300, "only {imports} imports were seen");
}

#[test]
fn every_file_of_the_view_is_in_one_of_its_folders() {
    for (file, _) in sources("view") {
        assert!(file == "view/mod" || FOLDERS.iter().any(|folder| file.starts_with(folder)), "{file}");
    }
}

/// The file that defines what a path names, through any `use` of a child's item.
fn defining_file(files: &BTreeMap<String, Source>, path: &str) -> Option<String> {
    let file_of =
        |module: &str| files.get_key_value(module).or(files.get_key_value(&format!("{module}/mod")));
    let parts: Vec<&str> = path.split_terminator('/').collect();
    let (length, (file, source)) =
        (1..=parts.len()).rev().find_map(|length| Some((length, file_of(&parts[..length].join("/"))?)))?;
    let module = parts[..length].join("/");
    let is_export = |path: &&Vec<String>| {
        path.last().map(String::as_str) == parts.get(length).copied()
            && file_of(&format!("{module}/{}", path[0])).is_some()
    };
    match source.paths.iter().find(is_export) {
        Some(export) => defining_file(files, &format!("{module}/{}", export.join("/"))),
        None => Some(file.clone()),
    }
}

/// A folder's `mod.rs` lists its files, which may use what it defines. That is no circle.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let files: BTreeMap<_, _> =
        ["engine", "model", "play", "view", "platform"].into_iter().flat_map(sources).collect();
    let imports_of = |(file, source): (&String, &Source)| {
        let imported = source.imports().filter_map(|path| defining_file(&files, &path));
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
    let names_a_colour = |path: &Vec<String>| match &path[..] {
        [.., kind, name] => kind == "Color" && (name.starts_with("srgb") || name == "WHITE"),
        _ => false,
    };
    let mut files = Vec::from_iter(FOLDERS.into_iter().flat_map(sources));
    files.retain(|(_, source)| source.paths.iter().any(names_a_colour));
    assert_eq!(Vec::from_iter(files.iter().map(|(file, _)| file)), ["view/style/palette"]);
}
