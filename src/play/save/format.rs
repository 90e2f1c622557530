//! The save as JSON. Nothing read here is trusted: games are replayed and counts are checked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Progress, SaveData, Settings, Tally, Trouble,
    data::{HISTORY_LENGTH, MAX_COUNT},
};
use crate::{
    engine::{Game, Rules, Side},
    play::{Colour, Matchup, Opponent, Record},
};

const VERSION: u64 = 1;

/// Starts the stored form. The database does not notice a flipped bit in a value; this does.
const CHECK_START: &str = r#"{"check":""#;

/// Read first, because a newer version may lay out everything else differently.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    version: u64,
    game: Option<GameEntry>,
    stats: BTreeMap<String, BTreeMap<String, Tally>>,
    history: Vec<GameEntry>,
    started: u32,
    rules: Option<String>,
    reopen: bool,
    settings: Settings,
    progress: Progress,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameEntry {
    number: u32,
    rules: String,
    opponent: String,
    player: String,
    starter: String,
    seed: u32,
    practice: bool,
    moves: String,
}

impl SaveData {
    /// The form that people see.
    #[allow(dead_code, reason = "only the desktop exports")]
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&File::from(self)).expect("a save has only string keys")
    }

    pub fn from_json(json: &str) -> Result<Self, Trouble> {
        check_version(json)?;
        let file: File = serde_json::from_str(json).map_err(damaged)?;
        file.try_into().map_err(Trouble::Damaged)
    }

    /// The compact form, with a checksum of the rest as its first field.
    pub fn to_stored(&self) -> String {
        let json = serde_json::to_string(&File::from(self)).expect("a save has only string keys");
        let fields = &json[1..];
        format!(r#"{CHECK_START}{}",{fields}"#, checksum(fields))
    }

    pub fn from_stored(text: &str) -> Result<Self, Trouble> {
        check_version(text)?;
        match text.strip_prefix(CHECK_START).and_then(|rest| rest.split_once(r#"","#)) {
            Some((check, fields)) if check == checksum(fields) => Self::from_json(&format!("{{{fields}")),
            Some(_) => Err(damaged("its checksum does not match")),
            None => Self::from_json(text),
        }
    }
}

fn damaged(cause: impl ToString) -> Trouble {
    Trouble::Damaged(cause.to_string())
}

fn check_version(json: &str) -> Result<(), Trouble> {
    // Serde would also read a struct from an array.
    if !json.trim_start().starts_with('{') {
        return Err(damaged("it is not a JSON object"));
    }
    match serde_json::from_str::<Header>(json).map_err(damaged)?.version {
        VERSION => Ok(()),
        0 => Err(damaged("there is no version 0")),
        newer => Err(Trouble::Newer(newer)),
    }
}

/// 32-bit FNV-1a.
fn checksum(text: &str) -> String {
    let hash =
        text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

const fn side_name(side: Side) -> &'static str {
    match side {
        Side::First => "first",
        Side::Second => "second",
    }
}

fn one_of<T: Copy>(choices: [T; 2], name: fn(T) -> &'static str, given: &str) -> Result<T, String> {
    let [one, other] = choices.map(name);
    let found = choices.into_iter().find(|&choice| name(choice) == given.trim());
    found.ok_or_else(|| format!("{given:?} is not {one} or {other}"))
}

fn rules_named(name: &str) -> Result<Rules, String> {
    name.parse::<Rules>().map_err(|error| error.to_string())
}

pub(super) fn within_limit(what: &str, count: u32) -> Result<(), String> {
    if count <= MAX_COUNT { Ok(()) } else { Err(format!("{what}: {count} is over the limit of {MAX_COUNT}")) }
}

impl From<&Record> for GameEntry {
    fn from(record: &Record) -> Self {
        Self {
            number: record.number,
            rules: record.game.rules().to_string(),
            opponent: record.opponent.name().into(),
            player: side_name(record.player).into(),
            starter: record.starter.name().into(),
            seed: record.seed,
            practice: record.practice,
            moves: record.game.to_string(),
        }
    }
}

impl GameEntry {
    fn replay(self, finished: bool) -> Result<Record, String> {
        let Matchup { rules, opponent } = Matchup::named(rules_named(&self.rules)?, &self.opponent)?;
        let game = Game::parse(rules, &self.moves).map_err(|error| error.to_string())?;
        if game.position().outcome().is_some() != finished {
            return Err(if finished { "it is not finished" } else { "it is already over" }.into());
        }
        Ok(Record {
            number: self.number,
            game,
            opponent,
            player: one_of(Side::BOTH, side_name, &self.player)?,
            starter: one_of([Colour::Orange, Colour::Blue], Colour::name, &self.starter)?,
            seed: self.seed,
            practice: self.practice,
        })
    }
}

impl From<&SaveData> for File {
    fn from(data: &SaveData) -> Self {
        let mut stats = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (&(rules, level), &tally) in &data.stats {
            stats.entry(rules.to_string()).or_default().insert(level.to_string(), tally);
        }
        Self {
            version: VERSION,
            game: data.game.as_ref().map(GameEntry::from),
            stats,
            history: data.history.iter().map(GameEntry::from).collect(),
            started: data.started,
            rules: Some(data.rules.to_string()),
            reopen: data.reopen,
            settings: data.settings,
            progress: data.progress.clone(),
        }
    }
}

impl TryFrom<File> for SaveData {
    type Error = String;

    fn try_from(file: File) -> Result<Self, String> {
        let mut data = Self {
            started: file.started,
            rules: file.rules.as_deref().map_or(Ok(Rules::default()), rules_named)?,
            reopen: file.reopen,
            settings: file.settings,
            progress: file.progress,
            ..Self::default()
        };
        data.progress.check()?;
        for (rules, levels) in file.stats {
            for (level, tally) in levels {
                let matchup = Matchup::named(rules_named(&rules)?, &level)?;
                let Opponent::Bot(level) = matchup.opponent else {
                    return Err("two-player games have no stats".into());
                };
                within_limit(&format!("stats of {matchup}"), tally.wins.max(tally.draws).max(tally.losses))?;
                data.stats.insert((matchup.rules, level), tally);
            }
        }
        if file.history.len() > HISTORY_LENGTH {
            return Err(format!("the history holds more than {HISTORY_LENGTH} games"));
        }
        for (index, entry) in file.history.into_iter().enumerate() {
            data.history.push(
                entry.replay(true).map_err(|cause| format!("game {} of the history: {cause}", index + 1))?,
            );
        }
        if let Some(entry) = file.game {
            let record = entry.replay(false).map_err(|cause| format!("the game in progress: {cause}"))?;
            if data.find(&record).is_some() {
                return Err("the game in progress is also in the history".into());
            }
            data.game = Some(record);
        }
        // A file edited by hand may have left this behind, and a number must not be given twice.
        data.started =
            data.history.iter().chain(&data.game).map(|record| record.number).fold(data.started, u32::max);
        within_limit("game number", data.started)?;
        Ok(data)
    }
}
