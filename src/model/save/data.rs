//! What is saved, and the changes made to it.

use serde::{Deserialize, Serialize};

use super::{DefaultMap, Earned, Help, Played, Progress, Ranking, Run, Score, Settings, Tally};
use crate::{
    engine::{Level, Rank, Rules},
    model::{Day, GameId, Matchup, Opponent, Pair, Record, Seat, Stakes, Strength},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    /// The unfinished games, latest first.
    pub unfinished: Vec<Record>,
    /// The last finished games, newest first.
    pub history: Vec<Record>,
    /// The last game of each pair of friends that has none left in the history, newest first.
    pub last_games: Vec<Record>,
    /// The last games given up, so that another tab cannot bring them back.
    pub given_up: Vec<GameId>,
    /// The games in the history whose result the player has not seen.
    pub unseen: Vec<GameId>,
    /// What each game in `unseen` has earned.
    pub earned: Vec<(GameId, Earned)>,
    /// The games in the history that have yet to be searched for missed wins and blocks.
    pub unchecked: Vec<GameId>,
    /// The games with friends in which the player's last move has not been sent.
    pub unsent: Vec<GameId>,
    /// Those of them whose link has not left the app, so that the move can still be changed.
    pub changeable: Vec<GameId>,
    pub stats: DefaultMap<Rules, DefaultMap<Level, Tally>>,
    pub ranks: DefaultMap<Rules, Ranking>,
    /// Each rule set's run through Deep space.
    pub runs: DefaultMap<Rules, Run>,
    pub scores: DefaultMap<Rules, Score>,
    /// The player's results against each distant friend.
    pub pairs: DefaultMap<Pair, Tally>,
    /// The seed of the last game counted with each distant friend, oldest first.
    pub last_with_friends: Vec<u32>,
    pub form: DefaultMap<Rules, Vec<Played>>,
    /// The address of each rule set's study, as it was left.
    pub studies: DefaultMap<Rules, String>,
    /// The highest number that a game has had.
    pub started: u32,
    /// The rules that the home screen shows.
    pub rules: Rules,
    /// Whether the app was suspended with the latest game on screen.
    pub reopen: bool,
    pub settings: Settings,
    pub progress: Progress,
    pub rewinds: Rewinds,
    /// How often each setting and study has been changed, to tell which tab has the later value. Not in
    /// backups.
    pub revisions: DefaultMap<String, u32>,
}

/// Tracks the times that the player made the save go back, by a restore or a take-back. This lets a tab tell
/// a deliberate step back from a write of its own that was lost. Not in backups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rewinds {
    /// A random number, new with each restore. A counter would repeat after the site's data was cleared.
    #[serde(rename = "restores")]
    pub restore_stamp: u32,
    /// The day of the last restore.
    pub restored_on: Option<Day>,
    pub take_backs: u32,
}

impl SaveData {
    /// The save without the fields that only serve to keep tabs in step.
    pub(super) fn as_backup(&self) -> Self {
        Self { rewinds: Rewinds::default(), revisions: DefaultMap::default(), ..self.clone() }
    }

    pub fn tally(&self, rules: Rules, level: Level) -> Tally {
        self.stats.get(rules).get(level)
    }

    pub fn ranking(&self, rules: Rules) -> Ranking {
        self.ranks.get(rules)
    }

    pub fn help(&self, rules: Rules) -> Help {
        self.settings.help.get(rules)
    }

    /// Whether the side to move in that game is warned of a move that loses at once.
    pub fn warns_mover(&self, record: &Record) -> bool {
        let (help, mover) = (self.help(record.game.rules()), record.game.position().mover());
        record.is_at_one_table() && help.warns && help.helped == Some(record.starter.colour_of(mover))
    }

    /// The seat that the opponent of a new game takes.
    pub fn seat_for(&self, Matchup { rules, opponent }: Matchup) -> Seat {
        match opponent {
            Opponent::Seat(seat) => seat,
            Opponent::OwnRank => Seat::world(self.ranking(rules).rank),
            Opponent::DeepSpace => Seat::world(Rank::TOP),
        }
    }

