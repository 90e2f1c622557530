//! `--export` and `--import`, and saves that have come to harm.

use std::{fs, path::PathBuf};

use orbita::{engine::Chance, model::save::SaveData};
use tempfile::TempDir;

use crate::{FIXTURE, export, import, orbita, outcome};

/// A folder that holds the fixture, the database in it, and its export, which has gained a rank.
fn saved() -> (TempDir, PathBuf, String) {
    let folder = tempfile::tempdir().unwrap();
    import(folder.path(), FIXTURE).unwrap();
    let database = folder.path().join("save.redb");
    let exported = export(folder.path()).unwrap();
    (folder, database, exported)
}

#[test]
fn an_import_exports_unchanged_and_backs_up_what_it_replaces() {
    let (folder, _, fixture) = saved();
    assert_eq!(SaveData::from_json(&fixture), SaveData::from_json(&fs::read_to_string(FIXTURE).unwrap()));
    let empty = folder.path().join("empty.json");
    fs::write(&empty, export(&folder.path().join("new")).unwrap()).unwrap();
    import(folder.path(), empty).unwrap();
    assert!(export(folder.path()).unwrap().contains("\"game\": null"));
    assert!(!folder.path().join("backup-1.json").exists());
    import(folder.path(), folder.path().join("replaced-1.json")).unwrap();
    assert_eq!(export(folder.path()).unwrap(), fixture);
}

#[test]
fn an_export_goes_to_a_file_and_a_closed_pipe_is_no_success() {
    let (folder, _, fixture) = saved();
    let export_to =
        |name| outcome(orbita(folder.path()).arg("--export").arg(folder.path().join(name)).output().unwrap());
    let bystander = folder.path().join("backups/copy.new");
    fs::create_dir(bystander.parent().unwrap()).unwrap();
    fs::write(&bystander, "mine").unwrap();
    for _ in ["a new file", "the same again"] {
        assert_eq!(export_to("backups/my save.json"), Ok(String::new()));
        assert_eq!(fs::read_to_string(folder.path().join("backups/my save.json")).unwrap(), fixture);
    }
    assert_eq!(fs::read_to_string(bystander).unwrap(), "mine");
    assert!(export_to("absent/save.json").unwrap_err().contains("absent/save.json"));
    let (_, closed) = std::io::pipe().unwrap();
    let complaint =
        outcome(orbita(folder.path()).arg("--export").stdout(closed).output().unwrap()).unwrap_err();
    assert!(complaint.contains("--export FILE"), "{complaint}");
}

#[test]
fn a_bad_import_names_its_fault_and_changes_nothing() {
    let (folder, _, fixture) = saved();
    let file = folder.path().join("bad.json");
    for (text, cause) in [
        (String::new(), "it is empty"),
        ("[1]".into(), "not a JSON object"),
        (fixture[..200].into(), "EOF while parsing"),
        (fixture.replace("\"version\": 2", "\"version\": 3"), "newer version"),
        (fixture.replacen("\"moves\": \"", "\"moves\": \"b2 c2 ", 1), "move 2 (c2): c2 is taken"),
        (fixture.replacen("\"wins\": ", "\"wins\": 40000000", 1), "over the limit of 9999999"),
        (fixture.replacen("\"wins\": ", "\"wins\": -1", 1), "invalid value"),
        (fixture.replacen("\"wins\"", "\"won\"", 1), "unknown field `won`"),
        (fixture.clone() + &" ".repeat(1 << 20), "over the limit of 1 MiB"),
    ] {
        fs::write(&file, text).unwrap();
        let complaint = import(folder.path(), &file).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
        assert_eq!(export(folder.path()).unwrap(), fixture);
    }
}

