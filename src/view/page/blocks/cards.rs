//! Blocks that show pieces.

use bevy::prelude::*;

use crate::{
    engine::Position,
    model::Colour,
    view::{
        board::thumbnail,
        input::Control,
        page::highlight::Surface,
        style::{Layout, RADIUS, Role, TextSize, bold, regular, shapes},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: String,
    pub spoken: String,
    pub colour: Colour,
    pub left: u8,
    pub total: u8,
    /// The games won, in a match at one table.
    pub wins: Option<u32>,
    pub to_move: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub control: Control,
    pub position: Position,
    pub starter: Colour,
    pub title: String,
    pub note: String,
}

fn framed(edge: Role, node: Node) -> impl Bundle {
    let node = Node { border: UiRect::all(px(2)), border_radius: BorderRadius::all(px(RADIUS)), ..node };
    (node, edge.border(), Role::Tray.fill())
}

fn square(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

pub fn players(parent: &mut ChildSpawnerCommands, layout: &Layout, players: &[Player; 2]) {
    let width = if layout.wide { layout.panel() } else { layout.column() };
    let padding = layout.compact_or(8.0, 12.0);
    let inside = (width - layout.gap()) / 2.0 - 2.0 * padding - 4.0;
    parent.spawn(Node { column_gap: px(layout.gap()), ..default() }).with_children(|parent| {
        for player in players {
            let node = Node {
                flex_direction: FlexDirection::Column,
                flex_grow: 1.0,
                flex_basis: px(0),
                height: px(layout.compact_or(50.0, 70.0)),
                padding: UiRect::horizontal(px(padding)),
                row_gap: px(layout.compact_or(2.0, 7.0)),
                justify_content: JustifyContent::Center,
                ..default()
            };
            let edge = if player.to_move { Role::Piece(player.colour) } else { Role::Tray };
            parent.spawn(framed(edge, node)).with_children(|parent| {
                let line = Node { justify_content: JustifyContent::SpaceBetween, ..default() };
                parent.spawn(line).with_children(|parent| {
                    for text in
                        [player.name.clone()].into_iter().chain(player.wins.map(|wins| wins.to_string()))
                    {
                        parent.spawn(bold(text, TextSize::Button.px(layout), Role::Text));
                    }
                });
                pieces_left(parent, layout, player, (inside / 8.0).min(20.0).floor());
            });
        }
    });
}

/// One small piece for each, or a count where they would not fit.
fn pieces_left(parent: &mut ChildSpawnerCommands, layout: &Layout, player: &Player, pitch: f32) {
    let line = Node { min_height: px(pitch), align_items: AlignItems::Center, ..default() };
    parent.spawn((line, LayoutConfig { use_rounding: false })).with_children(|parent| {
        let piece = || (square(pitch), children![shapes::ball(82.0, player.colour, 1.0)]);
        if player.total > 8 {
            parent.spawn(piece());
            parent.spawn(regular(format!(" × {}", player.left), TextSize::Body.px(layout), Role::SoftText));
            return;
        }
        for index in 0..player.total {
            if index < player.left {
                parent.spawn(piece());
            } else {
                parent.spawn((square(pitch), children![shapes::disc(34.0, Role::Centre)]));
            }
        }
    });
}

pub fn card(parent: &mut ChildSpawnerCommands, layout: &Layout, card: &Card) {
    let node = Node {
        padding: UiRect::axes(px(layout.compact_or(8.0, 14.0)), px(layout.compact_or(4.0, 12.0))),
        column_gap: px(layout.compact_or(10.0, 16.0)),
        overflow: Overflow::clip(),
        align_items: AlignItems::Center,
        ..default()
    };
    let frame = framed(Role::Tray, node);
    parent.spawn((frame, card.control.clone(), Surface(Role::Tray))).with_children(|parent| {
        let picture = (square(layout.compact_or(56.0, 76.0)), LayoutConfig { use_rounding: false });
        parent.spawn(picture).with_children(|parent| thumbnail(parent, card.position, card.starter));
        parent.spawn((
            Node {
                flex_direction: FlexDirection::Column,
                flex_grow: 1.0,
                flex_basis: px(0),
                min_width: px(0),
                ..default()
            },
            children![
                bold(&card.title, TextSize::CardTitle.px(layout), Role::Text),
                regular(&card.note, TextSize::Note.px(layout), Role::SoftText),
            ],
        ));
    });
}
