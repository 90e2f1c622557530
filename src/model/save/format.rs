//! The save as JSON. Nothing read here is trusted: games are replayed and counts are checked.
//!
//! Format 2 only adds fields to format 1, so migrating just gives each missing field its default.

use serde::{Deserialize, Serialize};

use super::{
    BadExport, DefaultMap, Earned, Flaw, MAX_COUNT, Played, Progress, Ranking, Rewinds, Run, SaveData,
    SaveError, Score, Settings, Tally,
    limits::{HISTORY_LENGTH, MAX_STORED_GAMES},
    within_limit,
};
use crate::{
    engine::{Game, Level, MAX_HEAD_START, Rank, Rules, Side},
    model::{Colour, Day, GameId, Pair, Record, Route, Seat, Stakes, Strength, fnv, one_of},
};

pub(super) const VERSION: u64 = 2;

/// The fields that are read first, because a newer version may lay out everything else differently.
#[derive(Deserialize)]
pub(super) struct Header {
    check: Option<String>,
    pub version: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    /// The checksum, only in the stored form: the database does not notice a flipped bit in a value.
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<String>,
    version: u64,
    game: Option<GameEntry>,
    other_games: Vec<GameEntry>,
    stats: DefaultMap<Rules, DefaultMap<Level, Tally>>,
    history: Vec<GameEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    last_games: Vec<GameEntry>,
    given_up: Vec<GameId>,
    unseen: Vec<GameId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earned: Vec<(GameId, Earned)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unchecked: Vec<GameId>,
    /// The games with an unsent move. Left out if empty, so that releases without this field can open the
    /// save.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unsent: Vec<GameId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    changeable: Vec<GameId>,
    ranks: DefaultMap<Rules, Ranking>,
    #[serde(skip_serializing_if = "DefaultMap::is_empty")]
    runs: DefaultMap<Rules, Run>,
    scores: DefaultMap<Rules, Score>,
    #[serde(skip_serializing_if = "DefaultMap::is_empty")]
    pairs: DefaultMap<Pair, Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    last_with_friends: Vec<u32>,
    #[serde(skip_serializing_if = "DefaultMap::is_empty")]
    form: DefaultMap<Rules, Vec<Played>>,
    #[serde(skip_serializing_if = "DefaultMap::is_empty")]
    studies: DefaultMap<Rules, String>,
    started: u32,
    rules: Option<String>,
    reopen: bool,
    settings: Settings,
    progress: Progress,
    /// Only in the stored form, and only after a restore or a take-back.
    #[serde(skip_serializing_if = "Option::is_none")]
    rewinds: Option<Rewinds>,
    /// Only in the stored form.
    #[serde(skip_serializing_if = "DefaultMap::is_empty")]
    revisions: DefaultMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameEntry {
    number: u32,
    rules: String,
    opponent: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    guest: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u32>,
    player: String,
    starter: String,
    seed: u32,
    practice: bool,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    started_on: Option<Day>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_moved_on: Option<Day>,
}

impl SaveData {
    /// The save as indented JSON, for a backup.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&File::from(self)).expect("a save has only string keys")
    }

    pub fn from_json(json: &str) -> Result<Self, BadExport> {
        match Header::read(json)?.version {
            0 => return Err(BadExport::damaged(Flaw::Value("version"), "there is no version 0")),
            1..=VERSION => {}
            newer => return Err(BadExport::Newer(newer)),
        }
        serde_json::from_str::<File>(json)?.try_into()
    }

    /// The compact form, with a checksum as its first field.
    pub fn to_stored(&self) -> String {
        let compact = |file: &File| serde_json::to_string(file).expect("a save has only string keys");
        let rewinds = Some(self.rewinds).filter(|&rewinds| rewinds != Rewinds::default());
        let revisions = self.revisions.clone();
        let mut file = File { check: Some(String::new()), rewinds, revisions, ..self.into() };
        file.check = Some(checksum(&compact(&file)));
        compact(&file)
    }

    pub fn from_stored(text: &str) -> Result<Self, SaveError> {
        let Header { check, version } = Header::read(text)?;
        match (check, Self::from_json(text)) {
            (Some(check), _) if check != checksum(text) => {
                Err(SaveError::Damaged("its checksum does not match".into()))
            }
            // The checksum matches, so this is not damage: a later release has added to this format.
            (Some(_), Err(_)) if version == VERSION => Err(SaveError::Newer(version)),
            (_, read) => Ok(read?),
        }
    }
}

