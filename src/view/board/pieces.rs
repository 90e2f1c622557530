//! The pieces as entities. Tweens move a [`Pose`], and one system turns poses into pixels.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::geometry::{Geometry, PIECE, on_screen, point};
use crate::{
    engine::{Cell, Side},
    model::Colour,
    view::style::{Palette, Role, shapes},
};

#[derive(Component)]
pub struct PieceLayer;

#[derive(Component, Debug)]
pub struct Piece {
    /// Where it is, or is on its way to.
    pub cell: Cell,
    pub side: Side,
    /// Whether it is the newest, which wears a white dot.
    pub newest: bool,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The place, in cells.
    pub at: Vec2,
    pub scale: f32,
    /// The shade over it, from 0 to 1, as the winning line takes the light.
    pub dim: f32,
    /// The light round it, from 0 to 1, for the pieces of that line.
    pub glow: f32,
}

impl Pose {
    pub fn resting(cell: Cell) -> Self {
        Self { at: point(cell), scale: 1.0, dim: 0.0, glow: 0.0 }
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
            glow: start.glow.lerp(end.glow, ratio),
        };
    }
}

#[derive(Component)]
pub enum Decal {
    /// The piece's shadow, or its glow in a winning line.
    Halo(Colour),
    Shade,
    Dot,
}

pub fn bundle(geometry: Geometry, piece: Piece, starter: Colour, pose: Pose) -> impl Bundle {
    let colour = starter.colour_of(piece.side);
    (
        Name::new("piece"),
        piece,
        pose,
        geometry.cell(Vec2::ZERO),
        children![
            (Decal::Halo(colour), shapes::ball(PIECE, colour, 1.0), BoxShadow::default()),
            (Decal::Dot, shapes::round(14.0, 14.0)),
            (Decal::Shade, shapes::round(PIECE + 1.5, PIECE + 1.5)),
        ],
    )
}

pub fn draw(
    palette: Res<Palette>,
    mut pieces: Query<(Ref<Piece>, Ref<Pose>, &mut UiTransform, &Children)>,
    mut decals: Query<(&Decal, &mut BackgroundColor, Option<&mut BoxShadow>)>,
) {
    for (piece, pose, mut transform, children) in &mut pieces {
        if !(piece.is_changed() || pose.is_changed() || palette.is_changed()) {
            continue;
        }
        let offset = 100.0 * on_screen(pose.at);
        transform.translation = Val2::percent(offset.x, offset.y);
        transform.scale = Vec2::splat(pose.scale);
        let mut decals = decals.iter_many_mut(children);
        while let Some((decal, mut background, shadow)) = decals.fetch_next() {
            match (decal, shadow) {
                (&Decal::Halo(colour), Some(mut shadow)) => {
                    let tint =
                        palette.colour(Role::Shadow).mix(&palette.colour(Role::Beam(colour)), pose.glow);
                    let [drop, spread, blur] = [(5.0, 0.0), (0.0, 26.0), (5.0, 18.0)]
                        .map(|(from, to)| percent(f32::lerp(from, to, pose.glow)));
                    *shadow = BoxShadow::new(tint, px(0), drop, spread, blur);
                }
                (Decal::Shade, _) => {
                    let veil = palette.colour(Role::Veil);
                    background.0 = veil.with_alpha(veil.alpha() * pose.dim);
                }
                _ => background.0 = palette.colour(if piece.newest { Role::Newest } else { Role::Clear }),
            }
        }
    }
}
