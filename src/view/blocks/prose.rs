//! Blocks that are only read.

use bevy::prelude::*;

use crate::view::{
    layout::Layout,
    theme::{self, bold, centred, regular},
};

pub fn status(parent: &mut ChildSpawnerCommands, layout: &Layout, headline: &str, detail: &str) {
    let above = if layout.wide { layout.pick(2.0, 28.0) } else { layout.pick(0.0, 6.0) };
    let spaced = |top: f32| Node { margin: UiRect::horizontal(px(6)).with_top(px(top)), ..default() };
    parent.spawn((bold(headline, layout.pick(19.0, 23.0), theme::TEXT), centred(), spaced(above)));
    parent.spawn((
        regular(detail, layout.pick(13.5, 15.0), theme::MUTED),
        centred(),
        spaced(layout.pick(1.0, 4.0)),
    ));
}

pub fn notice(parent: &mut ChildSpawnerCommands, layout: &Layout, text: &str) {
    parent.spawn((
        Node {
            flex_direction: FlexDirection::Column,
            padding: UiRect::axes(px(10), px(layout.pick(3.0, 8.0))),
            border_radius: BorderRadius::all(px(10)),
            ..default()
        },
        BackgroundColor(theme::GROUND.mix(&theme::WARNING, 0.14)),
        children![(regular(text, layout.pick(12.5, 14.0), theme::WARNING), centred())],
    ));
}

pub fn label(parent: &mut ChildSpawnerCommands, layout: &Layout, text: &str) {
    let margin = UiRect::new(px(2), px(0), px(layout.pick(0.0, 6.0)), px(0));
    let spacing = bevy::text::LetterSpacing::Px(0.8);
    parent.spawn((regular(text.to_uppercase(), 12.0, theme::MUTED), spacing, Node { margin, ..default() }));
}

pub fn article(parent: &mut ChildSpawnerCommands, layout: &Layout, title: &str, text: &str) {
    parent.spawn((
        Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(3),
            padding: UiRect::axes(px(14), px(layout.pick(9.0, 12.0))),
            border_radius: BorderRadius::all(px(theme::RADIUS)),
            ..default()
        },
        BackgroundColor(theme::TRAY),
        children![bold(title, 16.0, theme::TEXT), regular(text, layout.pick(14.0, 15.0), theme::MUTED)],
    ));
}
