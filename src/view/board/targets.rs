//! The board's cells or columns as controls.

use bevy::prelude::*;

use super::{
    BoardOverlay, Playback,
    geometry::{Geometry, point},
};
use crate::{
    engine::{Rules, Target},
    view::input::Control,
};

pub fn target_id(target: Target) -> String {
    match target {
        Target::Cell(_) => format!("cell-{target}"),
        Target::Column(_) => format!("column-{target}"),
    }
}

/// The controls' layer, with the rules that they are for.
#[derive(Component, Default)]
pub struct TargetLayer(Option<Rules>);

pub fn draw(
    overlay: Res<BoardOverlay>,
    playback: Res<Playback>,
    layer: Single<(Entity, &mut TargetLayer, Option<&Children>)>,
    mut controls: Query<&mut Control>,
    mut commands: Commands,
) {
    let (entity, mut drawn, children) = layer.into_inner();
    let targets = &overlay.targets;
    let rules = if targets.is_empty() { None } else { playback.shown().map(|shown| shown.game.rules()) };
    if drawn.0 == rules {
        for (&child, (_, wanted)) in children.into_iter().flatten().zip(targets) {
            if let Ok(mut control) = controls.get_mut(child) {
                control.set_if_neq(wanted.clone());
            }
        }
        return;
    }
    drawn.0 = rules;
    commands.entity(entity).despawn_children().with_children(|parent| {
        let Some(geometry) = rules.map(Geometry::of) else { return };
        for (target, control) in targets {
            let node = match *target {
                Target::Cell(cell) => geometry.rounded(point(cell), Vec2::ONE, 0.3),
                Target::Column(column) => {
                    let top = geometry.above(column);
                    geometry.rounded(top.with_y(top.y / 2.0), Vec2::new(1.0, top.y + 1.0), 0.4)
                }
            };
            parent.spawn((node, control.clone()));
        }
    });
}
