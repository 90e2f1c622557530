//! A player's end of the table, when two sit face to face.

use bevy::prelude::*;

use super::{Button, buttons};
use crate::{
    model::{Colour, save::Theme},
    view::style::{Art, Layout, Palette, RADIUS, Role, TARGET, TextSize, bold, regular},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub colour: Colour,
    pub pieces_left: u8,
    pub score: String,
    pub headline: String,
    pub detail: String,
    pub buttons: Vec<Button>,
    /// Whether it glows, because this player is to move.
    pub to_move: bool,
    /// Whether it is upside down, for the player at the top of the screen.
    pub is_far: bool,
}

pub fn draw(parent: &mut ChildSpawnerCommands, layout: &Layout, seat: &Seat) {
    let node = Node {
        flex_direction: FlexDirection::Column,
        min_height: px(layout.seat()),
        justify_content: JustifyContent::SpaceBetween,
        // The near card is in the part that scrolls, which would cut its glow off.
        margin: UiRect::vertical(px(if seat.is_far { 0 } else { 4 })),
        padding: UiRect::axes(px(12), px(layout.compact_or(3.0, 6.0))),
        row_gap: px(2),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let edge = if seat.to_move { Role::Piece(seat.colour) } else { Role::Card };
    // A marble has the same colour in every palette.
    let light =
        Palette { theme: Theme::Dark, is_plain: false }.colour(Role::Marble(seat.colour)).with_alpha(0.7);
    let glow = if seat.to_move { BoxShadow::new(light, px(0), px(0), px(0), px(3)) } else { default() };
    let turn = UiTransform::from_rotation(if seat.is_far { Rot2::PI } else { Rot2::IDENTITY });
    parent.spawn((node, turn, glow, edge.border(), Role::Card.fill())).with_children(|parent| {
        // A choice takes the room of the pieces and the score.
        if seat.buttons.len() > 1 {
            words(parent, layout, seat);
            parent.spawn(line()).with_children(|parent| buttons(parent, layout, seat));
        } else {
            pieces_and_score(parent, layout, seat);
            parent.spawn(Node { flex_grow: 1.0, ..line() }).with_children(|parent| {
                let column = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() };
                let column = Node { flex_direction: FlexDirection::Column, ..column };
                parent.spawn(column).with_children(|parent| words(parent, layout, seat));
                buttons(parent, layout, seat);
            });
        }
    });
}

fn line() -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(8), ..default() }
}

fn pieces_and_score(parent: &mut ChildSpawnerCommands, layout: &Layout, seat: &Seat) {
    let pitch = layout.compact_or(16.0, 20.0);
    let hand = Node { width: px(8.0 * pitch), height: px(pitch), ..default() };
    parent.spawn((
        Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::SpaceBetween, ..line() },
        children![
            (Art::Hand(seat.colour, seat.pieces_left), hand),
            regular(&seat.score, TextSize::Note.px(layout), Role::Text)
        ],
    ));
}

fn words(parent: &mut ChildSpawnerCommands, layout: &Layout, seat: &Seat) {
    let wrapping = TextLayout::default().with_linebreak(LineBreak::WordOrCharacter);
    let has_room = seat.buttons.is_empty() && seat.detail.len() < 40;
    let size = if has_room { TextSize::Headline } else { TextSize::Title };
    parent.spawn((bold(&seat.headline, size.px(layout), Role::Text), wrapping));
    let is_crowded = layout.compact && seat.buttons.len() > 1;
    if !seat.detail.is_empty() && !is_crowded {
        parent.spawn((regular(&seat.detail, TextSize::Note.px(layout), Role::Text), wrapping));
    }
}

fn buttons(parent: &mut ChildSpawnerCommands, layout: &Layout, seat: &Seat) {
    for button in &seat.buttons {
        let node = Node {
            flex_grow: if seat.buttons.len() > 1 { 1.0 } else { 0.0 },
            min_width: px(2.0 * TARGET),
            max_width: percent(50),
            min_height: px(TARGET),
            padding: UiRect::horizontal(px(10)),
            border_radius: BorderRadius::all(px(14)),
            ..default()
        };
        buttons::spawn(parent, button, node, button.surface(), TextSize::Button.px(layout));
    }
}
