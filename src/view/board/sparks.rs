//! The flourish of a win: sparks fly from the winning line.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::geometry::{Geometry, point};
use crate::{
    engine::Line,
    model::Colour,
    view::style::{Role, shapes},
};

const PER_PIECE: usize = 9;
pub const FLIGHT: Duration = Duration::from_millis(900);

#[derive(Component)]
pub struct Spark;

/// A spark's way: from the middle of a piece to an offset in percent of a cell, and down to nothing.
struct Flight(Vec2);

impl Lens<UiTransform> for Flight {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        let offset = self.0 * EaseFunction::CubicOut.sample_clamped(ratio);
        transform.translation = Val2::percent(offset.x, offset.y);
        transform.scale = Vec2::splat(1.0 - ratio.powi(3));
    }
}

pub fn burst(
    geometry: Geometry,
    line: &Line,
    colour: Colour,
    flight: Duration,
) -> impl Iterator<Item = impl Bundle> {
    let cells = line.cells.into_iter().flat_map(|cell| [cell; PER_PIECE]);
    cells.enumerate().map(move |(index, cell)| {
        // Turning by the golden ratio scatters them evenly, without chance.
        let turns = index as f32 * 0.618;
        let (reach, size) = (70.0 + 20.0 * (index % 4) as f32, 8.0 + 4.0 * (index % 3) as f32);
        let tween = Tween::new(EaseFunction::Linear, flight, Flight(Vec2::from_angle(TAU * turns) * reach));
        let role = if index % 4 == 0 { Role::Text } else { Role::Piece(colour) };
        (
            Name::new("spark"),
            Spark,
            geometry.cell(point(cell)),
            ZIndex(1),
            TweenAnim::new(tween),
            children![shapes::disc(size, role)],
        )
    })
}

pub fn sweep_up(spent: Query<Entity, (With<Spark>, Without<TweenAnim>)>, mut commands: Commands) {
    spent.iter().for_each(|spark| commands.entity(spark).try_despawn());
}
