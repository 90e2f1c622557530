//! Turns each [`Art`] into an entry point of the shader, and the values that it reads.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Art, Marble, SHADER_SOURCE};
use crate::{
    model::{Colour, Pair, save::Theme},
    view::style::{Layout, Palette, Role},
};

pub const VALUES: usize = 12;

/// The side of a square of sky with one star in it, in UI units.
const STAR_SQUARE: f32 = 62.0;

/// Each world's radius, as a share of the largest that fits.
const WORLD_SIZES: [f32; 12] = [0.5, 0.44, 0.6, 0.68, 0.74, 0.8, 0.82, 0.9, 0.84, 1.0, 1.0, 0.88];

/// What the shader is given for a picture.
#[derive(Component, Clone, Copy, Default)]
pub struct ArtValues {
    pub entry_point: &'static str,
    pub values: [Vec4; VALUES],
    /// The part of the node outside which the picture is clear, in shares of its size from its middle.
    pub ink: Option<Rect>,
}

impl ArtValues {
    /// The shader has one for each kind of picture.
    pub fn entry_points() -> impl Iterator<Item = &'static str> {
        let functions = SHADER_SOURCE.split("@fragment").skip(1);
        functions.filter_map(|function| function.split_once("fn ")?.1.split('(').next())
    }
}

pub fn paint((palette, layout): (Res<Palette>, Res<Layout>), mut arts: Query<(Ref<Art>, &mut ArtValues)>) {
    let all = palette.is_changed() || layout.is_changed();
    for (art, mut values) in arts.iter_mut().filter(|(art, _)| all || art.is_changed()) {
        *values = art.values(*palette, &layout);
    }
}

impl Art {
    /// Each entry point says in a comment what its values are.
    fn values(self, palette: Palette, layout: &Layout) -> ArtValues {
        let colour = |role| palette.colour(role).to_srgba().to_vec4();
        let is_blue = |colour| f32::from(colour == Colour::Blue);
        let plain = f32::from(palette.is_plain);
        let world = |rank: u8, width: f32, has_disc: f32| {
            vec![vec4(rank.into(), width / WORLD_SIZES[usize::from(rank) - 1], has_disc, 0.0)]
        };
        let (entry_point, given) = match self {
            Self::Sky { glow } => {
                let stars = if palette.theme == Theme::Dark && !palette.is_plain { 0.6 } else { 0.0 };
                let squares = layout.room.x / STAR_SQUARE;
                let oval = Vec4::from((glow.center(), glow.half_size().recip()));
                ("sky", vec![colour(Role::Ground).with_w(stars), colour(Role::Glow).with_w(squares), oval])
            }
            Self::Tray { width } => ("tray", vec![vec4(width, plain, 0.0, 0.0)]),
            Self::Disc { width, turn } => {
                let angle = Vec2::from_angle(turn * FRAC_PI_2);
                ("disc", vec![vec4(width, angle.x, angle.y, plain)])
            }
            Self::Frame { foot } => ("frame", vec![vec4(foot, plain, 0.0, 0.0)]),
            Self::Marble(marble) => {
                let first =
                    vec4(2.0 / marble.size, is_blue(marble.colour), marble.is_newest.into(), marble.opacity);
                ("marble", vec![first, marble.axis.extend(plain), Vec4::splat(marble.lift)])
            }
            Self::Hand(own, left) => {
                ("hand", vec![vec4(is_blue(own), left.into(), plain, 0.0), colour(Role::Rule)])
            }
            Self::Thumbnail(position, starter) => {
                let mut values = vec![Vec4::ZERO; 8];
                values[0].x = position.rules().grid().by_column.into();
                values[0].y = plain;
                for (cell, side) in position.pieces() {
                    values[1 + usize::from(cell.column)][is_blue(starter.colour_of(side)) as usize] +=
                        f32::from(1_u8 << cell.row);
                }
                ("thumbnail", values)
            }
            Self::FourInARow(line) => {
                let shape = vec4(line.width, line.spacing, line.radius, line.progress);
                (
                    "four_in_a_row",
                    vec![shape, colour(line.stroke).with_w(line.is_joined.into()), colour(line.glow)],
                )
            }
            // A ring or a corona must fit on the disc too.
            Self::Portrait(rank @ (9 | 11 | 12)) => ("world", world(rank, 3.35, 1.0)),
            Self::Portrait(rank) => ("world", world(rank, 2.3, 1.0)),
            Self::World(rank) => ("world", world(rank, 3.6, 0.0)),
            Self::Icon(icon, role) => {
                let ([first, second], strokes) = icon.strokes();
                let head = [colour(role), vec4(first, second, strokes.len() as f32, 0.0)];
                ("icon", head.into_iter().chain(strokes.iter().copied().map(Vec4::from)).collect())
            }
            Self::DashedRing(role) => ("dashed_ring", vec![colour(role)]),
            Self::DashedEdge => ("dashed_edge", vec![colour(Role::SoftText)]),
            Self::RankChart(chart) => {
                let mut values = vec![Vec4::ZERO; VALUES];
                (values[0], values[1].x) = (colour(Role::Piece(Colour::Orange)), chart.ranks().len() as f32);
                for (index, &rank) in chart.ranks().iter().enumerate() {
                    values[2 + index / 4][index % 4] = chart.depth_of(rank);
                }
                ("rank_chart", values)
            }
            // Each of the 32 stars has a hue and a number of points of its own.
            Self::Emblem(pair @ Pair(bits)) => {
                let tint = Srgba::from(Hsla::hsl((pair.star() % 8) as f32 * 45.0, 0.9, 0.68)).to_vec4();
                let (points, notch) =
                    ([4.0, 5.0, 6.0, 8.0][pair.star() / 8], 0.22 + 0.07 * f32::from(bits >> 5 & 3));
                ("emblem", vec![tint, vec4(points, notch, f32::from(bits >> 7 & 1), 0.0)])
            }
            Self::Orbit => ("orbit", vec![colour(Role::Disabled)]),
        };
        let values = std::array::from_fn(|index| given.get(index).copied().unwrap_or_default());
        let ink = if let Self::Marble(marble) = self { Some(marble.ink()) } else { None };
        ArtValues { entry_point, values, ink }
    }
}

impl Marble {
    /// The marble and its shadow, as the shader draws them. That leaves out a third of a cell.
    fn ink(self) -> Rect {
        let ball = Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(1.1));
        let reach = Vec2::splat(1.15 + 0.1 * self.lift);
        let Rect { min, max } =
            ball.union(Rect::from_center_half_size(vec2(0.04, 0.18 + 0.2 * self.lift), reach));
        let radius = self.size / 2.0;
        Rect { min: min * radius, max: max * radius }
    }
}
