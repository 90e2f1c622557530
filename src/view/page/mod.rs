//! A screen as plain data, and what draws it.

mod arrange;
mod blocks;
mod entrance;
mod frame;
mod highlight;
mod redraw;
pub mod rehearsal;
mod sky;

use bevy::prelude::*;

use crate::{
    engine::Outcome,
    view::{
        board::BoardOverlay,
        input::KeyHints,
        shell::{Action, Navigate, ViewSystems},
        style::Layout,
    },
};

pub use blocks::{
    Bar, Block, Button, Calendar, CalendarDay, Caption, Dial, Face, Figure, Gauge, Header, Pip, Player,
    Report, Row, RowEnd, Seat, Strip, Tile, sentences,
};

/// What the current screen shows. Where each part goes is the layout's business.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub header: Header,
    /// The blocks that stay in view under the header, or under a board that is only a picture.
    pub top: Vec<Block>,
    pub board: Option<BoardOverlay>,
    /// The blocks that stay right under the board.
    pub under: Vec<Block>,
    /// The blocks that scroll if they have to.
    pub body: Vec<Block>,
    pub footer: Vec<Button>,
    /// The control that the keyboard starts from.
    pub focus: String,
    /// What Escape does, such as cancelling a half-made move. If this is empty, Escape goes back.
    pub escape: Action,
    pub phase: Phase,
}

impl Page {
    fn is_showcase(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.showcase.is_some())
    }

    fn top_shown(&self, layout: &Layout) -> &[Block] {
        if self.board.is_some() && (layout.is_cramped() || layout.top_scrolls()) { &[] } else { &self.top }
    }

    /// The blocks that scroll: the body, and then any of the top that have no room of their own.
    fn scrolling(&self, layout: &Layout) -> Vec<Block> {
        let has_no_room = self.board.is_some() && layout.top_scrolls();
        [&self.body[..], if has_no_room { &self.top } else { &[] }].concat()
    }
}

/// A message about an outside request, such as why a pasted link did not open. It stays until the next action
/// or screen.
#[derive(Resource, Default, PartialEq)]
pub struct Notice(pub Option<String>);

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

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>().init_resource::<Notice>().add_plugins((
        entrance::plugin,
        frame::plugin,
        highlight::plugin,
        redraw::plugin,
        sky::plugin,
    ));
    let share = share.run_if(resource_changed::<Page>);
    app.add_systems(Update, share.after(ViewSystems::Describe).before(ViewSystems::Draw));
}

/// Copies the board's overlay and the keyboard's hints from the page to their own resources.
fn share(page: Res<Page>, mut overlay: ResMut<BoardOverlay>, mut hints: ResMut<KeyHints>) {
    overlay.set_if_neq(page.board.clone().unwrap_or_default());
    *hints = KeyHints {
        focus: page.focus.clone(),
        escape: if page.escape.is_empty() { Navigate::Back.into() } else { page.escape.clone() },
        is_prose: page.body.iter().all(Block::is_only_read),
    };
}