#[test]
fn a_harmed_database_reads_whole_or_is_refused_and_is_never_touched() {
    let (folder, database, fixture) = saved();
    let sound = fs::read(&database).unwrap();
    let cuts =
        [0, 1, 100, 512, 4096, sound.len() / 2, sound.len() - 1].map(|length| sound[..length].to_vec());
    // Most of the file is unused, so bits are flipped where there is something to harm.
    let used: Vec<usize> =
        (0..sound.len()).filter(|&index| index < 320 || !matches!(sound[index], 0 | 0xff)).collect();
    let mut chance = Chance::new(1);
    let flips = std::env::var("ORBITA_FLIPS").map_or(300, |count| count.parse().unwrap());
    let flipped = (0..flips).map(|_| {
        let mut bytes = sound.clone();
        bytes[chance.pick(&used).unwrap()] ^= 1 << chance.pick(&[0, 1, 2, 3, 4, 5, 6, 7]).unwrap();
        bytes
    });
    let mut refused = 0;
    for bytes in cuts.into_iter().chain(flipped) {
        fs::write(&database, &bytes).unwrap();
        match export(folder.path()) {
            Ok(text) => assert_eq!(text, fixture),
            Err(complaint) => {
                assert!(complaint.contains("damaged"), "{complaint}");
                assert!(import(folder.path(), FIXTURE).is_err());
                refused += 1;
            }
        }
        assert!(fs::read(&database).unwrap() == bytes);
    }
    assert!(refused > 7);
}

#[test]
fn a_format_1_database_opens_whole_and_is_copied_before_the_first_write() {
    let old = include_bytes!("../fixtures/save-v1-played.redb");
    let (folder, migrated) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("save.redb"), old).unwrap();
    import(migrated.path(), FIXTURE.replace("save-v2", "save-v1-played")).unwrap();
    assert_eq!(export(folder.path()), export(migrated.path()));
    for _ in 0..2 {
        import(folder.path(), FIXTURE).unwrap();
    }
    assert!(fs::read(folder.path().join("format1-1.redb")).unwrap() == old);
    assert!(!folder.path().join("format1-2.redb").exists());
}

#[test]
fn a_newer_save_is_refused_and_kept() {
    let (folder, database, _) = saved();
    bevy_pkv::PkvStore::new_in_dir_with_filename(folder.path(), "save.redb")
        .set_string("save", "{\"version\":9}")
        .unwrap();
    let bytes = fs::read(&database).unwrap();
    assert!(export(folder.path()).unwrap_err().contains("newer version"));
    assert!(import(folder.path(), FIXTURE).unwrap_err().contains("newer version"));
    assert!(fs::read(&database).unwrap() == bytes);
}

#[test]
fn an_export_needs_no_temporary_folder_and_clears_only_what_kills_have_left() {
    let (folder, _, fixture) = saved();
    let place = |name: &str, text: &str| {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    };
    for name in ["save.new", "copy.new", "reading-a1B2c3/save.redb", "reading-list12/books", ".tmpMine12"] {
        place(name, "");
    }
    place(".tmpa1B2c3", include_str!("../fixtures/save-v1.json"));
    let mut command = orbita(folder.path());
    command.arg("--export").env("TMPDIR", folder.path().join("absent"));
    assert_eq!(outcome(command.output().unwrap()).unwrap(), fixture);
    let mut left: Vec<_> =
        fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, [".tmpMine12", "reading-list12", "save.lock", "save.redb"]);
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let complaint = import(&PathBuf::from(FIXTURE).join("inside-a-file"), FIXTURE).unwrap_err();
    assert!(complaint.contains("inside-a-file"), "{complaint}");
}

/// A limit on file size fails writes part-way, as a full disk does, and needs no privileges.
#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    let (folder, _, fixture) = saved();
    let fresh = tempfile::tempdir().unwrap();
    for (folder, before) in [(&folder, fixture), (&fresh, export(fresh.path()).unwrap())] {
        for blocks in [0, 1, 16] {
            let command = orbita(folder.path());
            let mut limited = std::process::Command::new("sh");
            limited.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\""), "sh"]);
            limited
                .arg(command.get_program())
                .args(command.get_args())
                .arg("--import")
                .arg(FIXTURE.replace("v2", "v1"));
            let complaint = outcome(limited.output().unwrap()).unwrap_err();
            assert!(complaint.contains("too large") && !complaint.contains("damaged"), "{complaint}");
            assert_eq!(export(folder.path()).unwrap(), before);
        }
    }
}