    /// What a new game counts for.
    pub fn stakes_for(&self, matchup: Matchup) -> Stakes {
        match self.resolved(matchup).opponent {
            Opponent::DeepSpace => Stakes::Deep(self.runs.get(matchup.rules).depth()),
            Opponent::Seat(Seat::Bot(Strength::Rank(_))) => Stakes::Guest,
            Opponent::OwnRank | Opponent::Seat(_) => Stakes::Usual,
        }
    }

    /// The same matchup, but a game against the player's own world is one for their rank.
    fn resolved(&self, matchup: Matchup) -> Matchup {
        let is_own = matchup.opponent == Opponent::Seat(Seat::world(self.ranking(matchup.rules).rank));
        if is_own { Matchup { opponent: Opponent::OwnRank, ..matchup } } else { matchup }
    }

    /// The game that Play starts: one for the player's rank, or Deep space once the ladder is finished.
    pub fn matchup_of_play(&self, rules: Rules) -> Matchup {
        let is_finished = self.ranking(rules).is_finished;
        Matchup { rules, opponent: if is_finished { Opponent::DeepSpace } else { Opponent::OwnRank } }
    }

    /// Whether no game under these rules is known to have been finished.
    pub fn is_new_to(&self, rules: Rules) -> bool {
        let has_results = self.stats.find(rules).is_some() || self.ranking(rules).best > 1;
        !has_results && self.history.iter().all(|record| record.game.rules() != rules)
    }

    /// Whether losing the save would lose anything but settings.
    pub fn has_progress(&self) -> bool {
        let has_results =
            self.stats != DefaultMap::default() || self.ranks.iter().any(|(_, ranking)| ranking.best > 1);
        let has_scores = !self.scores.is_empty() || !self.pairs.is_empty() || !self.runs.is_empty();
        let has_exercises = !self.studies.is_empty() || self.progress != Progress::default();
        self.games().any(|record| !record.is_blank()) || has_results || has_scores || has_exercises
    }

    /// The unfinished games, and then the finished ones.
    pub fn games(&self) -> impl Iterator<Item = &Record> {
        self.unfinished.iter().chain(&self.history).chain(&self.last_games)
    }

    /// The game that Resume opens: the latest unfinished game under the chosen rules, or else under any
    /// rules. An invitation without moves is the last choice.
    pub fn to_resume(&self) -> Option<&Record> {
        self.unfinished
            .iter()
            .min_by_key(|record| (record.is_blank_invitation(), record.game.rules() != self.rules))
    }

    pub fn find(&self, id: GameId) -> Option<&Record> {
        self.games().find(|stored| stored.id == id)
    }

    pub fn numbered(&self, number: u32) -> Option<&Record> {
        self.games().find(|stored| stored.id.number == number)
    }

    /// The unfinished game that a new one of `matchup` would replace.
    pub fn unfinished_of(&self, matchup: Matchup) -> Option<&Record> {
        let mut replaceable =
            self.unfinished.iter().filter(|record| record.opponent != Seat::Distant || record.is_blank());
        replaceable.find(|record| record.matchup() == self.resolved(matchup))
    }

    /// The unfinished game that opens in place of a new one: a dealt board without a move, which would only be
    /// dealt again, or the board of a run that is under way.
    pub fn to_go_on_with(&self, matchup: Matchup) -> Option<&Record> {
        let record = self.unfinished_of(matchup)?;
        let goes_on = record.game.moves().is_empty() || matchup.opponent == Opponent::DeepSpace;
        (record.is_dealt() && !record.practice && goes_on).then_some(record)
    }

    /// The finished games whose result the player has not seen, newest first.
    pub fn unseen_games(&self) -> impl Iterator<Item = &Record> {
        self.history.iter().filter(|finished| self.unseen.contains(&finished.id))
    }

    /// The finished games that the solver has yet to search for missed wins and blocks, oldest first.
    pub fn unchecked_games(&self) -> impl Iterator<Item = &Record> {
        self.history.iter().rev().filter(|finished| self.unchecked.contains(&finished.id))
    }

    /// The games won against any level or rank.
    pub fn wins_against_the_bot(&self) -> u64 {
        let levels = self.stats.iter().flat_map(|(_, levels)| levels.iter()).map(|(_, tally)| tally.wins);
        let ranks = self.ranks.iter().flat_map(|(_, ranking)| ranking.wins.iter()).map(|(_, &wins)| wins);
        levels.chain(ranks).map(u64::from).sum()
    }
}
