//! A screen as plain data.

use bevy::prelude::*;

use super::{
    blocks::{Block, Button, Header},
    board::Mark,
    control::Control,
};
use crate::engine::{Outcome, Target};

/// What the current screen shows. Where each part goes is the layout's business.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub header: Header,
    /// Stays in view under the header.
    pub top: Vec<Block>,
    pub board: Option<BoardPart>,
    /// Scrolls if it has to.
    pub body: Vec<Block>,
    pub footer: Vec<Button>,
    /// The control that the keyboard starts from.
    pub focus: String,
    pub phase: Phase,
}

impl Page {
    /// Whether the body is only there to be read.
    pub fn is_prose(&self) -> bool {
        self.body.iter().all(|block| matches!(block, Block::Article { .. }))
    }
}

/// What lies over the pieces. The pieces themselves follow the board's `Stage`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardPart {
    pub targets: Vec<(Target, Control)>,
    pub marks: Vec<Mark>,
    /// Whether to label rows and columns.
    pub coordinates: bool,
}

/// What the app is waiting for, as the web page reports it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    #[default]
    Home,
    Turn,
    Busy,
    Review,
    Over(Outcome),
}

impl std::fmt::Display for Phase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Home => f.write_str("home"),
            Self::Turn => f.write_str("turn"),
            Self::Busy => f.write_str("busy"),
            Self::Review => f.write_str("review"),
            Self::Over(outcome) => write!(f, "over {outcome}"),
        }
    }
}
