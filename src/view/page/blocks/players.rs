//! The two cards above the board.

use bevy::prelude::*;

use crate::{
    model::Colour,
    view::style::{Art, Layout, Marble, RADIUS, Role, TextSize, bold, centred, plain, regular, shapes},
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

/// The width of the draws between the cards.
const DRAWS: f32 = 50.0;

pub fn draw(
    parent: &mut ChildSpawnerCommands,
    layout: &Layout,
    [one, other]: &[Player; 2],
    draws: Option<&(u32, String)>,
) {
    // Enlarged names leave no room between the cards.
    let (between, under) = if layout.is_enlarged() { (None, draws) } else { (draws, None) };
    let gap = between.map_or(layout.gap(), |_| DRAWS);
    let width = (layout.beside_board() - gap) / 2.0 - 2.0 * BORDER;
    let word = |text: String| (regular(text, TextSize::Label.px(layout), Role::SoftText), centred());
    parent.spawn(Node::default()).with_children(|parent| {
        card(parent, layout, one, width);
        let mut middle = parent.spawn(Node {
            width: px(gap),
            flex_shrink: 0.0,
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::Center,
            ..default()
        });
        if let Some((count, text)) = between {
            let count = (bold(count.to_string(), TextSize::Button.px(layout), Role::Text), centred());
            middle.insert(children![count, word(text.clone())]);
        }
        card(parent, layout, other, width);
    });
    if let Some((count, text)) = under {
        parent.spawn(word(format!("{count} {text}")));
    }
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
