//! The board as the home screen's picture: an orbit round it with the planet of the player's rank, and one
//! control that covers the board.

use bevy::prelude::*;

use super::{BoardOverlay, geometry::Geometry};
use crate::{
    engine::Rules,
    view::{
        input::Control,
        style::{Art, Icon, Layout, RADIUS, Role, TARGET, TextSize, bold, shapes},
    },
};

/// The orbit's width, in percent of the board's side.
const ORBIT: f32 = 146.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Showcase {
    pub rules: Rules,
    pub control: Option<Control>,
    /// The rank whose world is shown.
    pub world: u8,
    /// The control for a tap on that world. Its label stands over the world.
    pub to_worlds: Control,
}

/// The showcase's layer, with what it has drawn.
#[derive(Component, Default, PartialEq)]
pub struct ShowcaseLayer(Option<Showcase>);

pub fn draw(
    (overlay, layout): (Res<BoardOverlay>, Res<Layout>),
    layer: Single<(Entity, &mut ShowcaseLayer, &ChildOf)>,
    mut commands: Commands,
) {
    let (entity, mut drawn, board) = layer.into_inner();
    if !drawn.set_if_neq(ShowcaseLayer(overlay.showcase.clone())) && !layout.is_changed() {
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
        world(parent, &layout, showcase);
    });
}

/// The player's world beside the board, with a link over it that says where a tap leads.
fn world(parent: &mut ChildSpawnerCommands, layout: &Layout, showcase: &Showcase) {
    let (side, size) = (layout.compact_or(36.0, 46.0), TextSize::Note.px(layout));
    let beside = Node {
        position_type: PositionType::Absolute,
        left: percent(102),
        top: px(0),
        min_width: px(TARGET),
        // The world's middle lies on the orbit, unless its label would then reach above a small board.
        min_height: percent(40),
        justify_content: JustifyContent::Center,
        flex_direction: FlexDirection::ColumnReverse,
        align_items: AlignItems::Center,
        padding: UiRect::axes(px(2), px(layout.compact_or(0.0, 4.0))),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let planet = Node { width: px(side), height: px(side), ..default() };
    let label = (bold(&showcase.to_worlds.label, size, Role::AccentText), TextLayout::no_wrap());
    // On a small phone on its side, large text leaves no room for the arrow before the menu begins.
    let has_arrow = !(layout.wide && layout.small && layout.is_enlarged());
    let arrow = has_arrow.then(|| shapes::picture(Art::Icon(Icon::Right, Role::AccentText), size));
    let link = Children::spawn((Spawn(label), SpawnIter(arrow.into_iter())));
    parent.spawn((
        beside,
        showcase.to_worlds.clone(),
        children![
            (planet, children![(Art::World(showcase.world), shapes::centred(170.0, 170.0))]),
            (Node { align_items: AlignItems::Center, ..default() }, link),
        ],
    ));
}
