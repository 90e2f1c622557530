//! Signs drawn over the pieces: previews, slides, lines and labels.

use bevy::prelude::*;

use super::{
    BoardOverlay, Playback,
    geometry::{Geometry, PIECE, on_screen, point},
};
use crate::{
    engine::{Cell, Rules, Slide, Target},
    model::Colour,
    view::style::{Layout, Role, bold, centred, shapes},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A piece that is not placed yet.
    Ghost(Target, Colour),
    /// A piece that belongs to no game.
    Piece(Cell, Colour),
    /// Where a piece will end up.
    Landing(Cell, Role),
    Ring(Cell, Role),
    /// A piece that could be slid.
    Loose(Cell),
    Arrow(Slide, Role),
    /// A bar between two pieces of a winning line.
    Link(Cell, Cell),
    /// A band over a line that is not there yet.
    Beam([Cell; 4], Colour),
    /// Dots along one spin of a piece.
    Trail(Cell, Cell, Role),
    /// Where a trail ends.
    Dot(Cell, Role),
    Label(Target, String, Role),
    /// A target that takes no piece.
    Refused(Target),
}

/// The marks' layer, with what it has drawn.
#[derive(Component, Default, PartialEq)]
pub struct MarkLayer {
    marks: Vec<Mark>,
    rules: Option<Rules>,
    coordinates: bool,
}

pub fn draw(
    overlay: Res<BoardOverlay>,
    playback: Res<Playback>,
    layout: Res<Layout>,
    layer: Single<(Entity, &mut MarkLayer)>,
    mut commands: Commands,
) {
    let (entity, mut drawn) = layer.into_inner();
    let mut wanted = MarkLayer::default();
    if let Some(shown) = playback.shown() {
        wanted = MarkLayer {
            marks: overlay.marks.clone(),
            rules: Some(shown.game.rules()),
            coordinates: overlay.coordinates,
        };
        for line in playback.ending().map_or(&[][..], |(_, lines)| lines) {
            wanted.marks.extend(line.cells.array_windows().map(|&[from, to]| Mark::Link(from, to)));
            wanted.marks.extend(line.cells.map(|cell| Mark::Ring(cell, Role::Text)));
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
        drawn.marks.iter().for_each(|mark| mark.draw(parent, geometry, cell_size));
    });
}

impl Mark {
    fn draw(&self, parent: &mut ChildSpawnerCommands, geometry: Geometry, cell_size: f32) {
        let mut place = parent.spawn(geometry.cell(match *self {
            Self::Ghost(target, _) | Self::Refused(target) | Self::Label(target, ..) => {
                geometry.of_target(target)
            }
            Self::Landing(cell, _)
            | Self::Ring(cell, _)
            | Self::Loose(cell)
            | Self::Piece(cell, _)
            | Self::Dot(cell, _) => point(cell),
            Self::Arrow(Slide { from, to }, _)
            | Self::Link(from, to)
            | Self::Trail(from, to, _)
            | Self::Beam([from, .., to], _) => point(from).midpoint(point(to)),
        }));
        let way = |from, to| on_screen(point(to) - point(from));
        let bar = |way: Vec2, extra, width, role| {
            shapes::stroke(Vec2::ZERO, 100.0 * way.length() + extra, width, way.to_angle(), role)
        };
        match *self {
            Self::Ghost(Target::Column(_), colour) => place.with_child(shapes::ball(PIECE, colour, 1.0)),
            Self::Ghost(_, colour) => place.with_child(shapes::ball(PIECE, colour, 0.4)),
            Self::Piece(_, colour) => place.with_child(shapes::ball(PIECE, colour, 1.0)),
            Self::Trail(from, to, role) => place.with_children(|parent| {
                for along in [-30.0, -10.0, 10.0, 30.0, 50.0] {
                    parent.spawn(shapes::stroke(way(from, to) * along, 7.5, 7.5, 0.0, role));
                }
            }),
            Self::Dot(_, role) => place.with_child(shapes::disc(20.0, role)),
            Self::Landing(_, role) => place.with_child(shapes::dashed_ring(PIECE + 9.0, role)),
            Self::Ring(_, role) => place.with_child(shapes::ring(PIECE + 13.0, 4.0, role)),
            Self::Loose(_) => place.with_child(shapes::ring(PIECE + 10.0, 2.0, Role::Loose)),
            Self::Refused(_) => place.with_child(shapes::cross(44.0, Role::Bad)),
            Self::Link(from, to) => place.with_child(bar(way(from, to), -PIECE - 7.0, 7.0, Role::Text)),
            Self::Beam([from, .., to], colour) => {
                place.with_child(bar(way(from, to), 16.0, 16.0, Role::Beam(colour)))
            }
            Self::Arrow(Slide { from, to }, role) => place.insert(children![
                shapes::disc(34.0, role),
                shapes::chevron(22.0, way(from, to), Role::Ground)
            ]),
            Self::Label(_, ref text, role) => {
                let size = (cell_size * 0.17).round().max(11.0);
                place.with_child((bold(text, size, role), centred().with_no_wrap()))
            }
        };
    }
}

fn coordinates(parent: &mut ChildSpawnerCommands, rules: Rules, cell_size: f32) {
    let (grid, geometry) = (rules.grid(), Geometry::of(rules));
    let mut label = |at: Vec2, text: String| {
        let size = (cell_size * 0.15).round().max(10.0);
        parent.spawn((geometry.area(at, Vec2::splat(0.3)), children![bold(text, size, Role::SoftText)]));
    };
    let edge = -0.44 - geometry.rim / 2.0;
    for column in 0..grid.columns {
        let name = if grid.by_column { b'1' } else { b'a' } + column;
        label(Vec2::new(column.into(), edge), char::from(name).into());
    }
    for row in (0..grid.rows).filter(|_| !grid.by_column) {
        label(Vec2::new(edge, row.into()), (row + 1).to_string());
    }
}
