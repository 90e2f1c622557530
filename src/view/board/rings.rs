//! How far the rings are turned from the game's position, and where that puts each piece.

use std::{
    f32::consts::{FRAC_PI_2, PI},
    time::Duration,
};

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween};

use super::geometry::{on_screen, point};
use crate::engine::{Cell, Rules, Target};

/// The number of spins after which both rings are back where they were.
pub const FULL_CIRCLE: u8 = 12;

/// One number moves the disc and every piece, so none can leave its track or meet another.
#[derive(Component, Default)]
pub struct Rings {
    /// How many spins the rings are ahead of the game. A move's spin is animated from -1 up to 0.
    pub turn: f32,
}

impl Rings {
    pub fn tween(from: f32, to: f32, ease: EaseFunction, duration: Duration) -> Tween {
        Tween::new(ease, duration, Turning(from, to))
    }

    /// Where the rings carry the piece of `cell`, and the direction in which its top points after rolling.
    pub fn carry(&self, rules: Rules, cell: Cell) -> (Vec2, Vec3) {
        let (grid, share) = (rules.grid(), self.turn.rem_euclid(1.0));
        let from = grid.after_spins(cell, self.turn.floor().rem_euclid(FULL_CIRCLE.into()) as u8);
        let way = point(grid.after_spin(from)) - point(from);
        if share == 0.0 || !grid.spins() {
            (point(from), Vec3::Z)
        } else if grid.is_central(Target::Cell(cell)) {
            let middle = Vec2::splat(1.5);
            (middle + Vec2::from_angle(share * FRAC_PI_2).rotate(point(from) - middle), Vec3::Z)
        } else {
            // Rolling one cell turns a marble about half over, and it looks the same upside down.
            let (sine, cosine) = (share * PI).sin_cos();
            (point(from) + way * share, (on_screen(way) * sine).extend(cosine))
        }
    }
}

struct Turning(f32, f32);

impl Lens<Rings> for Turning {
    fn lerp(&mut self, mut rings: Mut<Rings>, ratio: f32) {
        rings.turn = if ratio >= 1.0 { self.1 } else { self.0.lerp(self.1, ratio) };
    }
}
