//! The pieces as entities. Tweens move a [`Pose`], and one system turns poses into pixels.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::geometry::{Geometry, PIECE, on_screen, point};
use crate::{
    engine::{Cell, Side},
    play::Colour,
    view::{shapes, theme},
};

#[derive(Component)]
pub struct PieceLayer;

#[derive(Component, Debug)]
pub struct Piece {
    /// Where it is, or is on its way to.
    pub cell: Cell,
    pub side: Side,
    /// The newest piece wears a white dot.
    pub newest: bool,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In cells.
    pub at: Vec2,
    pub scale: f32,
    /// From 0 to 1, as the winning line takes the light.
    pub dim: f32,
}

impl Pose {
    pub fn resting(cell: Cell) -> Self {
        Self { at: point(cell), scale: 1.0, dim: 0.0 }
    }

    pub fn tween_to(self, end: Self, ease: EaseFunction, duration: Duration) -> TweenAnim {
        TweenAnim::new(Tween::new(ease, duration, PoseLens { start: self, end }))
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
            scale: start.scale.lerp(end.scale, ratio),
            dim: start.dim.lerp(end.dim, ratio),
        };
    }
}

#[derive(Component)]
pub enum Overlay {
    Shade,
    Dot,
}

pub fn bundle(geometry: Geometry, piece: Piece, starter: Colour, pose: Pose) -> impl Bundle {
    let colour = starter.of(piece.side);
    let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.55), px(0), percent(5), px(0), percent(5));
    (
        piece,
        pose,
        geometry.cell(Vec2::ZERO),
        children![
            (shapes::ball(PIECE, colour, 1.0), shadow),
            (Overlay::Dot, shapes::disc(14.0, Color::NONE)),
            (Overlay::Shade, shapes::disc(PIECE + 1.5, Color::NONE)),
        ],
    )
}

pub fn draw(
    mut pieces: Query<(&Piece, &Pose, &mut UiTransform, &Children), Or<(Changed<Piece>, Changed<Pose>)>>,
    mut overlays: Query<(&Overlay, &mut BackgroundColor)>,
) {
    for (piece, pose, mut transform, children) in &mut pieces {
        let offset = 100.0 * on_screen(pose.at);
        transform.translation = Val2::percent(offset.x, offset.y);
        transform.scale = Vec2::splat(pose.scale);
        let mut overlays = overlays.iter_many_mut(children);
        while let Some((overlay, mut background)) = overlays.fetch_next() {
            background.0 = match overlay {
                Overlay::Shade => theme::HOLLOW.with_alpha(0.8 * pose.dim),
                Overlay::Dot if piece.newest => Color::WHITE,
                Overlay::Dot => Color::NONE,
            };
        }
    }
}
