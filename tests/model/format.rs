//! The save as JSON: every released format opens whole, and nothing harmed passes for sound.

use orbita::{
    engine::{Chance, Level, Rules},
    model::save::{BadExport, SaveData, SaveError},
};
use serde_json::{Value, json};

use crate::below;

const FIRST: &str = include_str!("../fixtures/save-v1.json");
const PLAYED: &str = include_str!("../fixtures/save-v1-played.json");
const PLAYED_STORED: &str = include_str!("../fixtures/save-v1-played.stored");
const FIXTURE: &str = include_str!("../fixtures/save-v2.json");

pub fn exported(data: &SaveData) -> Value {
    serde_json::from_str(&data.to_json()).unwrap()
}

/// `new` has every field of `old` but its version, with the same value.
#[track_caller]
fn assert_holds(new: &Value, old: &Value) {
    let Some(fields) = old.as_object() else { return assert_eq!(new, old) };
    for (name, value) in fields.iter().filter(|(name, _)| *name != "version") {
        assert_holds(new.get(name).unwrap_or_else(|| panic!("{name} is lost")), value);
    }
}

#[test]
fn format_1_opens_whole_from_an_export_and_from_storage() {
    for (data, export) in [
        (SaveData::from_export(FIRST.as_bytes()).unwrap(), FIRST),
        (SaveData::from_export(PLAYED.as_bytes()).unwrap(), PLAYED),
        (SaveData::from_stored(PLAYED_STORED.trim_end()).unwrap(), PLAYED),
    ] {
        assert_holds(&exported(&data), &serde_json::from_str(export).unwrap());
        assert_eq!(exported(&data)["version"], 2);
        assert_eq!(SaveData::from_stored(&data.to_stored()), Ok(data));
    }
}

#[test]
fn format_2_opens_whole() {
    let data = SaveData::from_export(FIXTURE.as_bytes()).unwrap();
    assert_holds(&exported(&data), &serde_json::from_str(FIXTURE).unwrap());
}

#[test]
fn every_field_of_format_2_is_kept_whether_or_not_this_build_uses_it() {
    let game = |number: u32, opponent: &str| {
        json!({"number": number, "rules": "nudge", "opponent": opponent, "player": "second", "starter": "blue",
            "seed": 5, "practice": false, "moves": "a1", "started_on": 20000, "last_moved_on": 20001})
    };
    let file = json!({
        "version": 2,
        "game": game(4, "rank12"),
        "other_games": [game(3, "friend"), game(2, "rank1")],
        "given_up": [{"number": 1, "seed": 9}],
        "unseen": [{"number": 5, "seed": 8}],
        "earned": [[{"number": 5, "seed": 8}, {"rank": {"before": 2, "now": 3, "is_record": false}}]],
        "last_with_friends": [33_619_974],
        "unsent": [{"number": 3, "seed": 5}],
        "ranks": {"classic": {"rank": 3, "best": 5, "has_lost": true, "is_finished": true, "bot_starts": [2, 3], "wins": {"2": 1}}},
        "pairs": {"513": {"wins": 2, "draws": 0, "losses": 1}},
        "form": {"orbit": [{"game": {"number": 5, "seed": 8}, "rank": 4, "threats": [1, 2], "wins": [0, 1]}]},
        "studies": {"nudge": "nudge/start?try=b2"},
        "scores": {"orbit": {"orange": 2, "blue": 1, "draws": 4, "next_starter": "blue"}},
        "settings": {"language": "tlh", "theme": "light", "text_size": "large"},
        "progress": {
            "lessons": ["landing", "of-another-release"],
            "puzzle_level": {"orbit": 7},
            "missed_wins": ["classic/12121"],
            "missed_blocks": ["classic/12121"],
            "blocks": {"orbit": 2},
            "has_met_look_ahead": true,
            "dailies": {"20000": {"solved": true, "helped": true, "misses": 2}},
        },
    });
    let stored = SaveData::from_export(file.to_string().as_bytes()).unwrap().to_stored();
    assert_holds(&exported(&SaveData::from_stored(&stored).unwrap()), &file);
}

