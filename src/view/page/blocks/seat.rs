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
        padding: UiRect::axes(px(12), px(layout.compact_or(3.0, 6.0))),
        row_gap: px(2),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let edge = if seat.to_move { Role::Piece(seat.colour) } else { Role::Card };
    // A marble has the same colour in every palette.
    let light =
        Palette { theme: Theme::Dark, is_plain: false }.colour(Role::Marble(seat.colour)).with_alpha(0.5);
    let glow = if seat.to_move { BoxShadow::new(light, px(0), px(0), px(1), px(5)) } else { default() };
    let turn = UiTransform::from_rotation(if seat.is_far { Rot2::PI } else { Rot2::IDENTITY });
    parent.spawn((node, turn, glow, edge.border(), Role::Card.fill())).with_children(|parent| {
        let pitch = layout.compact_or(16.0, 20.0);
        parent.spawn((
            Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::SpaceBetween, ..line() },
            children![
                (
                    Art::Hand(seat.colour, seat.pieces_left),
                    Node { width: px(8.0 * pitch), height: px(pitch), ..default() }
                ),
                regular(&seat.score, TextSize::Note.px(layout), Role::Text)
            ],
        ));
        parent
            .spawn(Node { flex_grow: 1.0, ..line() })
            .with_children(|parent| words_and_buttons(parent, layout, seat));
    });
}

fn line() -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(8), ..default() }
}

fn words_and_buttons(parent: &mut ChildSpawnerCommands, layout: &Layout, seat: &Seat) {
    let column = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..default()
    };
    let wrapping = TextLayout::default().with_linebreak(LineBreak::WordOrCharacter);
    let has_room = seat.buttons.is_empty() && seat.detail.len() < 40;
    parent.spawn(column).with_children(|parent| {
        let size = if has_room { TextSize::Headline } else { TextSize::Title };
        parent.spawn((bold(&seat.headline, size.px(layout), Role::Text), wrapping));
        if !seat.detail.is_empty() {
            parent.spawn((regular(&seat.detail, TextSize::Note.px(layout), Role::Text), wrapping));
        }
    });
    for button in &seat.buttons {
        let node = Node {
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
