//! A label followed by a row of choices, as for looking ahead.

use bevy::prelude::*;

use super::{Button, buttons};
use crate::view::style::{Art, Icon, Layout, Role, TARGET, TextSize, regular, shapes};

#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    pub label: String,
    /// The choices. A stop that is `primary` is highlighted.
    pub stops: Vec<Button>,
}

/// The width that the label needs, as a multiple of its font size.
const LABEL: f32 = 7.4;

pub fn draw(parent: &mut ChildSpawnerCommands, layout: &Layout, dial: &Dial) {
    let rounded = Node { border_radius: BorderRadius::MAX, height: px(TARGET), ..default() };
    let (width, size) =
        (if layout.wide { layout.board() } else { layout.column() }, TextSize::Note.px(layout));
    let room = width - (TARGET + 4.0) * layout.text.factor() * dial.stops.len() as f32;
    parent.spawn((Node { column_gap: px(1), ..rounded.clone() }, Role::Card.fill())).with_children(
        |parent| {
            let name = |width: f32| Node {
                width: px(width.floor()),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..default()
            };
            if room >= LABEL * size {
                parent.spawn((name(LABEL * size), children![regular(&dial.label, size, Role::SoftText)]));
            } else if room >= 34.0 {
                let eye = shapes::picture(Art::Icon(Icon::Eye, Role::SoftText), 22.0);
                parent.spawn((name(room.min(TARGET)), children![eye]));
            }
            for stop in &dial.stops {
                let surface = if stop.control.chosen == Some(true) { Role::Chosen } else { Role::Card };
                let node = Node {
                    flex_grow: 1.0,
                    flex_basis: if layout.is_enlarged() { Val::Auto } else { px(0) },
                    min_width: px(TARGET),
                    ..rounded.clone()
                };
                buttons::spawn(parent, stop, node, surface, TextSize::Tab.px(layout));
            }
        },
    );
}
