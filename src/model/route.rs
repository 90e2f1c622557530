//! Every screen's address.
//!
//! Only a review's address has a rule set's name before a slash, as in `orbit/b2-c3`, so no other address can
//! be mistaken for a link to a game.

use std::{fmt, str::FromStr};

use super::{
    Colour, Day, FriendLink, Matchup, Pair, PuzzleName, Record, Seat, Setup, Stakes,
    save::{MAX_COUNT, Menu, SaveData},
};
use crate::engine::{
    BadBoard, Diagram, Game, Illegal, Level, NotationError, Rules, Side, Tier, coach::LESSONS, normalised,
};

/// The mark of a game that Blue starts. It goes in front, so that a link still ends in `RULES/GAME`.
const BLUE_STARTS: &str = "blue/";

/// Why a text is not a valid address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("the link to a game with a friend is cut off or changed; copy all of it")]
    BrokenFriendLink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// A new game. If it would replace a game in progress, the player is first asked to give that game up.
    NewGame(Matchup),
    /// A game in the save, by its number.
    Game(u32),
    /// A friend's link, which is taken into the save before its game opens.
    Friend(FriendLink),
    /// The rematch of the friend's game with this number.
    Rematch(u32),
    /// The rematch with a pair of friends of which the save has only the score.
    Reunion(Pair),
    /// Every pair of friends in the save.
    Friends,
    /// The help for one of two players at this device.
    EvenGame(Rules),
    /// Asks whether to remove the friend's game with this number.
    Remove(u32),
    /// Asks whether to reset the score of two players at this device.
    NewMatch(Rules),
    /// Asks whether to clear the player's study.
    ClearStudy(Rules),
    /// A practice game, and the number of moves that were there to begin with.
    Practice(Record, usize),
    /// The choice of opponent and side for a practice game. The fields are those of `Practice`.
    Opponent(Record, usize),
    /// A lesson, by its place in `LESSONS`.
    Lesson(usize),
    Puzzle(PuzzleName),
    /// The medium puzzle of whatever day it is when this opens.
    Daily,
    /// A day's three puzzles, and the calendar. `None` is today.
    Dailies(Option<Day>),
    /// A board that was sent as a link, with the moves that have been played on it.
    Challenge(Game),
    /// A review: the game, the line being looked at, and how many moves of that line are on the board. The
    /// line is the record's game or a variation of it. If the record has no moves, this is a study.
    Review(Record, Box<Game>, usize),
    /// The position in that finished game that has the most to teach.
    Moment(Record),
    SetUp(Setup),
    Rules(Rules),
    /// The twelve ranks of those rules.
    Ladder(Rules),
    /// Celebrates that the last of them is beaten.
    Finished(Rules),
    Games,
    Lessons,
    GoodToKnow,
    Puzzles,
    Settings,
    /// The choices of one setting.
    Menu(Menu),
    Backups,
    /// Asks whether to reset the stats.
    ResetStats,
    /// Asks whether to replace the save with a backup.
    Restore,
}

impl Route {
    /// The review of a game, at its end.
    pub fn review(record: &Record) -> Self {
        Self::review_at(record, record.game.moves().len())
    }

    /// The review of a game, after that many moves.
    pub fn review_at(record: &Record, cursor: usize) -> Self {
        Self::Review(record.unsaved(), record.game.clone().into(), cursor)
    }

    /// The screen that a pasted text leads to. If the text has several friends' links, `data` decides which
    /// opens.
    pub fn in_message(text: &str, data: &SaveData) -> Result<Self, BadAddress> {
        data.news_in(text).into_iter().next().map_or_else(|| text.parse(), |link| Ok(Self::Friend(link)))
    }

    /// The address of a friend's game that is safe to share: without a move that can still be changed. For an
    /// invitation without a move it is that of a new one, since two friends cannot both move first.
    pub fn shareable(record: &Record, data: &SaveData) -> Self {
        match data.settled_link(record) {
            link if link.game.moves().is_empty() && !link.is_rematch() => Self::NewGame(record.matchup()),
            link => Self::Friend(link),
        }
    }

    /// The study of an empty board.
    pub fn study(rules: Rules) -> Self {
        Self::review(&Record::from_moves(Game::new(rules)))
    }

    /// Practice from the record's last position. If the game had no bot, the perfect bot becomes the
    /// opponent.
    pub fn practice(mut record: Record) -> Self {
        if !matches!(record.opponent, Seat::Bot(_)) {
            record.opponent = Seat::bot(Level::Perfect);
            record.player = record.game.position().mover();
        }
        let given = record.game.moves().len();
        Self::Practice(Record { stakes: Stakes::Usual, ..record }, given)
    }

