//! The two cards above the board.

use bevy::prelude::*;

use crate::{
    model::Colour,
    view::style::{Art, Layout, Marble, RADIUS, Role, TextSize, bold, plain, regular, shapes},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: String,
    pub face: Option<Art>,
    pub spoken: String,
    pub colour: Colour,
    pub left: u8,
    pub total: u8,
    /// The games won in the running score between these two players, if there is one.
    pub wins: Option<u32>,
    pub to_move: bool,
}

/// The width that a name and its pieces need. The face is left out if it would not leave this much.
const ROOM_FOR_WORDS: f32 = 86.0;
const PADDING: f32 = 12.0;
const BORDER: f32 = 2.0;

pub fn draw(parent: &mut ChildSpawnerCommands, layout: &Layout, players: &[Player; 2]) {
    let width = (layout.beside_board() - layout.gap()) / 2.0;
    parent.spawn(Node { column_gap: px(layout.gap()), ..default() }).with_children(|parent| {
        players.iter().for_each(|player| card(parent, layout, player, width - 2.0 * BORDER));
    });
}

fn card(parent: &mut ChildSpawnerCommands, layout: &Layout, player: &Player, width: f32) {
    let (side, gap) = (layout.compact_or(34.0, 40.0), layout.compact_or(6.0, 7.0));
    let has_room = width - side - 2.0 * gap - PADDING >= ROOM_FOR_WORDS * layout.text.factor();
    let face = if has_room { player.face } else { None };
    let left = if face.is_some() { gap } else { PADDING };
    let room = width - left - PADDING - face.map_or(0.0, |_| side + gap);
    let node = Node {
        width: px(width + 2.0 * BORDER),
        min_width: px(0),
        min_height: px(layout.top_row()),
        padding: UiRect::new(px(left), px(PADDING), px(3), px(5)),
        column_gap: px(gap),
        align_items: AlignItems::Center,
        border: UiRect::all(px(BORDER)),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let edge = if player.to_move { Role::Piece(player.colour) } else { Role::Card };
    parent.spawn((node, edge.border(), Role::Card.fill())).with_children(|parent| {
        if let Some(face) = face {
            parent.spawn(shapes::picture(face, if matches!(face, Art::Icon(..)) { 28.0 } else { side }));
        }
        let column =
            Node { flex_direction: FlexDirection::Column, width: px(room), row_gap: px(1), ..default() };
        let line = Node { justify_content: JustifyContent::SpaceBetween, ..default() };
        parent.spawn(column).with_children(|parent| {
            let size = TextSize::Button.fitted(layout, &player.name, room + 6.0);
            parent.spawn(line).with_children(|parent| {
                // An enlarged name may need two lines.
                let name = if layout.is_enlarged() { plain(&player.name) } else { player.name.clone() };
                for text in [name].into_iter().chain(player.wins.map(|wins| wins.to_string())) {
                    parent.spawn(bold(text, size, Role::Text));
                }
            });
            pieces_left(parent, layout, player, (room / 8.0).min(16.0).floor());
        });
    });
}

/// Draws a small piece for each piece left, or a count if they would not fit.
fn pieces_left(parent: &mut ChildSpawnerCommands, layout: &Layout, player: &Player, pitch: f32) {
    if player.total <= 8 {
        parent.spawn((
            Art::Hand(player.colour, player.left),
            Node { width: px(8.0 * pitch), height: px(pitch), ..default() },
        ));
        return;
    }
    parent.spawn((
        Node { align_items: AlignItems::Center, column_gap: px(4), ..default() },
        children![
            shapes::picture(Art::Marble(Marble::new(player.colour, 0.88)), 15.0),
            regular(format!("× {}", player.left), TextSize::Note.px(layout), Role::SoftText)
        ],
    ));
}
