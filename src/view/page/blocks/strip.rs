//! Who was winning after each move of a game.

use bevy::prelude::*;

use super::buttons;
use crate::{
    model::Colour,
    view::{
        input::Control,
        page::{Button, Face, highlight::Surface},
        style::{Layout, RADIUS, Role, TARGET, TextSize, regular},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub control: Control,
    /// Who is ahead where a bar points up, and who where it points down.
    pub sides: [String; 2],
    /// A bar for each position, from the empty board on.
    pub bars: Vec<Bar>,
    pub current: usize,
    /// The last bar of the game itself. Later ones are for moves that were only tried, and are thin.
    pub played: usize,
    /// The index of each bar at which a mistake was made, and whether it was a plain mistake, which gets a
    /// stronger underline.
    pub mistakes: Vec<(usize, bool)>,
    pub button: Button,
}

/// Bars point up or down as well as differ in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bar {
    Up(Colour),
    Down(Colour),
    Level,
    Unknown,
}

pub fn draw(parent: &mut ChildSpawnerCommands, layout: &Layout, strip: &Strip) {
    let rounded = Node { border_radius: BorderRadius::all(px(RADIUS)), ..default() };
    let [above, below] =
        strip.sides.each_ref().map(|side| regular(side, TextSize::Label.px(layout), Role::SoftText));
    // Enlarged names stand over and under the chart, and normal ones beside it.
    let (flex_direction, padding) =
        if layout.is_enlarged() { (FlexDirection::Column, px(10)) } else { (FlexDirection::Row, px(0)) };
    let card = Node {
        flex_direction,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: UiRect::left(px(12)).with_right(padding),
        ..rounded.clone()
    };
    let names = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::SpaceEvenly,
        flex_shrink: 0.0,
        max_width: percent(52),
        overflow: Overflow::clip(),
        ..default()
    };
    parent.spawn(Node { column_gap: px(layout.gap()), ..default() }).with_children(|parent| {
        parent.spawn((card, Role::Card.fill())).with_children(|parent| {
            if layout.is_enlarged() {
                parent.spawn(above);
                chart(parent, layout, strip);
                parent.spawn(below);
            } else {
                parent.spawn((names, children![above, below]));
                chart(parent, layout, strip);
            }
        });
        let node = match strip.button.face {
            Face::Words(_) => Node {
                width: px(layout.enlarged(1.7 * TARGET)),
                padding: UiRect::horizontal(px(8)),
                ..rounded
            },
            _ => Node { width: px(TARGET), ..rounded },
        };
        buttons::spawn(parent, &strip.button, node, strip.button.surface(), TextSize::Note.px(layout));
    });
}

fn chart(parent: &mut ChildSpawnerCommands, layout: &Layout, strip: &Strip) {
    let node = Node {
        flex_grow: 1.0,
        min_width: px(TARGET),
        height: px(layout.top_row()),
        padding: UiRect::axes(px(10), px(6)),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    parent.spawn((node, strip.control.clone(), Surface(Role::Card))).with_children(|parent| {
        for (index, &bar) in strip.bars.iter().enumerate() {
            let (top, height, role) = match bar {
                Bar::Up(colour) => (8.0, 42.0, Role::Piece(colour)),
                Bar::Down(colour) => (50.0, 42.0, Role::Piece(colour)),
                Bar::Level => (45.0, 10.0, Role::SoftText),
                Bar::Unknown => (48.0, 4.0, Role::Disabled),
            };
            let corners = Node { border_radius: BorderRadius::all(px(2.5)), ..default() };
            let ground = if index == strip.current { Role::Rule } else { Role::Clear };
            let width = if index > strip.played { 24.0 } else { 72.0 };
            let (underline, inset, thickness) = match strip.mistakes.iter().find(|mistake| mistake.0 == index)
            {
                Some((_, true)) => (Role::Bad, 8.0, 5.0),
                Some((_, false)) => (Role::Disabled, 25.0, 2.0),
                None => (Role::Clear, 0.0, 0.0),
            };
            let line = Node {
                position_type: PositionType::Absolute,
                left: percent(inset),
                right: percent(inset),
                bottom: px(-3),
                height: px(thickness),
                ..corners.clone()
            };
            let mark = Node {
                position_type: PositionType::Absolute,
                left: percent(50.0 - width / 2.0),
                width: percent(width),
                top: percent(top),
                height: percent(height),
                ..corners.clone()
            };
            parent.spawn((
                Node { flex_grow: 1.0, margin: UiRect::bottom(px(3)), ..corners },
                ground.fill(),
                children![(mark, role.fill()), (line, underline.fill())],
            ));
        }
    });
}