#[test]
fn a_form_a_score_or_a_study_that_cannot_be_is_refused_by_name() {
    let played = |rank, threats| json!({"orbit": [{"game": {"number": 1, "seed": 1}, "rank": rank, "threats": threats, "wins": [0, 0]}]});
    for (field, value, named) in [
        ("form", played(13, [0, 0]), "form of orbit"),
        ("form", played(1, [2, 1]), "form of orbit"),
        (
            "earned",
            json!([[{"number": 1, "seed": 1}, {"rank": {"before": 1, "now": 13, "is_record": true}}]]),
            "earned a rank",
        ),
        ("pairs", json!({"1": {"wins": 10_000_000}}), "score with a friend"),
        ("studies", json!({"orbit": "orbit/z9"}), "study of orbit"),
        ("runs", json!({"nudge": {"best": 10_000_000}}), "run of nudge"),
        (
            "ranks",
            json!({"orbit": {"rank": 10, "best": 10, "has_lost": true, "bot_starts": [], "given_up_board": "x3"}}),
            "given up in orbit",
        ),
        (
            "game",
            json!({"number": 1, "rules": "orbit", "opponent": "two", "depth": 1, "player": "first",
                "starter": "blue", "seed": 1, "practice": false, "moves": "a1"}),
            "`depth` does not fit",
        ),
    ] {
        let error =
            SaveData::from_json(&json!({"version": 2, field: value}).to_string()).unwrap_err().to_string();
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn a_sound_save_with_a_field_from_a_later_release_is_newer_and_not_damaged() {
    let rest = r#""version":2,"hats":3}"#;
    let check =
        rest.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    assert_eq!(
        SaveData::from_stored(&format!(r#"{{"check":"{check:08x}",{rest}"#)),
        Err(SaveError::Newer(2))
    );
}

#[test]
fn a_save_without_the_later_fields_keeps_what_it_holds() {
    let data =
        SaveData::from_json(r#"{"version":1,"game":null,"stats":{"orbit":{"easy":{"wins":3}}}}"#).unwrap();
    assert!(data.tally(Rules::Orbit, Level::Easy).wins == 3 && data.settings.sound);
}

#[test]
fn an_export_reads_the_same_however_it_was_saved_again() {
    let stored = SaveData::from_export(FIXTURE.as_bytes()).unwrap().to_stored();
    let in_local_storage = json!(stored).to_string();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let variants: [Vec<u8>; 17] = [
        stored.as_bytes().chunks(60).collect::<Vec<_>>().join(&b'\n'),
        format!("My save {{sic}}:\n```json\n{FIXTURE}```\nSent from my phone :-}}").into(),
        format!("[25/12, 10:45] Me: \"{FIXTURE}\"").into(),
        format!("On Friday I wrote:\n> {}", FIXTURE.replace('\n', "\n> ")).into(),
        FIXTURE.replace(' ', "\n").into(),
        FIXTURE.replace('\n', " ").replace("\":", "\u{a0}»:").replace(" \"", " «\u{a0}").into(),
        FIXTURE.replace(" \"", " „").replace('"', "“").into(),
        format!("`{in_local_storage}`").into(),
        format!("\u{feff}\n  {}\n\n", FIXTURE.replace('\n', " \r\n")).into(),
        FIXTURE.replace('\n', "\r").into(),
        FIXTURE.to_uppercase().into(),
        FIXTURE.replace(' ', "\u{a0}").replace('"', "\u{201c}").into(),
        utf16(FIXTURE, u16::to_le_bytes),
        utf16(FIXTURE, u16::to_be_bytes),
        stored.clone().into(),
        in_local_storage.clone().into(),
        format!("'{in_local_storage}'\n").into(),
    ];
    for bytes in variants {
        assert_eq!(SaveData::from_export(&bytes), SaveData::from_export(FIXTURE.as_bytes()));
    }
}

#[test]
fn no_flipped_bit_or_cut_passes_for_a_sound_save() {
    let stored = SaveData::from_export(FIXTURE.as_bytes()).unwrap().to_stored();
    for index in 0..stored.len() {
        assert!(SaveData::from_stored(&stored[..index]).is_err());
        for bit in 0..7 {
            let mut bytes = stored.clone().into_bytes();
            bytes[index] ^= 1 << bit;
            let read = SaveData::from_stored(&String::from_utf8(bytes).unwrap());
            assert!(matches!(read, Err(SaveError::Damaged(_))), "bit {bit} of byte {index}: {read:?}");
        }
    }
}

#[test]
fn a_mangled_export_is_refused_or_is_a_sound_save() {
    let (mut chance, mut accepted) = (Chance::new(1), 0);
    for _ in 0..5000 {
        let mut bytes = FIXTURE.as_bytes().to_vec();
        let index = below(bytes.len(), &mut chance);
        bytes.splice(index..index + below(2, &mut chance), chance.pick(b"09-ab \"{}[],\xff"));
        if let Ok(data) = SaveData::from_export(&bytes) {
            assert_eq!(SaveData::from_stored(&data.to_stored()), Ok(data));
            accepted += 1;
        }
    }
    assert!((100..4900).contains(&accepted));
}

#[test]
fn a_bad_export_is_named_in_few_words() {
    let file: Value = serde_json::from_str(FIXTURE).unwrap();
    let (game, long) = (&file["history"][0], "x".repeat(100_000));
    for (text, cause) in [
        (
            r#"{"version":1,"stats":{"orbit":{"easy":{"wins":5}},"orbit":{"hard":{"wins":1}}}}"#.into(),
            "duplicate field `orbit`",
        ),
        (r#"{"version":1,"stats":{"orbit":{"easy":{"wins":5}," Easy":{}}}}"#.into(), "duplicate field"),
        (r#"{"version":1,"progress":{"puzzles":{"orbit":1,"orbit":2}}}"#.into(), "duplicate field `orbit`"),
        (json!({"version": 1, "history": [game, game]}).to_string(), "duplicate of game number"),
        (
            json!({"version": 2, "game": file["game"], "other_games": [file["game"]]}).to_string(),
            "duplicate of game",
        ),
        (FIXTURE[..300].into(), "cut off"),
        (format!("```\n{}\n```", &FIXTURE[..300]), "cut off"),
        (FIXTURE[300..].into(), "damaged"),
        (r#"{"version":2},"started":4}"#.into(), "more fields follow"),
        (format!("{FIXTURE} or {FIXTURE}"), "more fields follow"),
        (json!(FIXTURE).to_string()[..300].into(), "cut off"),
        (r#"{"version":1,}"#.into(), "trailing comma at line 1"),
        (json!({"version": 1, "started": long}).to_string(), "invalid type"),
        (json!({"version": 1, "rules": long}).to_string(), "orbit, nudge, classic"),
        (format!(r#"{{"version":1,"{long}":1}}"#), "unknown field"),
    ] {
        let complaint = SaveData::from_export(String::as_bytes(&text)).unwrap_err().to_string();
        assert!(complaint.contains(cause) && complaint.len() < 200, "{cause}: {complaint:.300}");
    }
}

#[test]
fn a_backup_with_one_more_field_is_not_called_damaged() {
    for text in [r#"{"version":2,"hats":3}"#, r#"{"version":2,"settings":{"hats":3}}"#] {
        assert_eq!(SaveData::from_export(text.as_bytes()), Err(BadExport::UnknownField("hats".into())));
    }
}

#[test]
fn no_two_games_share_a_number_in_a_released_save_or_past_the_highest() {
    let game = |number: u32, seed: u32| {
        json!({"number": number, "rules": "orbit", "opponent": "friend", "player": "first", "starter": "blue",
            "seed": seed, "practice": false, "moves": "a1"})
    };
    let file = json!({"version": 2, "game": game(1, 4), "other_games": [game(1, 8), game(9_999_999, 12)],
        "unsent": [{"number": 1, "seed": 8}]});
    let data = SaveData::from_export(file.to_string().as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(data.games().map(|record| record.id.number)), [1, 2, 9_999_999]);
    assert_eq!((data.unsent[0], data.next_number()), (data.unfinished[1].id, 3));
}