    /// The lesson at `index`, or the "Good to know" page if `index` is past the last lesson.
    pub fn lesson(index: usize) -> Self {
        if index < LESSONS.len() { Self::Lesson(index) } else { Self::GoodToKnow }
    }

    /// Parses a route whose query holds moves or a board. `None` if the address is not one of these.
    fn with_position(path: &str, query: &str, starter: Colour) -> Result<Option<Self>, NotationError> {
        let Some((kind, Ok(rules))) = path.split_once('/').map(|(kind, name)| (kind, name.parse())) else {
            return Ok(None);
        };
        let text = |name| field::<String>(query, name).ok_or(NotationError::NotALink);
        let game = || Game::parse(rules, &text("moves")?);
        let board = || Ok::<_, NotationError>(Diagram::parse(rules, &text("board")?)?);
        Ok(Some(match kind {
            "challenge" => Self::Challenge(challenge(rules, query)?),
            "missed" => Self::Puzzle(PuzzleName::Missed(board()?.position()?)),
            "missed-block" => Self::Puzzle(PuzzleName::MissedBlock(board()?.position()?)),
            "moment" => Self::Moment(seated(game()?, query, starter)),
            "set-up" => Self::SetUp(Setup { diagram: board()?, mover: starter }),
            "practice" | "opponent" => {
                let game = game()?;
                let given = game.moves().len().min(field(query, "from").ok_or(NotationError::NotALink)?);
                let route = if kind == "practice" { Self::Practice } else { Self::Opponent };
                route(seated(game, query, starter), given)
            }
            _ => return Ok(None),
        }))
    }

    /// Parses a route that its path alone names.
    fn named(path: &str) -> Option<Self> {
        let (kind, name) = path.split_once('/').unwrap_or((path, ""));
        let plain = [Self::Home, Self::Games, Self::Lessons, Self::GoodToKnow, Self::Puzzles, Self::Settings];
        Some(match kind {
            "new" => Self::NewGame(name.replace('-', "/").parse().ok()?),
            "game" => Self::Game(name.parse().ok()?),
            "rematch" => Self::Rematch(name.parse().ok()?),
            "reunion" => Self::Reunion(name.parse().ok()?),
            "even-game" => Self::EvenGame(name.parse().ok()?),
            "remove" => Self::Remove(name.parse().ok()?),
            "new-match" => Self::NewMatch(name.parse().ok()?),
            "clear-study" => Self::ClearStudy(name.parse().ok()?),
            "lesson" => Self::Lesson(LESSONS.iter().position(|lesson| lesson.name == name)?),
            "daily" if name.is_empty() => Self::Daily,
            "daily" => {
                let day = first_word(name);
                let named = name[day.len()..].strip_prefix('-').map(first_word);
                let tier = Tier::ALL.into_iter().find(|tier| named == Some(tier.name()));
                Self::Puzzle(PuzzleName::Daily(day.parse().ok()?, tier.unwrap_or(Tier::Medium)))
            }
            "dailies" if name.is_empty() => Self::Dailies(None),
            "dailies" => Self::Dailies(Some(first_word(name).parse().ok()?)),
            "puzzle" | "block" => {
                let (rules, number) = name.split_once('-')?;
                let rules = rules.parse().ok()?;
                let index = number.parse::<u32>().ok()?.checked_sub(1).filter(|&index| index <= MAX_COUNT)?;
                let name = if kind == "block" { PuzzleName::Block } else { PuzzleName::InSeries };
                Self::Puzzle(name(rules, index))
            }
            "settings" if !name.is_empty() => {
                Self::Menu(Menu::ALL.into_iter().find(|menu| menu.name() == name)?)
            }
            "rules" => Self::Rules(name.parse().ok()?),
            "ladder" => Self::Ladder(name.parse().ok()?),
            "finished" => Self::Finished(name.parse().ok()?),
            _ => plain
                .into_iter()
                .chain([Self::Friends, Self::Backups, Self::ResetStats, Self::Restore])
                .find(|route| route.to_string() == path)?,
        })
    }
}

