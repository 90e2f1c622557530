//! The board as the home screen's picture: an orbit round it with the planet of the player's rank, and one
//! control that covers the board.

use bevy::prelude::*;

use super::{BoardOverlay, geometry::Geometry};
use crate::{
    engine::Rules,
    view::{
        input::Control,
        style::{Art, RADIUS, TARGET, shapes},
    },
};

/// The orbit's width, in percent of the board's side.
const ORBIT: f32 = 146.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Showcase {
    pub rules: Rules,
    pub control: Option<Control>,
    /// The rank whose world (its planet) is shown, and the control for a tap on that world.
    pub world: (u8, Control),
}

/// The showcase's layer, with what it has drawn.
#[derive(Component, Default, PartialEq)]
pub struct ShowcaseLayer(Option<Showcase>);

pub fn draw(
    overlay: Res<BoardOverlay>,
    layer: Single<(Entity, &mut ShowcaseLayer, &ChildOf)>,
    mut commands: Commands,
) {
    let (entity, mut drawn, board) = layer.into_inner();
    if !drawn.set_if_neq(ShowcaseLayer(overlay.showcase.clone())) {
        return;
    }
    // A picture needs no room over its columns, so the tray moves up to the middle of the orbit.
    let geometry = drawn.0.as_ref().map(|showcase| Geometry::of(showcase.rules));
    let lift = geometry.map_or(0.0, |it| (it.cells.x - it.cells.y) * it.pitch / 2.0);
    let down_by = |offset| UiTransform::from_translation(Val2::percent(0.0, offset));
    commands.entity(board.parent()).insert(down_by(-lift));
    commands.entity(entity).insert(down_by(lift)).despawn_children().with_children(|parent| {
        let Some(showcase) = &drawn.0 else { return };
        parent.spawn((Art::Orbit, shapes::centred(ORBIT, 0.5 * ORBIT)));
        if let Some(control) = &showcase.control {
            let whole =
                Node { border_radius: BorderRadius::all(px(RADIUS)), ..shapes::centred(100.0, 100.0) };
            parent.spawn((whole, control.clone()));
        }
        let (rank, control) = showcase.world.clone();
        let beside = Node {
            position_type: PositionType::Absolute,
            left: percent(101),
            top: percent(14),
            width: percent(22),
            height: percent(22),
            min_width: px(TARGET),
            min_height: px(TARGET),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        parent.spawn((beside, control, children![(Art::World(rank), shapes::centred(150.0, 150.0))]));
    });
}
