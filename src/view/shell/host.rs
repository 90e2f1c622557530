//! All that passes between the game and the platform around it, so tests can stand in for one.

use bevy::prelude::*;

use super::Sound;
use crate::model::{Route, save::Motion};

/// What the platform says about the device and its owner.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Host {
    /// Language tags, most wanted first.
    pub languages: Vec<String>,
    pub insets: Insets,
    pub prefers_reduced_motion: bool,
    pub prefers_light: bool,
    pub prefers_large_text: bool,
    /// Whether a backup is a file. If not, it goes through the clipboard.
    pub has_files: bool,
    /// Whether a link is given a site's address. If not, it has to be pasted.
    pub has_site: bool,
}

impl Host {
    /// Whether motion is reduced under that setting.
    pub fn reduces_motion(&self, setting: Motion) -> bool {
        setting == Motion::Reduced || setting == Motion::Auto && self.prefers_reduced_motion
    }
}

/// Logical pixels at each edge that are under a notch or a system bar.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// What the game was asked to do at start-up, by flags or by the page's address.
#[derive(Resource, Clone, Debug, Default)]
pub struct LaunchOptions {
    /// A language's code.
    pub language: Option<&'static str>,
    /// The first screen.
    pub open: Option<Route>,
    /// The names of settings whose values made no sense.
    pub ignored: Vec<&'static str>,
}

/// What the game asks of the platform.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Back was pressed on the home screen.
    Leave,
    /// Answered by [`Reply::Copied`] or [`Reply::NotCopied`].
    CopyLink(String),
    /// Copies a text, and the site's address where there is one. Answered like a link.
    Share(String),
    /// Passes on a message and a link. Answered by [`Reply::Sent`] after a share sheet, and otherwise like a link.
    Send {
        message: String,
        link: String,
    },
    /// Answered by [`Reply::Link`].
    Paste,
    /// Hands over the save as JSON. Answered like a link.
    BackUp(String),
    /// Answered by [`Reply::Backup`], unless the player calls it off.
    ReadBackup {
        from_file: bool,
    },
    Sound(Sound),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Reply {
    Copied(String),
    /// The link as it would have been copied, with the site's address where there is one.
    NotCopied(String),
    #[allow(dead_code, reason = "a desktop has no share sheet")]
    Sent,
    /// What the player means as a backup. It may be anything.
    Backup(Vec<u8>),
    /// Text that the player means as a link. It may be anything.
    Link(String),
    /// The addresses of a place in the browser's history: the way back, and then the screen.
    #[allow(dead_code, reason = "only the browser has a history")]
    History(Vec<String>),
}

impl Reply {
    pub fn to_copy(link: String, worked: bool) -> Self {
        if worked { Self::Copied(link) } else { Self::NotCopied(link) }
    }

    /// The reverse of [`Self::to_copy`].
    pub fn as_copy(&self) -> Option<(String, bool)> {
        match self {
            Self::Copied(text) => Some((text.clone(), true)),
            Self::NotCopied(text) => Some((text.clone(), false)),
            _ => None,
        }
    }
}
