//! The parts that pages are made of, and how each is drawn.

mod buttons;
mod calendar;
mod choices;
mod dial;
mod gauge;
mod list;
mod pictures;
mod players;
mod prose;
mod report;
mod seat;
mod strip;
mod tiles;

use bevy::prelude::*;

use crate::view::{
    input::AccessibleText,
    style::{Art, Layout, TextSize},
};
pub use buttons::{Button, Face, Header};
pub use calendar::{Calendar, CalendarDay};
pub use dial::Dial;
pub use gauge::{Gauge, Pip};
pub use list::{Row, RowEnd, draw_later_rows};
pub use players::Player;
pub use prose::Caption;
pub use report::{Figure, Report};
pub use seat::Seat;
pub use strip::{Bar, Strip};
pub use tiles::Tile;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Header(Header),
    /// Each side's name and the pieces it has left, and the number of their draws with its word.
    Players([Player; 2], Option<(u32, String)>),
    Seat(Seat),
    List(Vec<Row>),
    /// A row of choices, of which one is selected.
    Tabs(Vec<Button>),
    Dial(Dial),
    Buttons(Vec<Button>),
    /// The large tiles that start or resume a game.
    Leading(Vec<Tile>),
    /// Tiles that share one surface, and a line under them that says what their notes count.
    Split {
        tiles: Vec<Tile>,
        legend: String,
    },
    /// Tiles that share one surface, each with a large picture over its title.
    Gallery(Vec<Tile>),
    Tile(Tile),
    /// A tile that only informs, and cannot be pressed.
    Fact(Tile),
    /// A `Fact` that is slim enough to take the place of the players' cards.
    SlimFact(Tile),
    Strip(Strip),
    Report(Report),
    Calendar(Calendar),
    /// One large picture.
    Picture(Art),
    /// Small pictures in a row.
    Parade(Vec<Art>),
    Gap,
    /// A share of the height that the other blocks leave.
    Spring(f32),
    /// What is happening now, large, with a sentence under it.
    Status {
        headline: String,
        detail: String,
    },
    /// A `Status` with a larger headline, for a win.
    Victory {
        headline: String,
        detail: String,
    },
    /// Text for screen readers only, which says what sighted players have seen on the board.
    Announcement(String),
    Caption(Caption),
    /// A warning that does not stop play.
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
            &Self::Spring(flex_grow) => Node { flex_grow, ..default() },
            _ => Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() },
        });
        // The text goes on the holder, which outlives redraws, so that a screen reader hears a change and not
        // a new node.
        match self.spoken() {
            Some(spoken) => holder.insert(spoken),
            None => holder.remove::<(AccessibleText, bevy::a11y::AccessibilityNode)>(),
        };
        holder.with_children(|parent| match self {
            Self::Header(header) => buttons::header(parent, layout, header),
            Self::Players(players, draws) => players::draw(parent, layout, players, draws.as_ref()),
            Self::Seat(seat) => seat::draw(parent, layout, seat),
            Self::List(rows) => list::draw(parent, layout, rows),
            Self::Tabs(tabs) => buttons::tabs(parent, layout, tabs),
            Self::Dial(dial) => dial::draw(parent, layout, dial),
            Self::Report(report) => report::draw(parent, layout, report),
            Self::Buttons(all) => buttons::bar(parent, layout, all),
            Self::Status { headline, detail } => {
                prose::status(parent, layout, headline, TextSize::Headline, detail)
            }
            Self::Victory { headline, detail } => {
                prose::status(parent, layout, headline, TextSize::Victory, detail)
            }
            Self::Caption(caption) => prose::caption(parent, layout, caption),
            Self::Leading(all) => tiles::leading(parent, layout, all),
            Self::Split { tiles, legend } => choices::split(parent, layout, tiles, legend),
            Self::Gallery(all) => choices::gallery(parent, layout, all),
            Self::Calendar(calendar) => calendar::draw(parent, layout, calendar),
            &Self::Picture(art) => pictures::large(parent, layout, art),
            Self::Parade(arts) => pictures::parade(parent, layout, arts),
            Self::Tile(tile) | Self::Fact(tile) => tiles::wide(parent, layout, tile, false),
            Self::SlimFact(tile) => tiles::wide(parent, layout, tile, true),
            Self::Announcement(_) | Self::Spring(_) => {}
            Self::Gap => {
                parent.spawn(Node { height: px(layout.compact_or(4.0, 10.0)), ..default() });
            }
            Self::Strip(chart) => strip::draw(parent, layout, chart),
            Self::Notice(text) => prose::notice(parent, layout, text),
            Self::Label(text) => prose::label(parent, layout, text),
            Self::Article { title, text } => prose::article(parent, layout, title, text),
        });
    }

    /// Whether the block is reading matter: it has nothing to press, and can be long.
    pub(super) fn is_only_read(&self) -> bool {
        match self {
            Self::List(rows) => rows.iter().all(|row| row.control.is_none()),
            _ => matches!(self, Self::Article { .. } | Self::Fact(_)),
        }
    }

    fn spoken(&self) -> Option<AccessibleText> {
        use accesskit::Role::{Heading, Paragraph, Status};
        let (role, text) = match self {
            Self::Header(Header { title, .. }) | Self::Label(title) => (Heading, title.clone()),
            Self::Players([one, other], _) => (Paragraph, sentences(&one.spoken, &other.spoken)),
            Self::Status { headline, detail } | Self::Victory { headline, detail } => {
                (Status, sentences(headline, detail))
            }
            Self::Fact(tile) | Self::SlimFact(tile) => (Paragraph, sentences(&tile.title, &tile.note)),
            Self::Split { tiles: figures, .. } if figures.iter().all(|tile| tile.control.is_none()) => {
                let each = figures.iter().map(|tile| format!("{} {}", tile.title, tile.note));
                (Paragraph, each.fold(String::new(), |all, next| sentences(&all, &next)))
            }
            Self::Notice(text) | Self::Announcement(text) => (Status, text.clone()),
            Self::Article { title, text } | Self::Caption(Caption { lead: title, text, control: None }) => {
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
