//! Signs drawn over the pieces: previews, slides, lines and labels.

use bevy::prelude::*;

use super::{
    Stage,
    geometry::{Geometry, PIECE, on_screen, point},
};
use crate::{
    engine::{Cell, Rules, Slide, Target},
    play::Colour,
    view::{Page, layout::Layout, shapes, theme},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A piece that is not placed yet.
    Ghost(Target, Colour),
    /// Where a piece will end up.
    Landing(Cell, Color),
    Ring(Cell, Color),
    /// A piece that could be slid.
    Loose(Cell),
    Arrow(Slide, Color),
    /// A bar through a line's four cells.
    Line([Cell; 4], Color),
    /// A target that takes no piece.
    Refused(Target),
}

/// Remembers what it holds.
#[derive(Component, Default, PartialEq)]
pub struct MarkLayer {
    marks: Vec<Mark>,
    rules: Option<Rules>,
    coordinates: bool,
}

pub fn draw(
    page: Res<Page>,
    stage: Res<Stage>,
    layout: Res<Layout>,
    layer: Single<(Entity, &mut MarkLayer)>,
    mut commands: Commands,
) {
    let (entity, mut drawn) = layer.into_inner();
    let mut wanted = MarkLayer::default();
    if let (Some(board), Some(subject)) = (&page.board, stage.shown()) {
        wanted = MarkLayer {
            marks: board.marks.clone(),
            rules: Some(subject.game.rules()),
            coordinates: board.coordinates,
        };
        for line in stage.ending().map_or(&[][..], |(_, lines)| lines) {
            wanted.marks.push(Mark::Line(line.cells, theme::TEXT));
            wanted.marks.extend(line.cells.map(|cell| Mark::Ring(cell, theme::TEXT)));
        }
    }
    if !drawn.set_if_neq(wanted) && !layout.is_changed() {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|parent| {
        let Some(rules) = drawn.rules else { return };
        let geometry = Geometry::of(rules);
        let cell_size = layout.board() * geometry.pitch / 100.0;
        if drawn.coordinates {
            coordinates(parent, rules, cell_size);
        }
        drawn.marks.iter().for_each(|mark| mark.draw(parent, geometry));
    });
}

impl Mark {
    fn draw(&self, parent: &mut ChildSpawnerCommands, geometry: Geometry) {
        let on_cell = |cell| geometry.cell(point(cell));
        let on_target = |target| geometry.cell(geometry.of_target(target));
        match *self {
            Self::Ghost(target, colour) => {
                let alpha = if matches!(target, Target::Column(_)) { 1.0 } else { 0.4 };
                parent.spawn((on_target(target), children![shapes::ball(PIECE, colour, alpha)]))
            }
            Self::Landing(cell, colour) => {
                parent.spawn((on_cell(cell), children![shapes::dashed_ring(PIECE + 9.0, colour)]))
            }
            Self::Ring(cell, colour) => {
                parent.spawn((on_cell(cell), children![shapes::ring(PIECE + 13.0, 4.0, colour)]))
            }
            Self::Loose(cell) => parent.spawn((
                on_cell(cell),
                children![shapes::ring(PIECE + 10.0, 2.0, theme::TEXT.with_alpha(0.45))],
            )),
            Self::Refused(target) => {
                parent.spawn((on_target(target), children![shapes::cross(44.0, theme::BAD)]))
            }
            Self::Arrow(Slide { from, to }, colour) => {
                let way = point(to) - point(from);
                let arrow = shapes::chevron(22.0, on_screen(way), theme::GROUND);
                parent.spawn((
                    geometry.cell(point(from) + way / 2.0),
                    children![shapes::disc(34.0, colour), arrow],
                ))
            }
            Self::Line(cells, colour) => {
                // Only between the cells, so that it hides no piece.
                let way = on_screen(point(cells[1]) - point(cells[0]));
                for pair in cells.windows(2) {
                    let length = 100.0 * way.length() - PIECE - 7.0;
                    let link = shapes::stroke(Vec2::ZERO, length, 7.0, way.to_angle(), colour);
                    parent.spawn((geometry.cell(point(pair[0]).midpoint(point(pair[1]))), children![link]));
                }
                return;
            }
        };
    }
}

fn coordinates(parent: &mut ChildSpawnerCommands, rules: Rules, cell_size: f32) {
    let (grid, geometry) = (rules.grid(), Geometry::of(rules));
    let mut label = |at: Vec2, text: String| {
        let size = (cell_size * 0.15).round().max(10.0);
        parent.spawn((geometry.area(at, Vec2::splat(0.3)), children![theme::bold(text, size, theme::MUTED)]));
    };
    for column in 0..grid.columns {
        let name = if grid.by_column { b'1' } else { b'a' } + column;
        label(Vec2::new(column.into(), -0.535), char::from(name).into());
    }
    for row in (0..grid.rows).filter(|_| !grid.by_column) {
        label(Vec2::new(-0.535, row.into()), (row + 1).to_string());
    }
}
