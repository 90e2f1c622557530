//! Plain shapes, as UI nodes that are sized in percent of their parent.

use bevy::prelude::*;

use super::{Art, Role};

/// A centred box.
pub fn centred(width: f32, height: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(50.0 - width / 2.0),
        top: percent(50.0 - height / 2.0),
        width: percent(width),
        height: percent(height),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

fn round(width: f32, height: f32) -> Node {
    Node { border_radius: BorderRadius::MAX, ..centred(width, height) }
}

pub fn disc(size: f32, role: Role) -> impl Bundle {
    // Without the clear border, the soft edge of a small disc is cut off square.
    (Node { border: UiRect::all(px(0.6)), ..round(size, size) }, role.fill())
}

pub fn ring(size: f32, thickness: f32, role: Role) -> impl Bundle {
    (Node { border: UiRect::all(percent(thickness)), ..round(size, size) }, role.border())
}

/// A stroke with round ends, whose middle is `offset` from the parent's.
pub fn stroke(offset: Vec2, length: f32, thickness: f32, angle: f32, role: Role) -> impl Bundle {
    let translation = Val2::percent(100.0 * offset.x / length, 100.0 * offset.y / thickness);
    let transform = UiTransform { translation, rotation: Rot2::radians(angle), ..default() };
    (round(length, thickness), transform, role.fill())
}

/// A square picture whose side is in UI units.
pub fn picture(art: Art, side: f32) -> impl Bundle {
    (art, Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() })
}
