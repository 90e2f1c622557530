//! The player's settings.

use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextScale {
    Normal,
    Large,
}
