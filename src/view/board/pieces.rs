//! The pieces as entities. Tweens move a [`Pose`], and one system turns poses into pixels.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::geometry::{Geometry, PIECE, on_screen, point};
use crate::{
    engine::{Cell, Side},
    model::Colour,
    view::style::{Role, shapes},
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
pub enum Decal {
    Shade,
    Dot,
}

pub fn bundle(geometry: Geometry, piece: Piece, starter: Colour, pose: Pose) -> impl Bundle {
    let colour = starter.of(piece.side);
    let shadow = BoxShadow::new(Role::Shadow.colour(), px(0), percent(5), px(0), percent(5));
    (
        piece,
        pose,
        geometry.cell(Vec2::ZERO),
        children![
            (shapes::ball(PIECE, colour, 1.0), shadow),
            (Decal::Dot, shapes::disc(14.0, Role::Clear)),
            (Decal::Shade, shapes::disc(PIECE + 1.5, Role::Clear)),
        ],
    )
}

pub fn draw(
    mut pieces: Query<(&Piece, &Pose, &mut UiTransform, &Children), Or<(Changed<Piece>, Changed<Pose>)>>,
    mut decals: Query<(&Decal, &mut BackgroundColor)>,
) {
    for (piece, pose, mut transform, children) in &mut pieces {
        let offset = 100.0 * on_screen(pose.at);
        transform.translation = Val2::percent(offset.x, offset.y);
        transform.scale = Vec2::splat(pose.scale);
        let mut decals = decals.iter_many_mut(children);
        while let Some((decal, mut background)) = decals.fetch_next() {
            background.0 = match decal {
                Decal::Shade => Role::Hollow.colour().with_alpha(0.8 * pose.dim),
                Decal::Dot if piece.newest => Role::Newest.colour(),
                Decal::Dot => Color::NONE,
            };
        }
    }
}
