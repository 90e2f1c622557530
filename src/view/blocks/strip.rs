//! Who was winning after each move of a game.

use bevy::prelude::*;

use super::{Button, buttons};
use crate::view::{
    control::{Control, Surface},
    layout::Layout,
    theme::{self, RADIUS, TARGET},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub control: Control,
    /// From the empty board on.
    pub bars: Vec<Bar>,
    pub current: usize,
    pub button: Button,
}

/// Bars point up or down as well as differ in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bar {
    Up(Color),
    Down(Color),
    Level,
    Unknown,
}

pub fn draw(parent: &mut ChildSpawnerCommands, layout: &Layout, strip: &Strip) {
    let line = Node { height: px(layout.pick(50.0, 70.0)), column_gap: px(layout.gap()), ..default() };
    let rounded = Node { border_radius: BorderRadius::all(px(RADIUS)), ..default() };
    parent.spawn(line).with_children(|parent| {
        let chart = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            padding: UiRect::axes(px(6), px(6)),
            ..rounded.clone()
        };
        parent.spawn((chart, strip.control.clone(), Surface(theme::TRAY))).with_children(|parent| {
            for (index, &bar) in strip.bars.iter().enumerate() {
                let (top, height, colour) = match bar {
                    Bar::Up(colour) => (8.0, 42.0, colour),
                    Bar::Down(colour) => (50.0, 42.0, colour),
                    Bar::Level => (45.0, 10.0, theme::MUTED),
                    Bar::Unknown => (48.0, 4.0, theme::FAINT),
                };
                let corners = Node { border_radius: BorderRadius::all(px(2.5)), ..default() };
                let ground = if index == strip.current { theme::CENTRE } else { Color::NONE };
                let mark = Node {
                    position_type: PositionType::Absolute,
                    left: percent(14),
                    width: percent(72),
                    top: percent(top),
                    height: percent(height),
                    ..corners.clone()
                };
                parent.spawn((
                    Node { flex_grow: 1.0, ..corners },
                    BackgroundColor(ground),
                    children![(mark, BackgroundColor(colour))],
                ));
            }
        });
        let node =
            Node { width: px(layout.pick(1.7, 2.0) * TARGET), padding: UiRect::horizontal(px(8)), ..rounded };
        buttons::spawn(parent, &strip.button, node, strip.button.surface(), layout.pick(13.0, 14.0));
    });
}
