//! The languages that the game speaks.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Language {
    #[default]
    English,
    Italian,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Italian, Self::Spanish];

    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Italian => "it",
            Self::Spanish => "es",
        }
    }
}

impl FromStr for Language {
    type Err = String;

    /// Also takes whole tags, such as `es-MX` or `it_IT.UTF-8`.
    fn from_str(tag: &str) -> Result<Self, String> {
        let code = tag.trim().split(['-', '_', '.']).next().unwrap_or_default();
        let found = Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code));
        found.ok_or_else(|| format!("{tag:?} is not one of: en, it, es"))
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}
