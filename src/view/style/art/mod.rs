//! Everything that is drawn and is neither text nor a plain box. One node is one picture, at any size.
//!
//! Either [`material`] or [`pipelines`] draws the pictures. Without a renderer, an [`Art`] is only data.

mod chart;
mod icon;
#[allow(dead_code, reason = "it takes over if `pipelines` is taken out, and a test compares the two")]
pub mod material;
pub mod pipelines;
mod values;

use bevy::prelude::*;

use super::Role;
use crate::{
    engine::Position,
    model::{Colour, Pair},
};
pub use chart::RankChart;
pub use icon::Icon;
pub use values::ArtValues;

/// The shader that draws every picture. It still needs one of the files in `assets/shaders/inputs`.
const SHADER_SOURCE: &str = concat!(
    include_str!("../../../../assets/shaders/common.wgsl"),
    include_str!("../../../../assets/shaders/board.wgsl"),
    include_str!("../../../../assets/shaders/worlds.wgsl"),
    include_str!("../../../../assets/shaders/signs.wgsl"),
);

/// The system set in `PostUpdate` that hands every changed [`Art`] to the renderer.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PaintArt;

/// The picture that fills a node. The shaders in `assets/shaders` draw it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Node)]
pub enum Art {
    /// The ground. `glow` is the oval of light on it, in shares of the node.
    Sky {
        glow: Rect,
    },
    /// The 4×4 board without its disc and its pieces. `width` is the node's, in cells.
    Tray {
        width: f32,
    },
    /// The disc that carries the inner ring. `turn` is in spins.
    Disc {
        width: f32,
        turn: f32,
    },
    /// The front of Classic's board. `foot` is the room for numbers under its rim, in cells.
    Frame {
        foot: f32,
    },
    Marble(Marble),
    /// A player's eight pieces, of which that many are left.
    Hand(Colour, u8),
    /// A position, with the colour that started.
    Thumbnail(Position, Colour),
    FourInARow(FourInARow),
    /// A rank's world on a dark disc.
    Portrait(u8),
    /// A rank's world, in a node that is large enough for any ring.
    World(u8),
    Icon(Icon, Role),
    DashedRing(Role),
    /// The dashes round a board that is turned ahead.
    DashedEdge,
    Orbit,
    RankChart(RankChart),
    Emblem(Pair),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marble {
    pub colour: Colour,
    /// The diameter, as a share of the node's width.
    pub size: f32,
    pub is_newest: bool,
    pub opacity: f32,
    /// The height over the board, from 0 to 1, which moves its shadow.
    pub lift: f32,
    /// The way that its top has rolled to, with y downwards and z upwards.
    pub axis: Vec3,
}

impl Marble {
    pub fn new(colour: Colour, size: f32) -> Self {
        Self { colour, size, is_newest: false, opacity: 1.0, lift: 0.0, axis: Vec3::Z }
    }
}

/// The line that ended a game, lying along the node. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FourInARow {
    pub width: f32,
    /// The distance from one piece to the next.
    pub spacing: f32,
    pub radius: f32,
    /// The share of it that has been drawn.
    pub progress: f32,
    pub stroke: Role,
    pub is_joined: bool,
    pub glow: Role,
}
