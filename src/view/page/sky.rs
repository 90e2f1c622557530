//! The background of every screen. Its glow lies behind the board, so that cards stand out from the rest.

use bevy::{prelude::*, ui::UiSystems};

use super::arrange::Part;
use crate::view::{
    input::UiRoot,
    shell::ViewSystems,
    style::{Art, PaintArt, Palette, Role},
};

/// Without a board, the light falls in from above.
pub const SKY: Art = Art::Sky { glow: Rect { min: vec2(-0.5, -0.9), max: vec2(1.5, 0.45) } };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_ground.in_set(ViewSystems::Draw).run_if(resource_changed::<Palette>));
    app.add_systems(PostUpdate, light_board.in_set(UiSystems::PostLayout).before(PaintArt));
}

/// What shows until the sky's shader is ready.
fn paint_ground(palette: Res<Palette>, mut commands: Commands) {
    commands.insert_resource(ClearColor(palette.colour(Role::Ground)));
}

fn light_board(
    parts: Query<(&Part, &ComputedNode, &UiGlobalTransform), Without<Text>>,
    root: Single<(&ComputedNode, &mut Art), (With<UiRoot>, Without<Text>)>,
) {
    let (window, mut sky) = root.into_inner();
    let board = parts.iter().find(|&(&part, node, _)| part == Part::Board && !node.is_empty());
    sky.set_if_neq(board.map_or(SKY, |(_, node, at)| Art::Sky {
        glow: Rect::from_center_half_size(at.translation / window.size, node.size / window.size),
    }));
}
