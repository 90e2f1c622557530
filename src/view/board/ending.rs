//! How the end of a game looks. A win glows, a loss is only struck through, and a draw joins nothing.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::geometry::{Geometry, on_screen, point};
use crate::{
    engine::{Cell, Line, Outcome, Side},
    model::Colour,
    view::style::{Art, FourInARow, Role, shapes},
};

pub const SWEEP: Duration = Duration::from_millis(420);
pub const FLIGHT: Duration = Duration::from_millis(900);
const SPARKS_PER_PIECE: usize = 9;

/// The room round a line for its glow, in cells.
const HALO: f32 = 1.9;

#[derive(Component)]
pub struct EndingLayer;

#[derive(Component)]
pub struct Spark;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Win,
    Loss,
    Draw,
}

impl Mood {
    /// `own` is the viewer's side, or `None` if both sides play at this device.
    pub fn of(outcome: Outcome, own: Option<Side>) -> Self {
        match outcome {
            Outcome::Won(winner) if own == Some(winner.other()) => Self::Loss,
            Outcome::Won(_) => Self::Win,
            Outcome::Draw => Self::Draw,
        }
    }

    /// How much the piece on that cell is dimmed.
    pub fn dim(self, cell: Cell, lines: &[Line]) -> f32 {
        match self {
            _ if lines.iter().any(|line| line.cells.contains(&cell)) => 0.0,
            Self::Win | Self::Loss => 1.0,
            Self::Draw => 0.55,
        }
    }
}

/// Spawns a line of four. It is drawn from end to end over the time `sweep`, or appears at once with `None`.
pub fn spawn_line(
    layer: &mut EntityCommands,
    geometry: Geometry,
    line: &Line,
    (mood, colour): (Mood, Colour),
    sweep: Option<Duration>,
) {
    let [from, .., to] = line.cells.map(point);
    let (stroke, glow) = match mood {
        Mood::Win => (Role::Chalk, Role::Marble(colour)),
        Mood::Loss => (Role::Rose, Role::Clear),
        Mood::Draw => (Role::Haze, Role::Clear),
    };
    let art = FourInARow {
        width: from.distance(to) + HALO,
        spacing: from.distance(to) / 3.0,
        radius: geometry.piece / 2.0,
        progress: sweep.is_none().into(),
        stroke,
        is_joined: mood != Mood::Draw,
        glow,
    };
    let turned = UiTransform::from_rotation(Rot2::radians(on_screen(to - from).to_angle()));
    let node = geometry.area(from.midpoint(to), Vec2::new(art.width, HALO));
    layer.with_children(|parent| {
        let mut line = parent.spawn((Name::new("line"), node, turned, Art::FourInARow(art)));
        if let Some(sweep) = sweep {
            line.insert(TweenAnim::new(Tween::new(EaseFunction::QuadraticOut, sweep, Sweep(art))));
        }
    });
}

struct Sweep(FourInARow);

impl Lens<Art> for Sweep {
    fn lerp(&mut self, mut art: Mut<Art>, progress: f32) {
        *art = Art::FourInARow(FourInARow { progress, ..self.0 });
    }
}

/// A spark's flight from the middle of a piece to this offset, in percent of a cell. It shrinks to nothing.
struct Flight(Vec2);

impl Lens<UiTransform> for Flight {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        let offset = self.0 * EaseFunction::CubicOut.sample_clamped(ratio);
        transform.translation = Val2::percent(offset.x, offset.y);
        transform.scale = Vec2::splat(1.0 - ratio.powi(3));
    }
}

pub fn spawn_sparks(
    layer: &mut EntityCommands,
    geometry: Geometry,
    line: &Line,
    colour: Colour,
    flight: Duration,
) {
    for (index, cell) in line.cells.into_iter().flat_map(|cell| [cell; SPARKS_PER_PIECE]).enumerate() {
        // Turning by the golden ratio scatters the sparks evenly, without random numbers.
        let turns = index as f32 * 0.618;
        let (reach, size) = (70.0 + 20.0 * (index % 4) as f32, 4.5 + 2.0 * (index % 3) as f32);
        let tween = Tween::new(EaseFunction::Linear, flight, Flight(Vec2::from_angle(TAU * turns) * reach));
        let role = if index % 2 == 0 { Role::Chalk } else { Role::Marble(colour) };
        let disc = children![shapes::disc(size, role)];
        layer.with_child((
            Name::new("spark"),
            Spark,
            geometry.cell(point(cell)),
            TweenAnim::new(tween),
            disc,
        ));
    }
}

pub fn sweep_up(spent: Query<Entity, (With<Spark>, Without<TweenAnim>)>, mut commands: Commands) {
    spent.iter().for_each(|spark| commands.entity(spark).try_despawn());
}
