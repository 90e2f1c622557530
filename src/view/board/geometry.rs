//! Where cells lie in the board's square.

use bevy::prelude::*;

use crate::engine::{Cell, Rules, Target};

/// Points are in cells, from the middle of the bottom left one, with y upwards.
pub fn point(cell: Cell) -> Vec2 {
    Vec2::new(cell.column.into(), cell.row.into())
}

#[derive(Clone, Copy)]
pub struct Geometry {
    /// Columns and rows.
    pub cells: Vec2,
    /// The tray's margin, in cells.
    pub rim: f32,
    /// A piece's diameter, in cells. Two pieces that round a corner together come within 0.707 of each other.
    pub piece: f32,
    /// A cell's side, in percent of the board's.
    pub pitch: f32,
}

impl Geometry {
    pub fn of(rules: Rules) -> Self {
        let cells = Vec2::new(rules.grid().columns.into(), rules.grid().rows.into());
        // Wide enough for the coordinates, which do not shrink with the cells.
        let (rim, piece) = if rules.grid().by_column { (0.22, 0.9) } else { (0.183, 0.69) };
        Self { cells, rim, piece, pitch: 100.0 / (cells.x + 2.0 * rim) }
    }

    /// Where a piece waits over its column. A board wider than it is high has room there.
    pub fn above(self, column: u8) -> Vec2 {
        Vec2::new(column.into(), self.cells.y + self.rim - 0.05)
    }

    pub fn of_target(self, target: Target) -> Vec2 {
        match target {
            Target::Cell(cell) => point(cell),
            Target::Column(column) => self.above(column),
        }
    }

    /// A box of `size` cells around `middle`.
    pub fn area(self, middle: Vec2, size: Vec2) -> Node {
        let corner = (middle + 0.5 + self.rim - size / 2.0) * self.pitch;
        Node {
            position_type: PositionType::Absolute,
            left: percent(corner.x),
            bottom: percent(corner.y),
            width: percent(size.x * self.pitch),
            height: percent(size.y * self.pitch),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        }
    }

    pub fn cell(self, middle: Vec2) -> Node {
        self.area(middle, Vec2::ONE)
    }

    /// Like [`Self::area`], with corners of `radius` cells.
    pub fn rounded(self, middle: Vec2, size: Vec2, radius: f32) -> Node {
        Node {
            border_radius: BorderRadius::all(percent(100.0 * radius / size.min_element())),
            ..self.area(middle, size)
        }
    }
}

/// A direction on the board as one on the screen, where y points down.
pub fn on_screen(direction: Vec2) -> Vec2 {
    direction * Vec2::new(1.0, -1.0)
}
