//! All that passes between the game and the platform around it, so tests can stand in for one.

use bevy::prelude::*;

use super::Sound;
use crate::model::{GameId, Route};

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
    /// Whether the browser may delete the save by itself, and the player has yet to be told.
    pub may_lose_save: bool,
    /// Whether it is a tab of Safari, which spares a save only once the game is on the Home Screen.
    pub is_safari: bool,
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

/// What the game asks of the platform. Those that hand a text over are answered by [`Reply::Delivered`].
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// The way out of the app, after Back on the home screen.
    Leave,
    CopyLink(String),
    /// A puzzle's result, as a message and a link.
    Share {
        message: String,
        link: String,
    },
    /// The player's move in that game, as a message and a link.
    Send {
        game: GameId,
        message: String,
        link: String,
    },
    /// The save as JSON.
    BackUp(String),
    /// One of those three, by the clipboard alone. The reply names the one inside.
    Copy(Box<Self>),
    /// Word that the player has been told that the save may be lost.
    NoteWarned,
    /// A request for a [`Reply::Link`].
    Paste,
    /// A request for a [`Reply::Backup`], which the player may call off.
    ReadBackup {
        from_file: bool,
    },
    Sound(Sound),
}

/// What the player's hand should feel. A desktop has nothing to give it with.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Placed,
    Refused,
    Won,
}

/// What became of a text that was handed over. It is given as it left, with the site's address.
#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    #[allow(dead_code, reason = "a desktop has no share sheet")]
    Shared,
    /// The player has closed the share sheet.
    #[allow(dead_code, reason = "only a browser says so")]
    Declined,
    /// A download has been asked for. No browser says whether it came about.
    #[allow(dead_code, reason = "only a browser has downloads")]
    Downloaded,
    Copied(String),
    NotCopied(String),
}

impl Delivery {
    pub fn by_copy(text: String, worked: bool) -> Self {
        if worked { Self::Copied(text) } else { Self::NotCopied(text) }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Reply {
    Delivered(Request, Delivery),
    /// What the player means as a backup. It may be anything.
    Backup(Vec<u8>),
    /// Text that the player means as a link. It may be anything.
    Link(String),
    /// The addresses of a place in the browser's history: the way back, and then the screen.
    #[allow(dead_code, reason = "only the browser has a history")]
    History(Vec<String>),
}
