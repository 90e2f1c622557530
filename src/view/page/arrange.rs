//! Where each part of a page goes, upright or wide.

use bevy::prelude::*;

use super::Page;
use crate::view::style::{Layout, TARGET};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Frame,
    Header,
    Top,
    Board,
    Under,
    Body,
    Footer,
}

pub fn stack(layout: &Layout) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(layout.gap()), min_width: px(0), ..default() }
}

pub fn place(part: Part, layout: &Layout, page: &Page) -> Node {
    match part {
        Part::Top if page.top_shown(layout).is_empty() => hidden(),
        Part::Board if page.board.is_none() => hidden(),
        // In a wide layout the empty slot keeps its room, so that the board does not jump when a game ends.
        Part::Under if page.under.is_empty() && !(layout.wide && layout.looks_ahead) => hidden(),
        Part::Footer if page.footer.is_empty() => hidden(),
        _ if page.is_showcase() => around_showcase(part, layout),
        _ => around_board(part, layout, layout.wide && page.board.is_some()),
    }
}

fn hidden() -> Node {
    Node { display: Display::None, ..default() }
}

/// A node in `column` of the grid, spanning `rows` rows from `row`.
fn area(layout: &Layout, column: i16, row: i16, rows: u16) -> Node {
    Node {
        grid_row: GridPlacement::start_span(row, rows),
        grid_column: GridPlacement::start(column),
        margin: UiRect::top(px(if row == 1 { 0.0 } else { layout.gap() })),
        ..stack(layout)
    }
}

fn grid(layout: &Layout, columns: &[f32], rows: impl Into<Vec<RepeatedGridTrack>>, height: f32) -> Node {
    Node {
        display: Display::Grid,
        height: px(layout.room.y.min(height)),
        grid_template_columns: columns.iter().copied().map(GridTrack::px).collect(),
        grid_template_rows: rows.into(),
        column_gap: px(layout.gutter()),
        ..default()
    }
}

fn scrolling(node: Node) -> Node {
    Node { min_height: px(0), flex_direction: FlexDirection::Row, ..node }
}

fn in_the_middle(node: Node) -> Node {
    Node { align_self: AlignSelf::Center, justify_self: JustifySelf::Center, ..node }
}

/// A part's place among header, top, board, under, body and footer. `split` gives the board its own column.
fn around_board(part: Part, layout: &Layout, split: bool) -> Node {
    let in_row = |row| area(layout, if split { 2 } else { 1 }, row, 1);
    let (fit, board) = (GridTrack::auto, layout.board());
    let rows = [fit(), fit(), fit(), fit(), GridTrack::flex(1.0), fit()];
    match part {
        Part::Frame if split => grid(
            layout,
            &[board, layout.panel()],
            rows,
            (board + layout.under_board()).max(if layout.is_facing { 560.0 } else { 440.0 }),
        ),
        Part::Frame => grid(layout, &[layout.column()], rows, layout.tallest()),
        Part::Header => in_row(1),
        Part::Top => in_row(2),
        Part::Board => {
            // The board's place depends on the window alone, so it never jumps as words change.
            let above = layout.gap() + 0.2 * layout.spare_height();
            // Classic's numbers reach into the gap under the board, but a small phone has no room to give.
            let least = if layout.small { 0.0 } else { 5.0 };
            let below =
                if layout.looks_ahead { 0.0 } else { (0.1 * layout.spare_height()).clamp(least, 8.0) };
            let margin = UiRect::top(px(above)).with_bottom(px(below));
            let slot = if split {
                Node { margin: UiRect::bottom(px(layout.under_board())), ..area(layout, 1, 1, 6) }
            } else {
                Node { margin, ..in_row(3) }
            };
            in_the_middle(Node { width: px(board), height: px(board), ..slot })
        }
        Part::Under if split => {
            Node { height: px(TARGET), align_self: AlignSelf::End, ..area(layout, 1, 6, 1) }
        }
        Part::Under => in_row(4),
        Part::Body => scrolling(in_row(5)),
        Part::Footer => in_row(6),
    }
}

/// A part's place among header, board, top, body and footer. The board takes the height that the rest
/// leaves. A wide window has the body in a second column.
fn around_showcase(part: Part, layout: &Layout) -> Node {
    let fit = GridTrack::auto;
    let least = MinTrackSizingFunction::Px(if layout.small { 64.0 } else { layout.compact_or(100.0, 120.0) });
    let board = GridTrack::minmax(least, MaxTrackSizingFunction::Fraction(1.0));
    let body = GridTrack::minmax(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Auto);
    let menu = layout.menu();
    let width = if layout.wide { (layout.room.x - layout.gutter() - menu).min(620.0) } else { menu };
    match part {
        Part::Frame if layout.wide => {
            grid(layout, &[width, menu], [fit(), board, fit(), GridTrack::px(0.0), fit()], 600.0)
        }
        Part::Frame => grid(layout, &[width], [fit(), board, fit(), body, fit()], layout.tallest()),
        Part::Header if layout.wide && !layout.compact => {
            Node { grid_column: GridPlacement::start_span(1, 2), ..area(layout, 1, 1, 1) }
        }
        Part::Header => area(layout, 1, 1, 1),
        Part::Board => {
            // Leave room for the player's world and its label beside the board.
            let square = Node {
                height: percent(94),
                max_height: px((width / 1.48).min(width - 36.0 - 120.0 * layout.text.factor()).max(56.0)),
                aspect_ratio: Some(1.0),
                margin: UiRect::ZERO,
                ..area(layout, 1, 2, 1)
            };
            in_the_middle(square)
        }
        Part::Top if layout.wide && !layout.compact => {
            Node { align_self: AlignSelf::Center, ..area(layout, 1, 5, 1) }
        }
        Part::Top => area(layout, 1, 3, 1),
        Part::Body if layout.wide => {
            let (column, align_self) = if layout.compact {
                (area(layout, 2, 1, 5), AlignSelf::Center)
            } else {
                (area(layout, 2, 2, 3), AlignSelf::Center)
            };
            // A list that fills its room keeps clear of the header.
            let padding = UiRect::top(px(layout.compact_or(0.0, layout.gap())));
            scrolling(Node { align_self, max_height: percent(100), margin: UiRect::ZERO, padding, ..column })
        }
        Part::Body => scrolling(area(layout, 1, 4, 1)),
        Part::Under => hidden(),
        Part::Footer => area(layout, if layout.wide && !layout.compact { 2 } else { 1 }, 5, 1),
    }
}
