//! The board without its pieces: tray, centre, hollows, tracks and arrows.

use bevy::prelude::*;

use super::{
    Playback,
    geometry::{Geometry, PIECE, on_screen, point},
};
use crate::{
    engine::{Position, Rules, Target},
    model::Colour,
    view::style::{Role, shapes},
};

/// The tray's layer, with the rules that it is drawn for.
#[derive(Component, Default)]
pub struct TrayLayer(Option<Rules>);

pub fn draw(playback: Res<Playback>, layer: Single<(Entity, &mut TrayLayer)>, mut commands: Commands) {
    let (entity, mut drawn) = layer.into_inner();
    let rules = playback.shown().map(|shown| shown.game.rules());
    if drawn.0 != rules {
        drawn.0 = rules;
        commands.entity(entity).despawn_children().with_children(|parent| {
            if let Some(rules) = rules {
                tray(parent, rules, true);
            }
        });
    }
}

/// A still picture of a position.
pub fn thumbnail(parent: &mut ChildSpawnerCommands, position: Position, starter: Colour) {
    tray(parent, position.rules(), false);
    let geometry = Geometry::of(position.rules());
    for (cell, side) in position.pieces() {
        parent.spawn((
            geometry.cell(point(cell)),
            children![shapes::ball(PIECE + 8.0, starter.colour_of(side), 1.0)],
        ));
    }
}

fn tray(parent: &mut ChildSpawnerCommands, rules: Rules, full_size: bool) {
    let (grid, geometry) = (rules.grid(), Geometry::of(rules));
    let middle = (geometry.cells - 1.0) / 2.0;
    let ground = if grid.spins() { Role::Tray } else { Role::Track };
    if full_size || !grid.spins() {
        parent.spawn((geometry.rounded(middle, geometry.cells + 2.0 * geometry.rim, 0.46), ground.fill()));
    }
    if grid.spins() {
        let track = geometry.area(middle, geometry.cells - 0.8);
        let border = UiRect::all(percent(0.2 * geometry.pitch));
        parent.spawn((Node { border, ..track }, Role::Track.border()));
        parent.spawn((geometry.rounded(middle, Vec2::splat(1.98), 0.46), Role::Centre.fill()));
    }
    for cell in grid.cells() {
        let central = grid.spins() && grid.is_central(Target::Cell(cell));
        let hollow = if central { Role::CentreHollow } else { Role::Hollow };
        parent.spawn((geometry.cell(point(cell)), children![shapes::disc(PIECE + 3.0, hollow)]));
        let way = point(grid.after_spin(cell)) - point(cell);
        if full_size && way != Vec2::ZERO {
            let arrow = shapes::chevron(15.0, on_screen(way), Role::Arrow);
            parent.spawn((geometry.cell(point(cell) + way / 2.0), children![arrow]));
        }
    }
}