/// Reads moves that name no rules, under the first rule set that allows them. If none does, the error is from
/// the rule set that got furthest, or `NotALink` if the text does not look like a game at all.
fn bare_game(text: &str) -> Result<Game, NotationError> {
    let progress = |read: &Result<Game, NotationError>| match read {
        Ok(_) => usize::MAX,
        Err(NotationError::BadMove { number, .. }) if text.matches(':').count() > 2 => *number,
        // A later move that is off the 4×4 board suggests Classic, so this reading ranks low.
        Err(NotationError::BadMove { number, cause: Illegal::NotACell, .. }) => (*number > 1).into(),
        Err(NotationError::BadMove { number, .. }) => 2 * (number - 1),
        Err(NotationError::Score | NotationError::MixedDigits | NotationError::Spreadsheet) => {
            (!text.contains(char::is_alphabetic)).into()
        }
        Err(NotationError::BadBoard(BadBoard::Rows(_))) => 0,
        Err(NotationError::BadBoard(_)) => 1,
        Err(_) => 0,
    };
    let readings = Rules::ALL.iter().rev().map(|&rules| Game::parse(rules, text));
    readings.filter(|read| progress(read) > 0).max_by_key(progress).unwrap_or(Err(NotationError::NotALink))
}

/// The start of a text, without the chat text that may follow an address.
fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

/// Reads the game of a [`Route::Challenge`].
fn challenge(rules: Rules, query: &str) -> Result<Game, NotationError> {
    let board = field::<String>(query, "board").unwrap_or_default();
    // Chat text may follow the address.
    let board = board.split(|c: char| !c.is_alphanumeric() && c != ':').next().unwrap_or_default();
    let board = Diagram::parse(rules, board.trim_end_matches(':'))?;
    Game::parse(rules, &format!("{board} {}", field::<String>(query, "moves").unwrap_or_default()))
}

/// The value of `name=` in the part of an address that follows its `?`.
fn field<T: FromStr>(query: &str, name: &str) -> Option<T> {
    let (_, value) = form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name)?;
    value.parse().ok()
}

fn seated(game: Game, query: &str, starter: Colour) -> Record {
    let opponent = field::<String>(query, "against").and_then(|name| Seat::named(&name).ok());
    let mut record = Record { starter, ..Record::from_moves(game) };
    record.opponent = opponent.unwrap_or(Seat::Local);
    let you = field::<String>(query, "you").unwrap_or_default();
    record.player = if first_word(&you) == "second" { Side::Second } else { Side::First };
    record.stakes = match field(query, "depth") {
        Some(depth) => Stakes::Deep(depth),
        None if field(query, "guest") == Some(true) => Stakes::Guest,
        None => Stakes::Usual,
    };
    record.id.seed = field(query, "seed").unwrap_or(0);
    record
}

fn dashed(game: &Game) -> String {
    game.to_string().replace(' ', "-")
}

