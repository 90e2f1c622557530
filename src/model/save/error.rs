//! What can go wrong with the save.

/// The reason why saving does not work as usual. The text is for the command line; screens have their own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the save is in use by another Four in Orbit window; close that first")]
    InUse,
    #[error("the save is from a newer version of Four in Orbit (format {0}); update the game")]
    Newer(u64),
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save was damaged, and is kept as {0}")]
    SetAside(String),
    #[error("the save cannot be reached: {0}")]
    Unreachable(String),
    #[error("the save cannot be written: {0}")]
    CannotWrite(String),
}

/// The reason why a file is not imported. The text is for the command line; screens have their own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadExport {
    #[error("it is over the limit of 1 MiB")]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("it is damaged, or not an exported save: it is not a JSON object")]
    NoSave,
    #[error("it is damaged, or not an exported save: {1}")]
    Damaged(Flaw, String),
    #[error("{}", SaveError::Newer(*.0))]
    Newer(u64),
    #[error("it has the unknown field `{0}`: it is from a newer version of Four in Orbit, or was edited")]
    UnknownField(String),
    #[error("it holds more than {0} unfinished games")]
    TooManyGames(usize),
    #[error("it has a duplicate of game number {0}")]
    Duplicate(u32),
}

/// What is wrong with a damaged save, for a screen to put into the player's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    CutOff,
    /// Text that does not fit the format, with its line number.
    Line(usize),
    /// A game that cannot be replayed, by its number.
    Game(u32),
    /// A value that the game could never have written, with the name of its field.
    Value(&'static str),
}

impl BadExport {
    pub(super) fn damaged(flaw: Flaw, cause: impl ToString) -> Self {
        Self::Damaged(flaw, shortened(&cause.to_string()))
    }
}

impl From<serde_json::Error> for BadExport {
    fn from(error: serde_json::Error) -> Self {
        let cause = error.to_string();
        match cause.strip_prefix("unknown field `").and_then(|rest| rest.split('`').next()) {
            Some(name) => {
                Self::UnknownField(name.chars().filter(char::is_ascii_graphic).take(QUOTED).collect())
            }
            None if error.is_eof() => Self::damaged(Flaw::CutOff, format!("it is cut off: {cause}")),
            None => Self::damaged(Flaw::Line(error.line()), cause),
        }
    }
}

impl From<BadExport> for SaveError {
    fn from(error: BadExport) -> Self {
        match error {
            BadExport::Newer(version) => Self::Newer(version),
            BadExport::Damaged(_, cause) => Self::Damaged(cause),
            BadExport::NoSave => Self::Damaged("it is not a JSON object".into()),
            other => Self::Damaged(other.to_string()),
        }
    }
}

/// The most characters of a file that an error quotes.
const QUOTED: usize = 30;

/// Cuts the middle out of a long error, which may quote the whole file. The end stays, since it says where
/// the fault is.
fn shortened(cause: &str) -> String {
    const END: usize = 50;
    let chars: Vec<char> = cause.chars().filter(|c| !c.is_control()).collect();
    let start = chars.iter().position(|&c| matches!(c, '`' | '"')).unwrap_or(chars.len()) + QUOTED;
    match chars.len().checked_sub(END).filter(|&end| end > start + QUOTED) {
        Some(end) => chars[..start].iter().chain(&['…']).chain(&chars[end..]).collect(),
        None => chars.into_iter().collect(),
    }
}
