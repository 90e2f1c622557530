//! Blocks of words.

use bevy::prelude::*;

use crate::view::{
    input::Control,
    style::{Art, Icon, Layout, RADIUS, Role, TARGET, TextSize, bold, centred, regular, shapes},
};

/// Two sentences under a picture. With a control, the second is a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub lead: String,
    pub text: String,
    pub control: Option<Control>,
}

const LONGEST_NOTICE: usize = 300;

pub fn status(
    parent: &mut ChildSpawnerCommands,
    layout: &Layout,
    headline: &str,
    size: TextSize,
    detail: &str,
) {
    let above = if layout.wide { layout.compact_or(2.0, 28.0) } else { layout.compact_or(0.0, 6.0) };
    // A link, or a long word in the largest text, can be longer than a line.
    let wrapping = centred().with_linebreak(LineBreak::WordOrCharacter);
    let spaced = |top: f32| Node { margin: UiRect::horizontal(px(6)).with_top(px(top)), ..default() };
    if !headline.is_empty() {
        parent.spawn((bold(headline, size.px(layout), Role::Text), wrapping, spaced(above)));
    }
    if detail.is_empty() {
        return;
    }
    parent.spawn((
        regular(detail, TextSize::Body.px(layout), Role::Text),
        wrapping,
        spaced(layout.compact_or(1.0, 4.0)),
    ));
}

pub fn caption(parent: &mut ChildSpawnerCommands, layout: &Layout, caption: &Caption) {
    let node = Node {
        min_height: px(TARGET),
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(5),
        align_items: AlignItems::Center,
        align_content: AlignContent::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let size = TextSize::Button.px(layout);
    let mut line = parent.spawn((node, children![(regular(&caption.lead, size, Role::Text), centred())]));
    let Some(control) = caption.control.clone() else {
        line.with_child((regular(&caption.text, size, Role::SoftText), centred()));
        return;
    };
    let arrow = shapes::picture(Art::Icon(Icon::Right, Role::AccentText), size);
    let link = children![bold(&caption.text, size, Role::AccentText), arrow];
    line.insert(control).with_child((Node { align_items: AlignItems::Center, ..default() }, link));
}

pub fn notice(parent: &mut ChildSpawnerCommands, layout: &Layout, text: &str) {
    // Show only the start of a long text such as a backup. The web page covers it with a field that holds it
    // all.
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
    let margin = UiRect::new(px(16), px(0), px(layout.compact_or(3.0, 6.0)), px(0));
    parent.spawn((bold(text, TextSize::Note.px(layout), Role::SoftText), Node { margin, ..default() }));
}

pub fn article(parent: &mut ChildSpawnerCommands, layout: &Layout, title: &str, text: &str) {
    parent.spawn((
        Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(3),
            padding: UiRect::axes(px(16), px(layout.compact_or(10.0, 14.0))),
            border_radius: BorderRadius::all(px(RADIUS)),
            ..default()
        },
        Role::Card.fill(),
        children![
            bold(title, TextSize::Title.px(layout), Role::Text),
            regular(text, TextSize::Body.px(layout), Role::Text)
        ],
    ));
}
