//! Turns each [`Art`] into a material: an entry point of the shader, and the values that it reads.

use std::{f32::consts::FRAC_PI_2, sync::Arc};

use bevy::{
    asset::{AssetEventSystems, uuid_handle},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor},
    shader::ShaderRef,
};

use super::{Art, PaintArt};
use crate::{
    model::{Colour, Pair, save::Theme},
    view::style::{Layout, Palette, Role},
};

const SHADER: Handle<Shader> = uuid_handle!("5d0f4c1e-7a52-4b0e-9a3e-0c1b6a1f0003");
const SOURCE: &str = concat!(
    include_str!("../../../../assets/shaders/common.wgsl"),
    include_str!("../../../../assets/shaders/board.wgsl"),
    include_str!("../../../../assets/shaders/worlds.wgsl"),
    include_str!("../../../../assets/shaders/signs.wgsl"),
);

const VALUES: usize = 12;

/// The side of a square of sky with one star in it, in UI units.
const STAR_SQUARE: f32 = 62.0;

/// Each world's radius, as a share of the largest that fits.
const WORLD_SIZES: [f32; 12] = [0.5, 0.44, 0.6, 0.68, 0.74, 0.8, 0.82, 0.9, 0.84, 1.0, 1.0, 0.88];

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(EntryPoint)]
struct ArtMaterial {
    entry_point: EntryPoint,
    #[uniform(0)]
    values: [Vec4; VALUES],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct EntryPoint(&'static str);

impl From<&ArtMaterial> for EntryPoint {
    fn from(material: &ArtMaterial) -> Self {
        material.entry_point
    }
}

impl UiMaterial for ArtMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// A pipeline for each picture, so that the large ones do not pay for the others' code.
    fn specialize(descriptor: &mut RenderPipelineDescriptor, key: UiMaterialKey<Self>) {
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(key.bind_group_data.0.into());
        }
    }
}

/// Needs the renderer. Without one, an [`Art`] is only data.
pub fn plugin(app: &mut App) {
    app.add_plugins(UiMaterialPlugin::<ArtMaterial>::default());
    let shader = Shader::from_wgsl(SOURCE, "art.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, shader)
        .expect("a UUID handle is always valid");
    app.add_systems(PostUpdate, paint.in_set(PaintArt).before(AssetEventSystems));
}

/// Pictures that are alike share a material, and so are drawn in one call.
fn paint(
    (palette, layout): (Res<Palette>, Res<Layout>),
    arts: Query<(Entity, Ref<Art>)>,
    mut materials: ResMut<Assets<ArtMaterial>>,
    mut shared: Local<HashMap<(EntryPoint, [[u32; 4]; VALUES]), Handle<ArtMaterial>>>,
    mut commands: Commands,
) {
    let all = palette.is_changed() || layout.is_changed();
    for (entity, art) in arts.iter().filter(|(_, art)| all || art.is_changed()) {
        let material = art.material(*palette, &layout);
        let key = (material.entry_point, material.values.map(|value| value.to_array().map(f32::to_bits)));
        let handle = shared.entry(key).or_insert_with(|| materials.add(material));
        commands.entity(entity).try_insert(MaterialNode(handle.clone()));
    }
    shared.retain(|_, handle| matches!(handle, Handle::Strong(count) if Arc::strong_count(count) > 1));
}

impl Art {
    /// Each entry point says in a comment what its values are.
    fn material(self, palette: Palette, layout: &Layout) -> ArtMaterial {
        let colour = |role| palette.colour(role).to_srgba().to_vec4();
        let is_blue = |colour| f32::from(colour == Colour::Blue);
        let world = |rank: u8, width: f32, has_disc: f32| {
            vec![vec4(rank.into(), width / WORLD_SIZES[usize::from(rank) - 1], has_disc, 0.0)]
        };
        let (entry_point, given) = match self {
            Self::Sky { glow } => {
                let stars = if palette.0 == Theme::Dark { 0.6 } else { 0.0 };
                let squares = layout.room.x / STAR_SQUARE;
                let oval = Vec4::from((glow.center(), glow.half_size().recip()));
                ("sky", vec![colour(Role::Ground).with_w(stars), colour(Role::Glow).with_w(squares), oval])
            }
            Self::Tray { width, turn } => {
                let angle = Vec2::from_angle(turn * FRAC_PI_2);
                ("tray", vec![vec4(width, angle.x, angle.y, 0.0)])
            }
            Self::Frame { foot } => ("frame", vec![Vec4::splat(foot)]),
            Self::Marble(marble) => {
                let first =
                    vec4(2.0 / marble.size, is_blue(marble.colour), marble.is_newest.into(), marble.opacity);
                ("marble", vec![first, marble.axis.extend(marble.dim), Vec4::splat(marble.lift)])
            }
            Self::Hand(own, left) => {
                ("hand", vec![vec4(is_blue(own), left.into(), 0.0, 0.0), colour(Role::Rule)])
            }
            Self::Thumbnail(position, starter) => {
                let mut values = vec![Vec4::ZERO; 8];
                values[0].x = position.rules().grid().by_column.into();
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
        ArtMaterial { entry_point: EntryPoint(entry_point), values }
    }
}
