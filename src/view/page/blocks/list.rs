//! Rows that share one surface.

use accesskit::Role::Paragraph;
use bevy::prelude::*;

use super::sentences;
use crate::{
    model::Colour,
    view::{
        input::{AccessibleText, Control, InputState, Scroller},
        page::highlight::Surface,
        style::{Art, Icon, Layout, RADIUS, Role, TARGET, TextSize, bold, regular, shapes},
    },
};

/// How many rows are drawn in one frame. They fill a phone's screen.
const ROWS_AT_ONCE: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// Without a control, the row is only text and cannot be pressed.
    pub control: Option<Control>,
    pub picture: Option<Art>,
    pub title: String,
    pub note: String,
    /// A word after the title, in the accent colour, which makes the row stand out.
    pub tag: String,
    /// A small picture at its end.
    pub badge: Option<Art>,
    pub end: RowEnd,
}

/// What shows how a row answers a tap.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum RowEnd {
    #[default]
    Nothing,
    /// An arrow, after the value that can be changed where it leads.
    Arrow(String),
    /// A switch, which is on or off.
    Switch(bool),
}

pub fn draw(parent: &mut ChildSpawnerCommands, layout: &Layout, rows: &[Row]) {
    let surface = Node {
        flex_direction: FlexDirection::Column,
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let (first, later) = rows.split_at(rows.len().min(ROWS_AT_ONCE));
    let mut list = parent.spawn((surface, Role::Card.fill()));
    list.insert_if(LaterRows(later.into()), || !later.is_empty());
    if let [top, rest @ ..] = first {
        list.with_children(|parent| {
            row(parent, layout, top);
            append(parent, layout, rest);
        });
    }
}

/// The rows at the end of a long list that have not been drawn yet, so that its screen opens sooner.
#[derive(Component)]
pub struct LaterRows(Vec<Row>);

pub fn draw_later_rows(
    mut lists: Query<(Entity, &mut LaterRows)>,
    scrolled: Single<&ScrollPosition, With<Scroller>>,
    (layout, input_state): (Res<Layout>, Res<InputState>),
    mut commands: Commands,
) {
    // Back may have returned to a place or a focus that lies further down.
    let needs_all = scrolled.y > 0.0 || input_state.by_keys;
    for (list, mut later) in lists.iter_mut().filter(|(_, later)| needs_all || !later.is_added()) {
        let count = if needs_all { later.0.len() } else { later.0.len().min(ROWS_AT_ONCE) };
        commands.entity(list).with_children(|parent| append(parent, &layout, &later.0[..count]));
        later.0.drain(..count);
        if later.0.is_empty() {
            commands.entity(list).remove::<LaterRows>();
        }
    }
}

/// Draws each row under a rule.
fn append(parent: &mut ChildSpawnerCommands, layout: &Layout, rows: &[Row]) {
    let rule = Node { height: px(1), margin: UiRect::horizontal(px(14)), ..default() };
    for one in rows {
        parent.spawn((rule.clone(), Role::Rule.fill()));
        row(parent, layout, one);
    }
}

fn row(parent: &mut ChildSpawnerCommands, layout: &Layout, row: &Row) {
    // On a phone, the largest text needs the picture's room.
    let has_room = layout.column() >= 240.0 * layout.text.factor();
    let shown_picture = if has_room { row.picture } else { None };
    let value = if let RowEnd::Arrow(value) = &row.end { value.as_str() } else { "" };
    let value_text = || regular(value, TextSize::Tab.px(layout), Role::SoftText);
    let node = Node {
        min_height: px(layout.compact_or(TARGET, 56.0)),
        padding: UiRect::new(px(if shown_picture.is_some() { 10 } else { 16 }), px(14), px(6), px(6)),
        column_gap: px(12),
        // Without clipping, the height that the text would have at zero width counts as content to scroll.
        overflow: Overflow::clip(),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(RADIUS)),
        ..default()
    };
    let mut entity = match &row.control {
        Some(control) => parent.spawn((node, control.clone(), Surface(Role::Card))),
        None => {
            let text = sentences(&sentences(&row.title, &row.tag), &row.note);
            parent.spawn((node, AccessibleText { role: Paragraph, text }))
        }
    };
    let mut picture = |art, side| {
        entity.with_child(shapes::picture(art, if matches!(art, Art::Icon(..)) { 24.0 } else { side }));
    };
    shown_picture.into_iter().for_each(|art| picture(art, layout.compact_or(46.0, 54.0)));
    let words = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..default()
    };
    let heading =
        Node { flex_wrap: FlexWrap::Wrap, align_items: AlignItems::Center, column_gap: px(10), ..default() };
    entity.with_children(|parent| {
        parent.spawn(words).with_children(|parent| {
            let title = bold(&row.title, TextSize::Button.px(layout), Role::Text);
            if row.tag.is_empty() {
                parent.spawn(title);
            } else {
                parent.spawn((
                    heading,
                    children![title, bold(&row.tag, TextSize::Note.px(layout), Role::AccentText)],
                ));
            }
            if layout.is_enlarged() && !value.is_empty() {
                parent.spawn(value_text());
            }
            if !row.note.is_empty() {
                parent.spawn(regular(&row.note, TextSize::Note.px(layout), Role::SoftText));
            }
        });
        if let Some(art) = row.badge {
            parent.spawn(shapes::picture(art, if matches!(art, Art::Icon(..)) { 22.0 } else { 36.0 }));
        }
        match &row.end {
            RowEnd::Nothing => {}
            RowEnd::Arrow(_) => {
                if !layout.is_enlarged() && !value.is_empty() {
                    parent.spawn((value_text(), TextLayout::no_wrap()));
                }
                parent.spawn(shapes::picture(Art::Icon(Icon::Right, Role::SoftText), 18.0));
            }
            &RowEnd::Switch(is_on) => _ = parent.spawn(switch(is_on)),
        }
    });
}

fn switch(is_on: bool) -> impl Bundle {
    let (ground, edge, knob, side) = if is_on {
        (Role::Marble(Colour::Blue), Role::Piece(Colour::Blue), Role::Well, JustifyContent::End)
    } else {
        (Role::Key, Role::SoftText, Role::SoftText, JustifyContent::Start)
    };
    let round = |width, height| Node {
        width: px(width),
        height: px(height),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let track = Node {
        flex_shrink: 0.0,
        padding: UiRect::all(px(3)),
        border: UiRect::all(px(1)),
        justify_content: side,
        ..round(52, 32)
    };
    (track, ground.fill(), edge.border(), children![(round(24, 24), knob.fill())])
}
