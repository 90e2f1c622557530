//! The parts that pages are made of, and how each is drawn.

mod buttons;
mod cards;
mod prose;
mod strip;
mod tiles;

use bevy::prelude::*;

use crate::view::{
    input::{AccessibleText, Control},
    style::{Layout, TextSize},
};
pub use buttons::{Button, Face, Header};
pub use cards::{Card, Player};
pub use strip::{Bar, Strip};
pub use tiles::{Gauge, Pip, Tile};

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Header(Header),
    /// Each side's name and the pieces it has left.
    Players([Player; 2]),
    /// A small picture of a board, with words beside it.
    Card(Card),
    /// A wide button with a title, and a note at its right.
    Row(Control, String, String),
    /// Choices of which one is on.
    Tabs(Vec<Button>),
    Buttons(Vec<Button>),
    Tiles(Vec<Tile>),
    /// A tile that is only read.
    Fact(Tile),
    Strip(Strip),
    Gap,
    /// What is happening now, large, with a sentence under it.
    Status {
        headline: String,
        detail: String,
    },
    /// The same, for a win.
    Victory {
        headline: String,
        detail: String,
    },
    /// What a screen reader adds to the status, since others have seen it on the board.
    Announcement(String),
    /// Two sentences under a picture.
    Caption {
        lead: String,
        text: String,
    },
    /// Something is wrong, and play goes on.
    Notice(String),
    /// A small label over a group.
    Label(String),
    Article {
        title: String,
        text: String,
    },
}

impl Block {
    /// Fills `holder`, which may have held another block before.
    pub fn draw(&self, layout: &Layout, holder: &mut EntityCommands) {
        holder.insert(match self {
            Self::Announcement(_) => {
                Node { position_type: PositionType::Absolute, width: px(1), height: px(1), ..default() }
            }
            _ => Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() },
        });
        // On the holder, which lasts, so that a screen reader hears a change and not a new node.
        match self.spoken() {
            Some(spoken) => holder.insert(spoken),
            None => holder.remove::<(AccessibleText, bevy::a11y::AccessibilityNode)>(),
        };
        holder.with_children(|parent| match self {
            Self::Header(header) => buttons::header(parent, layout, header),
            Self::Players(players) => cards::players(parent, layout, players),
            Self::Card(card) => cards::card(parent, layout, card),
            Self::Row(control, title, note) => buttons::row(parent, layout, control, title, note),
            Self::Tabs(tabs) => buttons::tabs(parent, layout, tabs),
            Self::Buttons(all) => buttons::bar(parent, layout, all),
            Self::Status { headline, detail } => {
                prose::status(parent, layout, headline, TextSize::Headline, detail)
            }
            Self::Victory { headline, detail } => {
                prose::status(parent, layout, headline, TextSize::Victory, detail)
            }
            Self::Caption { lead, text } => prose::caption(parent, layout, lead, text),
            Self::Tiles(all) => tiles::row(parent, layout, all),
            Self::Fact(tile) => tiles::row(parent, layout, std::slice::from_ref(tile)),
            Self::Announcement(_) => {}
            Self::Gap => {
                parent.spawn(Node { height: px(layout.compact_or(4.0, 10.0)), ..default() });
            }
            Self::Strip(chart) => strip::draw(parent, layout, chart),
            Self::Notice(text) => prose::notice(parent, layout, text),
            Self::Label(text) => prose::label(parent, layout, text),
            Self::Article { title, text } => prose::article(parent, layout, title, text),
        });
    }

    fn spoken(&self) -> Option<AccessibleText> {
        use accesskit::Role::{Heading, Paragraph, Status};
        let (role, text) = match self {
            Self::Header(Header { title, .. }) | Self::Label(title) => (Heading, title.clone()),
            Self::Players([one, other]) => (Paragraph, sentences(&one.spoken, &other.spoken)),
            Self::Status { headline, detail } | Self::Victory { headline, detail } => {
                (Status, sentences(headline, detail))
            }
            Self::Fact(Tile { title, note, .. }) => (Paragraph, sentences(title, note)),
            Self::Notice(text) | Self::Announcement(text) => (Status, text.clone()),
            Self::Article { title, text } | Self::Caption { lead: title, text } => {
                (Paragraph, sentences(title, text))
            }
            _ => return None,
        };
        Some(AccessibleText { role, text })
    }
}

/// Two phrases as one text to be read aloud.
pub fn sentences(first: &str, second: &str) -> String {
    let stop = if first.ends_with(['.', '?', '!', '…']) { "" } else { "." };
    if first.is_empty() || second.is_empty() {
        format!("{first}{second}")
    } else {
        format!("{first}{stop} {second}")
    }
}
