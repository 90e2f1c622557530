//! Tiles: a title, a note, and perhaps a small gauge.

use bevy::prelude::*;

use crate::{
    engine::Rank,
    model::Colour,
    view::{
        input::Control,
        page::highlight::Surface,
        style::{Layout, RADIUS, Role, TARGET, TextSize, bold, centred, regular, shapes},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tile {
    /// Its control. Without one, it is only read.
    pub control: Option<Control>,
    pub title: String,
    pub note: String,
    pub gauge: Option<Gauge>,
    /// Whether it is the obvious next step.
    pub primary: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gauge {
    /// How many of the ranks are reached.
    Rank(u8),
    /// The oldest first.
    Pips(Vec<Pip>),
}

/// One day or one game. They differ in shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pip {
    Full,
    /// A ring with a dot in it.
    Partial,
    /// The ring without the dot.
    Hollow,
    Open,
    Crossed,
    Empty,
}

/// A tile that has the row to itself puts its note beside its title. Many in a row are centred.
pub fn row(parent: &mut ChildSpawnerCommands, layout: &Layout, tiles: &[Tile]) {
    parent.spawn(Node { column_gap: px(layout.gap()), ..default() }).with_children(|parent| {
        tiles.iter().for_each(|one| tile(parent, layout, one, tiles.len()));
    });
}

fn tile(parent: &mut ChildSpawnerCommands, layout: &Layout, tile: &Tile, in_row: usize) {
    let (is_alone, is_narrow) = (in_row == 1, in_row > 2);
    let (ground, ink, soft_ink) = match tile.primary {
        true => (Role::Accent, Role::OnAccent, Role::OnAccent),
        false => (Role::Tray, Role::Text, Role::SoftText),
    };
    let node = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(layout.compact_or(TARGET, 58.0)),
        padding: UiRect::axes(
            px(if is_narrow { 1.0 } else { layout.compact_or(8.0, 14.0) }),
            px(layout.compact_or(4.0, 9.0)),
        ),
        row_gap: px(layout.compact_or(3.0, 6.0)),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(RADIUS)),
        overflow: Overflow::clip(),
        ..default()
    };
    let mut entity = match &tile.control {
        Some(control) => parent.spawn((node, control.clone(), Surface(ground))),
        None => parent.spawn((node, ground.fill())),
    };
    let words = Node {
        flex_direction: if is_alone { FlexDirection::Row } else { FlexDirection::Column },
        align_items: if is_alone { AlignItems::Center } else { AlignItems::Stretch },
        justify_content: JustifyContent::SpaceBetween,
        column_gap: px(10),
        ..default()
    };
    let (size, lines) = match in_row {
        _ if tile.primary => (TextSize::CardTitle, TextLayout::default()),
        1 => (TextSize::Title, TextLayout::default()),
        2 => (TextSize::Button, TextLayout::default()),
        _ => (TextSize::Tab, centred()),
    };
    // A screen reader still gets a note that would wrap on a small screen, or that pips stand in for.
    let has_no_room = match (&tile.gauge, in_row) {
        (Some(Gauge::Pips(_)), 2..) => layout.compact || is_narrow,
        (None, 2 | 3) if layout.compact && layout.large_text => !tile.primary,
        (None, 3) => layout.compact && (layout.wide || layout.column() < 340.0),
        _ => false,
    };
    entity.with_children(|parent| {
        parent.spawn(words).with_children(|parent| {
            parent.spawn((bold(&tile.title, size.px(layout), ink), lines));
            if !tile.note.is_empty() && !has_no_room {
                let lines = if is_alone { TextLayout::justify(Justify::Right) } else { lines };
                parent.spawn((regular(&tile.note, TextSize::Note.px(layout), soft_ink), lines));
            }
        });
        match &tile.gauge {
            Some(Gauge::Rank(rank)) => ranks(parent, *rank, tile.primary),
            Some(Gauge::Pips(all)) => pips(parent, all, in_row),
            None => {}
        }
    });
}

fn ranks(parent: &mut ChildSpawnerCommands, reached: u8, on_accent: bool) {
    let [lit, unlit] = match on_accent {
        true => [Role::OnAccent, Role::FaintOnAccent],
        false => [Role::Piece(Colour::Orange), Role::Centre],
    };
    let line = Node { column_gap: percent(1.4), margin: UiRect::bottom(px(3)), ..default() };
    parent.spawn(line).with_children(|parent| {
        for rank in 1..=Rank::TOP {
            let dash = Node { flex_grow: 1.0, height: px(5), border_radius: BorderRadius::MAX, ..default() };
            parent.spawn((dash, if rank <= reached { lit } else { unlit }.fill()));
        }
    });
}

fn pips(parent: &mut ChildSpawnerCommands, pips: &[Pip], in_row: usize) {
    let (pitch, justify_content) = match in_row {
        1 => (22.0, JustifyContent::Start),
        2 => (17.0, JustifyContent::Start),
        _ => (13.0, JustifyContent::Center),
    };
    // Without the clear border, the soft edge of a small disc is cut off square.
    let (lit, disc) = (Role::Good, |size| Node { border: UiRect::all(px(0.6)), ..shapes::round(size, size) });
    let line = Node { margin: UiRect::left(px(-2)), justify_content, ..default() };
    parent.spawn((line, LayoutConfig { use_rounding: false })).with_children(|parent| {
        for pip in pips {
            let mut place = parent.spawn(Node { width: px(pitch), aspect_ratio: Some(1.0), ..default() });
            match pip {
                Pip::Full => place.with_child((disc(80.0), lit.fill())),
                Pip::Partial => {
                    place.insert(children![shapes::ring(76.0, 10.0, lit), (disc(38.0), lit.fill())])
                }
                Pip::Hollow => place.with_child(shapes::ring(76.0, 18.0, lit)),
                Pip::Open => place.with_child(shapes::ring(76.0, 10.0, Role::SoftText)),
                Pip::Crossed => place.with_child(shapes::cross(72.0, Role::Bad)),
                Pip::Empty => place.with_child((disc(46.0), Role::Centre.fill())),
            };
        }
    });
}
