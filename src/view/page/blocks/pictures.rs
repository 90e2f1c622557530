//! Blocks that are only pictures.

use bevy::prelude::*;

use crate::view::{
    page::entrance::Entrance,
    style::{Art, Layout, shapes},
};

/// One large picture, which grows into place.
pub fn large(parent: &mut ChildSpawnerCommands, layout: &Layout, art: Art) {
    let side = (0.5 * (layout.room.y - 200.0)).clamp(0.0, 240.0).floor();
    parent.spawn((in_the_middle(), children![(shapes::picture(art, side), Entrance)]));
}

/// Small pictures in one row.
pub fn parade(parent: &mut ChildSpawnerCommands, layout: &Layout, arts: &[Art]) {
    let side = (layout.column() / arts.len() as f32).min(36.0).floor();
    parent.spawn(in_the_middle()).with_children(|parent| {
        for &art in arts {
            parent.spawn(shapes::picture(art, side));
        }
    });
}

fn in_the_middle() -> Node {
    Node { justify_content: JustifyContent::Center, ..default() }
}
