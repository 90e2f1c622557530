//! All that passes between the game and the platform around it, so tests can stand in for one.

use bevy::prelude::*;

use super::Sound;
use crate::model::{GameId, Route, save::TextScale};

/// What the platform says about the device and its owner.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Host {
    /// Language tags, most wanted first.
    pub languages: Vec<String>,
    pub insets: Insets,
    pub prefers_reduced_motion: bool,
    pub prefers_light: bool,
    pub prefers_high_contrast: bool,
    pub text_size: TextScale,
    /// Whether the device is not known to have a keyboard.
    pub is_touch_only: bool,
    pub links: Links,
    /// Whether shared links begin with a site's address. If not, the receiver has to paste them into the
    /// game.
    pub has_site: bool,
    /// Whether the browser may delete the save by itself, and the player has yet to be told.
    pub may_lose_save: bool,
    /// Whether this is a Safari tab. Safari may delete the save unless the game is added to the Home Screen.
    pub is_safari: bool,
}

/// How a link in a friend's message gets into the game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(dead_code, reason = "each platform has one of them")]
pub enum Links {
    #[default]
    Pasted,
    /// It can be shared to the app. A tap on it may open the site instead.
    Shared,
    /// A tap opens it, since the game is the site.
    Opened,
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

/// What the game asks of the platform. Requests that send a text out are answered by [`Reply::Delivered`].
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
    /// A `Share`, `Send` or `BackUp` that must use the clipboard. The reply names the inner request.
    Copy(Box<Self>),
    /// Remember that the player has been warned that the save may be lost.
    NoteWarned,
    /// A request for a [`Reply::Link`].
    Paste,
    /// A request for a [`Reply::Backup`], which the player may call off.
    ReadBackup {
        from_file: bool,
    },
    Sound(Sound),
}

/// Haptic feedback. A desktop ignores it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Placed,
    Refused,
    Won,
}

/// What became of a text that was sent out. A variant's text is what was sent, with the site's address.
#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    #[allow(dead_code, reason = "a desktop has no share sheet")]
    Shared,
    /// The player has closed the share sheet.
    #[allow(dead_code, reason = "only a browser says so")]
    Declined,
    /// A download was started. No browser says whether it succeeded.
    #[allow(dead_code, reason = "only a browser has downloads")]
    Downloaded,
    /// It is in the file that the player chose.
    #[allow(dead_code, reason = "a browser cannot tell")]
    Saved,
    Copied(String),
    NotCopied(String),
}

impl Delivery {
    pub fn by_copy(text: String, worked: bool) -> Self {
        if worked { Self::Copied(text) } else { Self::NotCopied(text) }
    }
}

/// Why a backup did not get to its file, or from it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "no platform has them all")]
pub enum FileTrouble {
    NotChosen,
    NotWritten,
    NotRead,
    /// The app was killed while the player chose.
    Interrupted,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Reply {
    Delivered(Request, Delivery),
    /// Bytes that the player offered as a backup, not yet checked.
    Backup(Vec<u8>),
    #[allow(dead_code, reason = "a browser cannot tell")]
    NoFile(FileTrouble),
    /// Text that the player offered as a link, not yet checked.
    Link(String),
    /// The addresses in one entry of the browser's history: the screens that Back leads to, then the screen
    /// to show.
    #[allow(dead_code, reason = "only the browser has a history")]
    History(Vec<String>),
}
