//! The board as a picture: a ring round it, and one control over all of it.

use bevy::prelude::*;

use super::{BoardOverlay, geometry::Geometry};
use crate::{
    engine::Rules,
    model::Colour,
    view::{
        input::Control,
        style::{Layout, RADIUS, Role, shapes},
    },
};

/// The ring's diameter, in percent of the board's side.
const RING: f32 = 136.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Showcase {
    pub rules: Rules,
    pub control: Option<Control>,
}

/// The showcase's layer, with what it has drawn.
#[derive(Component, Default, PartialEq)]
pub struct ShowcaseLayer(Option<Showcase>);

pub fn draw(
    overlay: Res<BoardOverlay>,
    layout: Res<Layout>,
    layer: Single<(Entity, &mut ShowcaseLayer, &ChildOf)>,
    mut commands: Commands,
) {
    let (entity, mut drawn, board) = layer.into_inner();
    if !drawn.set_if_neq(ShowcaseLayer(overlay.showcase.clone())) && !layout.is_changed() {
        return;
    }
    // A picture needs no room over its columns, so the tray moves up to the middle of the ring.
    let geometry = drawn.0.as_ref().map(|showcase| Geometry::of(showcase.rules));
    let lift = geometry.map_or(0.0, |it| (it.cells.x - it.cells.y) * it.pitch / 2.0);
    let down_by = |offset| UiTransform::from_translation(Val2::percent(0.0, offset));
    commands.entity(board.parent()).insert(down_by(-lift));
    commands.entity(entity).insert(down_by(lift)).despawn_children().with_children(|parent| {
        let Some(showcase) = &drawn.0 else { return };
        if !layout.compact {
            parent.spawn((
                Node { border: UiRect::all(px(1)), ..shapes::round(RING, RING) },
                Role::Centre.border(),
            ));
            for (colour, angle) in [(Colour::Orange, -0.35), (Colour::Blue, 2.79)] {
                let at = Vec2::from_angle(angle) * RING / 2.0;
                let moved = UiTransform::from_translation(Val2::percent(at.x, at.y));
                parent.spawn((
                    shapes::centred(100.0, 100.0),
                    moved,
                    children![shapes::ball(9.0, colour, 1.0)],
                ));
            }
        }
        if let Some(control) = &showcase.control {
            let whole =
                Node { border_radius: BorderRadius::all(px(RADIUS)), ..shapes::centred(100.0, 100.0) };
            parent.spawn((whole, control.clone()));
        }
    });
}