/// Writes an address's query: the `first` fields, then those that differ from the defaults in [`seated`].
fn write_query(
    f: &mut fmt::Formatter<'_>,
    first: impl IntoIterator<Item = String>,
    record: &Record,
) -> fmt::Result {
    let fields = [
        (record.opponent != Seat::Local).then(|| format!("against={}", record.opponent)),
        (record.player == Side::Second).then(|| "you=second".into()),
        match record.stakes {
            Stakes::Usual => None,
            Stakes::Guest => Some("guest=true".into()),
            Stakes::Deep(depth) => Some(format!("depth={depth}")),
        },
        (record.id.seed != 0).then(|| format!("seed={}", record.id.seed)),
    ];
    let mut fields = first.into_iter().chain(fields.into_iter().flatten()).enumerate();
    fields.try_for_each(|(index, field)| write!(f, "{}{field}", if index == 0 { '?' } else { '&' }))
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let starter = match self {
            Self::Review(record, ..)
            | Self::Practice(record, _)
            | Self::Opponent(record, _)
            | Self::Moment(record) => record.starter,
            Self::SetUp(setup) => setup.mover,
            _ => Colour::Orange,
        };
        f.write_str(if starter == Colour::Blue { BLUE_STARTS } else { "" })?;
        match self {
            Self::Home => f.write_str("home"),
            Self::NewGame(Matchup { rules, opponent }) => write!(f, "new/{rules}-{opponent}"),
            Self::Game(number) => write!(f, "game/{number}"),
            Self::Friend(link) => link.fmt(f),
            Self::Rematch(number) => write!(f, "rematch/{number}"),
            Self::Reunion(pair) => write!(f, "reunion/{pair}"),
            Self::Friends => f.write_str("friends"),
            Self::EvenGame(rules) => write!(f, "even-game/{rules}"),
            Self::Remove(number) => write!(f, "remove/{number}"),
            Self::NewMatch(rules) => write!(f, "new-match/{rules}"),
            Self::ClearStudy(rules) => write!(f, "clear-study/{rules}"),
            Self::Practice(record, given) | Self::Opponent(record, given) => {
                let kind = if matches!(self, Self::Practice(..)) { "practice" } else { "opponent" };
                write!(f, "{kind}/{}", record.game.rules())?;
                write_query(f, Some(format!("moves={}&from={given}", dashed(&record.game))), record)
            }
            Self::Moment(record) => {
                write!(f, "moment/{}", record.game.rules())?;
                write_query(f, Some(format!("moves={}", dashed(&record.game))), record)
            }
            Self::SetUp(setup) => write!(f, "set-up/{}?board={}", setup.rules(), setup.diagram),
            &Self::Puzzle(PuzzleName::Missed(position)) => {
                write!(f, "missed/{}?board={}", position.rules(), Diagram::from(position))
            }
            &Self::Puzzle(PuzzleName::MissedBlock(position)) => {
                write!(f, "missed-block/{}?board={}", position.rules(), Diagram::from(position))
            }
            Self::Puzzle(PuzzleName::Block(rules, index)) => write!(f, "block/{rules}-{}", index + 1),
            Self::Lesson(index) => write!(f, "lesson/{}", LESSONS[*index].name),
            Self::Puzzle(PuzzleName::InSeries(rules, index)) => write!(f, "puzzle/{rules}-{}", index + 1),
            Self::Puzzle(PuzzleName::Daily(day, Tier::Medium)) => write!(f, "daily/{day}"),
            Self::Puzzle(PuzzleName::Daily(day, tier)) => write!(f, "daily/{day}-{}", tier.name()),
            Self::Dailies(None) => f.write_str("dailies"),
            Self::Dailies(Some(day)) => write!(f, "dailies/{day}"),
            Self::Challenge(game) => {
                write!(f, "challenge/{}?board={}", game.rules(), Diagram::from(game.position_at(0)))?;
                let moves = Vec::from_iter(game.moves().iter().map(ToString::to_string));
                if moves.is_empty() { Ok(()) } else { write!(f, "&moves={}", moves.join("-")) }
            }
            Self::Finished(rules) => write!(f, "finished/{rules}"),
            Self::Review(record, line, cursor) => {
                f.write_str(&record.game.link())?;
                let tried = (**line != record.game).then(|| format!("try={}", dashed(line)));
                let place = (*cursor < line.moves().len()).then(|| format!("move={}", cursor + 1));
                write_query(f, tried.into_iter().chain(place), record)
            }
            Self::Rules(rules) => write!(f, "rules/{rules}"),
            Self::Ladder(rules) => write!(f, "ladder/{rules}"),
            Self::Daily => f.write_str("daily"),
            Self::Games => f.write_str("games"),
            Self::Lessons => f.write_str("lessons"),
            Self::GoodToKnow => f.write_str("good-to-know"),
            Self::Puzzles => f.write_str("puzzles"),
            Self::Settings => f.write_str("settings"),
            Self::Menu(menu) => write!(f, "settings/{}", menu.name()),
            Self::Backups => f.write_str("backups"),
            Self::ResetStats => f.write_str("reset-stats"),
            Self::Restore => f.write_str("restore"),
        }
    }
}

impl FromStr for Route {
    type Err = BadAddress;

    /// Reads an address, alone or after a `#`. Any link to a game is the address of its review.
    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let plain = normalised(text)?;
        if let Some(link) = FriendLink::all_in(text).pop() {
            return link.map(Self::Friend).ok_or(BadAddress::BrokenFriendLink);
        }
        let address = plain.rsplit('#').next().unwrap_or(&plain).trim();
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut words = path.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
        let starter =
            if words.any(|word| word.starts_with(BLUE_STARTS)) { Colour::Blue } else { Colour::Orange };
        let path = path.trim_start_matches(BLUE_STARTS);
        if let Some(route) = Self::with_position(path, query, starter)?.or_else(|| Self::named(path)) {
            return Ok(route);
        }
        let game = match Game::from_link(text) {
            Err(NotationError::NotALink) => bare_game(text),
            linked => linked,
        }?;
        let tried = field::<String>(query, "try").and_then(|moves| Game::parse(game.rules(), &moves).ok());
        let tried = tried.filter(|tried| tried.starts_with(&game.truncated(0))).unwrap_or(game.clone());
        let before = field::<usize>(query, "move").map_or(usize::MAX, |number| number.saturating_sub(1));
        let cursor = before.min(tried.moves().len());
        let line = if game.starts_with(&tried) { game.clone() } else { tried };
        Ok(Self::Review(seated(game, query, starter), line.into(), cursor))
    }
}
