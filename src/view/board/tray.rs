//! The board without its pieces: the tray and its disc under them, or Classic's back and the frame in front of them.

use bevy::prelude::*;

use super::{Playback, geometry::Geometry, rings::Rings};
use crate::{
    engine::Rules,
    view::style::{Art, Layout, Role, bold},
};

/// The room round the tray for its shadow, in cells.
const SHADOW: f32 = 0.14;

/// The side of the disc's picture, in cells, with room for its soft edge.
const DISC: f32 = 2.28;

/// The extra height of Classic's bottom rim, for the column numbers. It reaches into the gap under the board.
const FOOT: f32 = 0.16;

/// The layer behind the pieces, with the rules that it is drawn for and whether it shows coordinates.
#[derive(Component, Default, PartialEq)]
pub struct TrayLayer(Option<(Rules, bool)>);

#[derive(Component)]
pub struct DiscLayer;

#[derive(Component)]
pub struct FrameLayer;

pub fn draw(
    (playback, overlay, layout): (Res<Playback>, Res<super::BoardOverlay>, Res<Layout>),
    back: Single<(Entity, &mut TrayLayer)>,
    (disc, front): (Single<Entity, With<DiscLayer>>, Single<Entity, With<FrameLayer>>),
    mut commands: Commands,
) {
    let (back, mut drawn) = back.into_inner();
    let wanted = playback.shown().map(|shown| (shown.game.rules(), overlay.showcase.is_none()));
    if !drawn.set_if_neq(TrayLayer(wanted)) && !layout.is_changed() {
        return;
    }
    [back, *disc, *front].into_iter().for_each(|layer| _ = commands.entity(layer).despawn_children());
    let Some((rules, has_names)) = wanted else { return };
    let geometry = Geometry::of(rules);
    let (middle, size) = ((geometry.cells - 1.0) / 2.0, geometry.cells + 2.0 * geometry.rim);
    if rules.grid().spins() {
        let size = size + 2.0 * SHADOW;
        commands.spawn((geometry.area(middle, size), Art::Tray { width: size.x }, ChildOf(back)));
        let node = geometry.area(middle, Vec2::splat(DISC));
        commands.spawn((Disc, node, Art::Disc { width: DISC, turn: 0.0 }, ChildOf(*disc)));
    } else {
        commands.spawn((geometry.rounded(middle, size - 0.2, 0.5), Role::Well.fill(), ChildOf(back)));
        let foot = if has_names { FOOT } else { 0.0 };
        let node = geometry.area(middle - foot / 2.0 * Vec2::Y, size + foot * Vec2::Y);
        commands.spawn((node, Art::Frame { foot }, ChildOf(*front)));
    }
    if has_names {
        let layer = if rules.grid().spins() { back } else { *front };
        commands.entity(layer).with_children(|parent| coordinates(parent, rules, &layout));
    }
}

/// Marks the disc's picture, which turns with the rings.
#[derive(Component)]
pub struct Disc;

pub fn turn_disc(rings: Single<&Rings>, mut art: Single<&mut Art, With<Disc>>) {
    if let Art::Disc { width, .. } = **art {
        art.set_if_neq(Art::Disc { width, turn: rings.turn });
    }
}

fn coordinates(parent: &mut ChildSpawnerCommands, rules: Rules, layout: &Layout) {
    let (grid, geometry) = (rules.grid(), Geometry::of(rules));
    let size = layout.enlarged((layout.normal_board() * 0.034).round().max(10.0));
    let (role, foot) = if grid.by_column { (Role::Chalk, FOOT) } else { (Role::Haze, 0.0) };
    let mut label = |at: Vec2, text: String| {
        parent.spawn((geometry.area(at, Vec2::splat(0.3)), children![bold(text, size, role)]));
    };
    let edge = -0.455 - (geometry.rim + foot) / 2.0;
    for column in 0..grid.columns {
        let name = if grid.by_column { b'1' } else { b'a' } + column;
        label(Vec2::new(column.into(), edge), char::from(name).into());
    }
    if grid.by_column {
        return;
    }
    for row in 0..grid.rows {
        label(Vec2::new(edge, row.into()), (row + 1).to_string());
    }
}
