//! Tiles: a title and a note, perhaps with a picture and a gauge.

use bevy::prelude::*;

use super::Gauge;
use crate::view::{
    input::Control,
    page::{entrance::Entrance, highlight::Surface},
    style::{Art, Layout, RADIUS, Role, TARGET, TextSize, bold, longest, regular, shapes},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tile {
    /// Without a control, the tile is only text and cannot be pressed.
    pub control: Option<Control>,
    pub picture: Option<Art>,
    pub title: String,
    pub note: String,
    pub gauge: Option<Gauge>,
    /// Whether it is the obvious next step.
    pub primary: bool,
}

fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        row_gap: px(gap),
        ..default()
    }
}

/// Spawns a tile's background. `share` is the tile's share of the row's width.
pub(super) fn surface<'a>(
    parent: &'a mut ChildSpawnerCommands,
    tile: &Tile,
    share: f32,
    node: Node,
) -> EntityCommands<'a> {
    let ground = if tile.primary { Role::Accent } else { Role::Card };
    let node = Node {
        flex_grow: share,
        flex_basis: px(0),
        min_width: px(0),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(RADIUS)),
        overflow: Overflow::clip(),
        ..node
    };
    match &tile.control {
        Some(control) => parent.spawn((node, control.clone(), Surface(ground))),
        None => parent.spawn((node, ground.fill())),
    }
}

/// The large tiles that start or resume a game. One that has the row to itself has its note beside its title.
pub fn leading(parent: &mut ChildSpawnerCommands, layout: &Layout, tiles: &[Tile]) {
    if layout.is_enlarged() && tiles.len() > 1 {
        let stack = Node { flex_direction: FlexDirection::Column, row_gap: px(layout.gap()), ..default() };
        parent
            .spawn(stack)
            .with_children(|parent| tiles.chunks(1).for_each(|one| leading(parent, layout, one)));
        return;
    }
    let (is_alone, side) = (tiles.len() == 1, layout.compact_or(42.0, 54.0));
    let padding = layout.compact_or(7.0, 11.0);
    let share = |tile: &Tile| if tile.primary { 1.6 } else { 1.0 };
    let unit = (layout.menu() - layout.gap()) / tiles.iter().map(share).sum::<f32>();
    parent.spawn(Node { column_gap: px(layout.gap()), ..default() }).with_children(|parent| {
        for tile in tiles {
            let (ink, soft_ink, size) = if tile.primary {
                (Role::OnAccent, Role::OnAccent, TextSize::Play)
            } else {
                (Role::Text, Role::SoftText, TextSize::Button)
            };
            let picture = if is_alone || tile.primary && !layout.small { tile.picture } else { None };
            let left = if picture.is_some() { padding } else { padding + 6.0 };
            let node = Node {
                min_height: px(side + 2.0 * padding),
                padding: UiRect::new(px(left), px(if is_alone { padding + 8.0 } else { 6.0 }), px(3), px(3)),
                column_gap: px(padding + 2.0),
                ..default()
            };
            let words = if is_alone {
                Node {
                    align_items: AlignItems::Center,
                    justify_content: JustifyContent::SpaceBetween,
                    flex_wrap: if layout.is_enlarged() { FlexWrap::Wrap } else { FlexWrap::NoWrap },
                    column_gap: px(10),
                    ..default()
                }
            } else {
                Node { flex_direction: FlexDirection::Column, ..default() }
            };
            let size = if is_alone || !layout.compact { size } else { TextSize::Button };
            let room = unit * share(tile) - left - 6.0 - picture.map_or(0.0, |_| side + padding + 2.0);
            let size = size.fitted(layout, longest(tile.title.split(' ')), room);
            surface(parent, tile, share(tile), node).with_children(|parent| {
                picture.into_iter().for_each(|art| _ = parent.spawn(shapes::picture(art, side)));
                parent.spawn(column(2.0)).with_children(|parent| {
                    let note = regular(&tile.note, TextSize::Note.px(layout), soft_ink);
                    let side = TextLayout::justify(if is_alone && !layout.is_enlarged() {
                        Justify::Right
                    } else {
                        Justify::Left
                    });
                    parent.spawn((words, children![bold(&tile.title, size, ink), (note, side)]));
                    if is_alone && let Some(gauge) = &tile.gauge {
                        gauge.draw(parent, tile.primary);
                    }
                });
            });
        }
    });
}

/// One tile over the whole width. A gauge of pips goes at its end, and a gauge of ranks under its text. A
/// slim tile takes the place of the players' cards, and has room for a note or a gauge, not both.
pub fn wide(parent: &mut ChildSpawnerCommands, layout: &Layout, tile: &Tile, is_slim: bool) {
    let (side, above) =
        if is_slim { (layout.top_row() - 8.0, 0.0) } else { (layout.compact_or(52.0, 62.0), 10.0) };
    let is_beside = matches!(tile.gauge, Some(Gauge::Pips(_))) && !layout.is_enlarged();
    let above: f32 = if is_beside { 3.0 } else { above };
    let node = Node {
        min_height: px(if is_slim { layout.top_row() } else { layout.compact_or(TARGET, 50.0) }),
        padding: UiRect::new(
            px(if tile.picture.is_some() { above.max(5.0) } else { 16.0 }),
            px(14),
            px(above),
            px(above),
        ),
        column_gap: px(layout.compact_or(8.0, 12.0)),
        ..default()
    };
    let room = layout.beside_board() - side - 32.0;
    let has_note = !(tile.note.is_empty() || is_slim && tile.gauge.is_some() && layout.small);
    parent.spawn(Node::default()).with_children(|parent| {
        surface(parent, tile, 1.0, node).with_children(|parent| {
            tile.picture.into_iter().for_each(|art| _ = parent.spawn((shapes::picture(art, side), Entrance)));
            parent.spawn(column(if is_slim || is_beside { 0.0 } else { 2.0 })).with_children(|parent| {
                let fit = |text, size: TextSize, room| {
                    if is_slim { size.fitted(layout, text, room) } else { size.px(layout) }
                };
                let size = if is_beside { TextSize::Tab } else { TextSize::Title };
                parent.spawn(bold(&tile.title, fit(&tile.title, size, 1.08 * room), Role::Text));
                if has_note {
                    parent.spawn(regular(
                        &tile.note,
                        fit(&tile.note, TextSize::Note, 1.16 * room),
                        Role::SoftText,
                    ));
                }
                let is_under = !(is_beside || is_slim && has_note);
                if is_under && let Some(gauge) = &tile.gauge {
                    gauge.draw(parent, false);
                }
            });
            if is_beside && let Some(gauge) = &tile.gauge {
                gauge.draw(parent, false);
            }
        });
    });
}
