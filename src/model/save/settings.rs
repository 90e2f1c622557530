//! The player's settings.

use serde::{Deserialize, Serialize};

use super::{DefaultMap, Help};
use crate::engine::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// A language code. With `None`, or a code that this build lacks, the system's language is used.
    pub language: Option<String>,
    pub sound: bool,
    pub motion: Motion,
    /// Whether to show where a piece will land.
    pub preview: bool,
    /// The chosen theme. `None` follows the system.
    pub theme: Option<Theme>,
    /// The chosen text size. `None` follows the system.
    pub text_size: Option<TextScale>,
    /// Whether cells, pieces and marks are drawn plainly. `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high_contrast: Option<bool>,
    /// Whether two players at this device sit at its two ends.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub face_to_face: bool,
    /// The help that one of those two gets.
    #[serde(skip_serializing_if = "DefaultMap::is_empty")]
    pub help: DefaultMap<Rules, Help>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            sound: true,
            motion: Motion::Auto,
            preview: true,
            theme: None,
            text_size: None,
            high_contrast: None,
            face_to_face: false,
            help: DefaultMap::default(),
        }
    }
}

/// One field of [`Settings`], with a value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language(Option<&'static str>),
    Sound(bool),
    Motion(Motion),
    Preview(bool),
    Theme(Option<Theme>),
    TextSize(Option<TextScale>),
    HighContrast(Option<bool>),
    FaceToFace(bool),
    Help(Rules, Help),
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Language(code) => self.language = code.map(String::from),
            Setting::Sound(sound) => self.sound = sound,
            Setting::Motion(motion) => self.motion = motion,
            Setting::Preview(preview) => self.preview = preview,
            Setting::Theme(theme) => self.theme = theme,
            Setting::TextSize(size) => self.text_size = size,
            Setting::HighContrast(is_high) => self.high_contrast = is_high,
            Setting::FaceToFace(is_on) => self.face_to_face = is_on,
            Setting::Help(rules, help) => *self.help.get_mut(rules) = help,
        }
    }

    /// Whether the setting already has this value.
    pub fn has(&self, setting: Setting) -> bool {
        let mut changed = self.clone();
        changed.set(setting);
        changed == *self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    /// The system's choice: reduced if it asks for that, and otherwise normal.
    Auto,
    Normal,
    Fast,
    /// No motion: pieces change places without moving.
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextScale {
    #[default]
    Normal,
    Large,
    Largest,
}

impl TextScale {
    /// How many times as large as normal every text is.
    pub const fn factor(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.2,
            Self::Largest => 1.5,
        }
    }

    /// The size for a system whose own text is that many times as large as usual.
    pub fn like(factor: f32) -> Self {
        match factor {
            1.45.. => Self::Largest,
            1.125.. => Self::Large,
            _ => Self::Normal,
        }
    }
}

/// A setting with several choices, which has a page of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Language,
    Theme,
    Text,
    Motion,
}

impl Menu {
    pub const ALL: [Self; 4] = [Self::Language, Self::Theme, Self::Text, Self::Motion];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Theme => "theme",
            Self::Text => "text",
            Self::Motion => "motion",
        }
    }
}