impl Header {
    pub fn read(json: &str) -> Result<Self, BadExport> {
        // Serde would also read a struct from an array.
        if !json.trim_start().starts_with('{') {
            return Err(BadExport::NoSave);
        }
        Ok(serde_json::from_str(json)?)
    }
}

/// The checksum of all that follows the first field.
fn checksum(stored: &str) -> String {
    format!("{:08x}", fnv(stored.split_once(',').map_or("", |(_check, rest)| rest)))
}

const fn side_name(side: Side) -> &'static str {
    match side {
        Side::First => "first",
        Side::Second => "second",
    }
}

impl From<&Record> for GameEntry {
    fn from(record: &Record) -> Self {
        Self {
            number: record.id.number,
            rules: record.game.rules().to_string(),
            opponent: record.opponent.to_string(),
            guest: record.stakes == Stakes::Guest,
            depth: if let Stakes::Deep(depth) = record.stakes { Some(depth) } else { None },
            player: side_name(record.player).into(),
            starter: record.starter.name().into(),
            seed: record.id.seed,
            practice: record.practice,
            moves: record.game.to_string(),
            started_on: record.started_on,
            last_moved_on: record.last_moved_on,
        }
    }
}

impl GameEntry {
    fn replay(self, finished: bool) -> Result<Record, String> {
        let rules = one_of(Rules::ALL, Rules::name, &self.rules)?;
        let game = Game::parse(rules, &self.moves).map_err(|error| error.to_string())?;
        if game.position().outcome().is_some() != finished {
            return Err(if finished { "it is not finished" } else { "it is already over" }.into());
        }
        let opponent = Seat::named(&self.opponent)?;
        let stakes = match (self.guest, self.depth, opponent) {
            (false, None, _) => Stakes::Usual,
            (true, None, Seat::Bot(Strength::Rank(_))) => Stakes::Guest,
            (false, Some(depth @ 1..=MAX_COUNT), Seat::Bot(Strength::Rank(Rank::TOP))) => Stakes::Deep(depth),
            _ => return Err("its `guest` or its `depth` does not fit its opponent".into()),
        };
        Ok(Record {
            id: GameId { number: self.number, seed: self.seed },
            game,
            player: one_of(&Side::BOTH, side_name, &self.player)?,
            opponent,
            stakes,
            starter: one_of(&Colour::BOTH, Colour::name, &self.starter)?,
            practice: self.practice,
            started_on: self.started_on,
            last_moved_on: self.last_moved_on,
        })
    }
}

fn replay_all(entries: Vec<GameEntry>, list: &str, finished: bool) -> Result<Vec<Record>, BadExport> {
    if entries.len() > MAX_STORED_GAMES {
        return Err(BadExport::TooManyGames(MAX_STORED_GAMES));
    }
    let replay = |(number, entry): (u32, GameEntry)| {
        let flaw = Flaw::Game(entry.number);
        entry
            .replay(finished)
            .map_err(|cause| BadExport::damaged(flaw, format!("game {number} of {list}: {cause}")))
    };
    (1..).zip(entries).map(replay).collect()
}

impl From<&SaveData> for File {
    fn from(data: &SaveData) -> Self {
        let mut unfinished = data.unfinished.iter().map(GameEntry::from);
        Self {
            check: None,
            version: VERSION,
            game: unfinished.next(),
            other_games: unfinished.collect(),
            stats: data.stats.clone(),
            history: data.history.iter().map(GameEntry::from).collect(),
            last_games: data.last_games.iter().map(GameEntry::from).collect(),
            given_up: data.given_up.clone(),
            unseen: data.unseen.clone(),
            earned: data.earned.clone(),
            unchecked: data.unchecked.clone(),
            unsent: data.unsent.clone(),
            changeable: data.changeable.clone(),
            ranks: data.ranks.clone(),
            runs: data.runs.clone(),
            scores: data.scores.clone(),
            pairs: data.pairs.clone(),
            last_with_friends: data.last_with_friends.clone(),
            form: data.form.clone(),
            studies: data.studies.clone(),
            started: data.started,
            rules: Some(data.rules.to_string()),
            reopen: data.reopen,
            settings: data.settings.clone(),
            progress: data.progress.clone(),
            rewinds: None,
            revisions: DefaultMap::default(),
        }
    }
}

impl TryFrom<File> for SaveData {
    type Error = BadExport;

