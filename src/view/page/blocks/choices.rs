//! Tiles that share one surface.

use bevy::prelude::*;

use super::tiles::{Tile, surface};
use crate::{
    model::Colour,
    view::style::{
        Layout, RADIUS, Role, TARGET, TextSize, bold, centred, longest, regular, shapes, width_of,
    },
};

/// How many of `count` tiles, each `needed` wide, stand in a row. With normal text all of them do.
fn in_a_row(layout: &Layout, count: usize, needed: f32, width: f32) -> usize {
    let fits = |&each: &usize| {
        count.is_multiple_of(each) && (!layout.is_enlarged() || needed * each as f32 <= width)
    };
    (1..=count).rfind(fits).unwrap_or(1)
}

fn shared_surface() -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    (node, Role::Card.fill())
}

/// Choices that share one surface, each with an icon before its title or a note under it. The `legend` says what
/// the notes count.
pub fn split(parent: &mut ChildSpawnerCommands, layout: &Layout, tiles: &[Tile], legend: &str) {
    let width = layout.menu() / tiles.len() as f32;
    let title = longest(tiles.iter().map(|tile| tile.title.as_str()));
    let note = longest(tiles.iter().map(|tile| tile.note.as_str()));
    let icon = if tiles[0].picture.is_some() { 34.0 } else { 0.0 };
    let size = TextSize::Tab.fitted(layout, title, width - icon - 4.0);
    // A note is not bold, and so narrower than its guess.
    let note_size = TextSize::Note.fitted(layout, note, 1.25 * width);
    let needed = (width_of(title, size) + icon).max(width_of(note, note_size) / 1.25) + 4.0;
    let node = Node {
        flex_direction: if icon > 0.0 { FlexDirection::Row } else { FlexDirection::Column },
        min_height: px(layout.compact_or(TARGET, if note.is_empty() { 50.0 } else { 54.0 })),
        padding: UiRect::vertical(px(if layout.is_enlarged() { 5 } else { 0 })),
        justify_content: JustifyContent::Center,
        column_gap: px(8),
        ..default()
    };
    let rule = || (Node { width: px(1), margin: UiRect::vertical(px(9)), ..default() }, Role::Rule.fill());
    parent.spawn(shared_surface()).with_children(|parent| {
        for row in tiles.chunks(in_a_row(layout, tiles.len(), needed, layout.menu())) {
            parent.spawn(Node::default()).with_children(|parent| {
                for (index, tile) in row.iter().enumerate() {
                    if index > 0 {
                        parent.spawn(rule());
                    }
                    surface(parent, tile, 1.0, node.clone()).with_children(|parent| {
                        tile.picture.into_iter().for_each(|art| _ = parent.spawn(shapes::picture(art, 22.0)));
                        parent.spawn((bold(&tile.title, size, Role::Text), centred().with_no_wrap()));
                        if !tile.note.is_empty() {
                            parent.spawn((
                                regular(&tile.note, note_size, Role::SoftText),
                                centred().with_no_wrap(),
                            ));
                        }
                    });
                }
            });
        }
        if !legend.is_empty() {
            let under = Node { margin: UiRect::bottom(px(4)), ..default() };
            parent.spawn((regular(legend, TextSize::Label.px(layout), Role::SoftText), centred(), under));
        }
    });
}

/// Tiles side by side, each a picture over its title and its gauge. The primary one has an outline.
pub fn gallery(parent: &mut ChildSpawnerCommands, layout: &Layout, tiles: &[Tile]) {
    let (width, title) =
        (layout.column() / tiles.len() as f32, longest(tiles.iter().map(|it| it.title.as_str())));
    let side = (width - 24.0).min(layout.compact_or(76.0, 92.0)).floor();
    let size = TextSize::Button.fitted(layout, title, width - 8.0);
    let each = in_a_row(layout, tiles.len(), width_of(title, size) + 4.0, layout.column());
    let node = Node {
        flex_direction: if each == 1 { FlexDirection::Row } else { FlexDirection::Column },
        justify_content: JustifyContent::SpaceBetween,
        row_gap: px(2),
        padding: UiRect::axes(px(if each == 1 { 10 } else { 0 }), px(layout.compact_or(5.0, 8.0))),
        border: UiRect::all(px(2)),
        ..default()
    };
    parent.spawn(shared_surface()).with_children(|parent| {
        for row in tiles.chunks(each) {
            parent.spawn(Node::default()).with_children(|parent| {
                for tile in row {
                    let edge = if tile.primary { Role::Piece(Colour::Orange) } else { Role::Clear };
                    let plain = Tile { primary: false, ..tile.clone() };
                    surface(parent, &plain, 1.0, node.clone()).insert(edge.border()).with_children(
                        |parent| {
                            tile.picture
                                .into_iter()
                                .for_each(|art| _ = parent.spawn(shapes::picture(art, side)));
                            parent.spawn((bold(&tile.title, size, Role::Text), centred().with_no_wrap()));
                            tile.gauge.iter().for_each(|gauge| gauge.draw(parent, false));
                        },
                    );
                }
            });
        }
    });
}
