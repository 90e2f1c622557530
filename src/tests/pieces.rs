//! The pieces as they are drawn.

use bevy::prelude::*;

use super::rig::Rig;
use crate::{
    engine::Side,
    play::Table,
    view::board::{
        Playback,
        pieces::{Piece, Pose},
    },
};

/// A piece as it is on the screen.
#[derive(Debug)]
pub struct DrawnPiece {
    pub entity: Entity,
    pub piece: Piece,
    /// The place, in cells.
    pub at: Vec2,
    pub scale: f32,
}

impl Rig {
    pub fn drawn_pieces(&mut self) -> Vec<DrawnPiece> {
        let world = self.app.world_mut();
        let drawn = |(entity, &piece, transform): (_, &Piece, &UiTransform)| {
            let at = transform.translation.resolve(1.0, Vec2::ONE, Vec2::ZERO) * Vec2::new(1.0, -1.0);
            DrawnPiece { entity, piece, at, scale: transform.scale.x }
        };
        world.query::<(Entity, &Piece, &UiTransform)>().iter(world).map(drawn).collect()
    }

    /// On a board at rest, each piece of the game is drawn on its cell, and nothing else is.
    #[track_caller]
    pub fn check_pieces(&mut self) {
        let slide = self.try_front::<Table>().and_then(|table| table.entry.draft.slide());
        let slid = |(cell, side): (_, Side)| {
            (slide.filter(|slide| slide.from == cell).map_or(cell, |slide| slide.to), side)
        };
        let mut expected: Vec<_> = self
            .get::<Playback>()
            .shown()
            .iter()
            .flat_map(|shown| shown.game.position().pieces().map(slid))
            .collect();
        let playback = self.get::<Playback>();
        let spins = self
            .try_front::<Table>()
            .map_or(0, |table| table.viewing.spins_ahead())
            .max(playback.is_peeking().into());
        let grid = playback.shown().map(|shown| shown.game.rules().grid());
        let mut drawn = Vec::new();
        for DrawnPiece { piece, at, .. } in self.drawn_pieces() {
            let cell = grid.map_or(piece.cell, |grid| grid.after_spins(piece.cell, spins));
            assert!(at.distance(Pose::resting(cell).at) < 0.001, "{piece:?} is at {at}");
            drawn.push((piece.cell, piece.side));
        }
        expected.sort();
        drawn.sort();
        assert_eq!(drawn, expected, "at {}: {}", self.address(), self.text());
    }
}
