//! The pieces as entities. Tweens move a [`Pose`] and the [`Rings`], and one system turns those into pixels.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween};

use super::{
    BoardOverlay, Playback,
    geometry::{Geometry, on_screen, point},
    rings::Rings,
};
use crate::{
    engine::{Cell, Side},
    view::style::{Art, Marble},
};

/// How much larger a piece looks at the height from which it is set down.
const NEARER: f32 = 0.36;

/// How much smaller a dimmed piece is. Its colour stays, since a darker orange is brown.
const DIMMED: f32 = 0.4;

#[derive(Component)]
#[require(Rings)]
pub struct PieceLayer;

#[derive(Component, Clone, Copy, Debug)]
pub struct Piece {
    /// Where it is, or is on its way to.
    pub cell: Cell,
    pub side: Side,
    /// Whether this is the piece placed last, which has a white dot.
    pub newest: bool,
}

/// A piece's place and looks, before the rings carry it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The place, in cells.
    pub at: Vec2,
    /// The height over the board, from 0 to 1. At 1 it is out of sight.
    pub lift: f32,
    /// How much the piece is dimmed, from 0 to 1, so that a winning line stands out.
    pub dim: f32,
}

impl Pose {
    pub fn resting(cell: Cell) -> Self {
        Self { at: point(cell), lift: 0.0, dim: 0.0 }
    }

    pub fn tween_to(self, end: Self, ease: EaseFunction, duration: Duration) -> Tween {
        Tween::new(ease, duration, PoseLens { start: self, end })
    }
}

struct PoseLens {
    start: Pose,
    end: Pose,
}

impl Lens<Pose> for PoseLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        let Self { start, end } = *self;
        *pose = Pose {
            at: start.at.lerp(end.at, ratio),
            lift: start.lift.lerp(end.lift, ratio),
            dim: start.dim.lerp(end.dim, ratio),
        };
    }
}

pub fn bundle(geometry: Geometry, piece: Piece, pose: Pose) -> impl Bundle {
    let art = Art::Marble(Marble::new(default(), geometry.piece));
    // Each side has its own z-index, so that pieces that look alike are drawn in one call.
    (Name::new("piece"), piece, pose, geometry.cell(Vec2::ZERO), ZIndex(piece.side as i32), art)
}

pub fn draw(
    (playback, overlay): (Res<Playback>, Res<BoardOverlay>),
    rings: Single<&Rings>,
    mut pieces: Query<(&Piece, &Pose, &mut UiTransform, &mut Art)>,
) {
    let Some(shown) = playback.shown() else { return };
    let rules = shown.game.rules();
    for (piece, pose, mut transform, mut art) in &mut pieces {
        let (carried, axis) = rings.carry(rules, piece.cell);
        let offset = 100.0 * on_screen(pose.at + carried - point(piece.cell));
        // The home screen's picture never dims its pieces.
        let dim = if overlay.showcase.is_some() { 0.0 } else { pose.dim };
        transform.set_if_neq(UiTransform {
            translation: Val2::percent(offset.x, offset.y),
            scale: Vec2::splat(1.0 + NEARER * pose.lift - DIMMED * dim),
            ..default()
        });
        art.set_if_neq(Art::Marble(Marble {
            is_newest: piece.newest,
            opacity: (4.0 * (1.0 - pose.lift)).min(1.0),
            lift: pose.lift,
            axis,
            ..Marble::new(shown.starter.colour_of(piece.side), Geometry::of(rules).piece)
        }));
    }
}
