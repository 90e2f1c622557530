//! Blocks that are only read.

use bevy::prelude::*;

use crate::view::style::{Layout, RADIUS, Role, TextSize, bold, centred, regular};

const LONGEST_NOTICE: usize = 300;

pub fn status(
    parent: &mut ChildSpawnerCommands,
    layout: &Layout,
    headline: &str,
    size: TextSize,
    detail: &str,
) {
    let above = if layout.wide { layout.compact_or(2.0, 28.0) } else { layout.compact_or(0.0, 6.0) };
    let spaced = |top: f32| Node { margin: UiRect::horizontal(px(6)).with_top(px(top)), ..default() };
    if !headline.is_empty() {
        parent.spawn((bold(headline, size.px(layout), Role::Text), centred(), spaced(above)));
    }
    if detail.is_empty() {
        return;
    }
    parent.spawn((
        regular(detail, TextSize::Body.px(layout), Role::Text),
        centred().with_linebreak(LineBreak::WordOrCharacter),
        spaced(layout.compact_or(1.0, 4.0)),
    ));
}

pub fn caption(parent: &mut ChildSpawnerCommands, layout: &Layout, lead: &str, text: &str) {
    parent.spawn((bold(lead, TextSize::Body.px(layout), Role::Text), centred()));
    parent.spawn((regular(text, TextSize::Body.px(layout), Role::Text), centred()));
}

pub fn notice(parent: &mut ChildSpawnerCommands, layout: &Layout, text: &str) {
    // The start of a backup is enough to show: the web page lays a field with all of it over this.
    let text: String = text.chars().take(LONGEST_NOTICE).collect();
    // A link can be longer than a line.
    let wrapping = centred().with_linebreak(LineBreak::WordOrCharacter);
    parent.spawn((
        Node {
            flex_direction: FlexDirection::Column,
            padding: UiRect::axes(px(10), px(layout.compact_or(3.0, 8.0))),
            border_radius: BorderRadius::all(px(10)),
            ..default()
        },
        Role::WarningGround.fill(),
        children![(regular(text, TextSize::Note.px(layout), Role::Warning), wrapping)],
    ));
}

pub fn label(parent: &mut ChildSpawnerCommands, layout: &Layout, text: &str) {
    let margin = UiRect::new(px(2), px(0), px(layout.compact_or(0.0, 6.0)), px(0));
    let spacing = bevy::text::LetterSpacing::Px(0.8);
    parent.spawn((
        regular(text.to_uppercase(), TextSize::Label.px(layout), Role::SoftText),
        spacing,
        Node { margin, ..default() },
    ));
}

pub fn article(parent: &mut ChildSpawnerCommands, layout: &Layout, title: &str, text: &str) {
    parent.spawn((
        Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(3),
            padding: UiRect::axes(px(14), px(layout.compact_or(9.0, 12.0))),
            border_radius: BorderRadius::all(px(RADIUS)),
            ..default()
        },
        Role::Tray.fill(),
        children![
            bold(title, TextSize::Title.px(layout), Role::Text),
            regular(text, TextSize::Body.px(layout), Role::Text)
        ],
    ));
}