    fn try_from(file: File) -> Result<Self, BadExport> {
        let rules = file.rules.map_or(Ok(Rules::default()), |name| one_of(Rules::ALL, Rules::name, &name));
        if file.history.len() > HISTORY_LENGTH {
            return Err(under("history")(format!("the history holds more than {HISTORY_LENGTH} games")));
        }
        let unfinished = file.game.into_iter().chain(file.other_games).collect();
        let mut data = Self {
            unfinished: replay_all(unfinished, "those in progress", false)?,
            history: replay_all(file.history, "the history", true)?,
            last_games: replay_all(file.last_games, "the friends' last games", true)?,
            given_up: file.given_up,
            unseen: file.unseen,
            earned: file.earned,
            unchecked: file.unchecked,
            unsent: file.unsent,
            changeable: file.changeable,
            stats: file.stats,
            ranks: file.ranks,
            runs: file.runs,
            scores: file.scores,
            pairs: file.pairs,
            last_with_friends: file.last_with_friends,
            form: file.form,
            studies: file.studies,
            started: file.started,
            rules: rules.map_err(under("rules"))?,
            reopen: file.reopen,
            settings: file.settings,
            progress: file.progress,
            rewinds: file.rewinds.unwrap_or_default(),
            revisions: file.revisions,
        };
        // In a file edited by hand, `started` may be too low, and no game number may be given twice.
        data.started = data.games().map(|record| record.id.number).fold(data.started, u32::max);
        check(&data)?;
        data.migrate_ranks();
        data.migrate_friends();
        // Trim first, so that a file's long lists cannot make the next steps slow.
        data.trim();
        data.progress.migrate_dailies();
        data.part_shared_numbers();
        Ok(data)
    }
}

fn under(field: &'static str) -> impl Fn(String) -> BadExport {
    move |cause| BadExport::damaged(Flaw::Value(field), cause)
}

fn check(data: &SaveData) -> Result<(), BadExport> {
    for (&rules, tallies) in data.stats.iter() {
        for (level, tally) in tallies.iter() {
            within_limit(&format!("stats of {rules}/{level}"), tally.wins.max(tally.draws).max(tally.losses))
                .map_err(under("stats"))?;
        }
    }
    for (rules, Run { won, best }) in data.runs.iter() {
        within_limit(&format!("run of {rules}"), *won.max(best)).map_err(under("runs"))?;
    }
    for (rules, Ranking { rank, best, wins, given_up_board, .. }) in data.ranks.iter() {
        let is_playable = |game: Game| game.moves().is_empty() && game.position().outcome().is_none();
        if given_up_board.as_ref().is_some_and(|board| !Game::parse(*rules, board).is_ok_and(is_playable)) {
            return Err(under("ranks")(format!("the board that was given up in {rules} cannot be played")));
        }
        for (rank, &wins) in wins.iter() {
            within_limit(&format!("wins against rank {rank} of {rules}"), wins).map_err(under("ranks"))?;
        }
        if ![1, *rank, *best, Rank::TOP].is_sorted() {
            return Err(under("ranks")(format!("the ranks of {rules} are not from 1 to {}", Rank::TOP)));
        }
    }
    if !data.earned.iter().all(|(_, earned)| earned.is_possible()) {
        return Err(under("earned")(format!("a game has earned a rank that is not from 1 to {}", Rank::TOP)));
    }
    if let Some((rules, _)) = data.settings.help.iter().find(|(_, help)| help.head_start > MAX_HEAD_START) {
        return Err(under("settings")(format!("the head start of {rules} is more than {MAX_HEAD_START}")));
    }
    for (_, &count) in data.revisions.iter() {
        within_limit("revisions", count).map_err(under("revisions"))?;
    }
    for (rules, score) in data.scores.iter() {
        within_limit(&format!("score of {rules}"), score.orange.max(score.blue).max(score.draws))
            .map_err(under("scores"))?;
    }
    for (_, tally) in data.pairs.iter() {
        within_limit("score with a friend", tally.wins.max(tally.draws).max(tally.losses))
            .map_err(under("pairs"))?;
    }
    if let Some((rules, _)) = data.form.iter().find(|(_, form)| !form.iter().all(Played::is_possible)) {
        return Err(under("form")(format!("the form of {rules} holds a rank or a count that cannot be")));
    }
    for (rules, address) in data.studies.iter() {
        address
            .parse::<Route>()
            .map_err(|error| under("studies")(format!("the study of {rules}: {error}")))?;
    }
    data.progress.check().map_err(under("progress"))?;
    within_limit("game number", data.started).map_err(under("started"))
}
