//! The one way a move enters a game.

use bevy::prelude::*;

use super::{Draft, Front, Mover, PlaySystems, Table, Today, Viewing};
use crate::engine::{Move, Position};

/// The move of a person, the bot or a demo, for the table in front.
#[derive(Message, Clone, Copy, Debug)]
pub struct MoveChosen {
    /// The position in which the move was chosen. If the table has moved on, the move is dropped.
    pub position: Position,
    pub mv: Move,
}

pub fn plugin(app: &mut App) {
    app.add_message::<MoveChosen>().add_systems(Update, place.in_set(PlaySystems::Place));
}

fn place(
    mut chosen: MessageReader<MoveChosen>,
    mut table: Single<&mut Table, With<Front>>,
    today: Res<Today>,
) {
    for &MoveChosen { position, mv } in chosen.read() {
        let is_due = matches!(table.mover(), Mover::Player | Mover::Bot | Mover::Script);
        if is_due && table.position() == position && table.record.game.try_play(mv).is_ok() {
            table.record.last_moved_on = Some(today.0);
            table.viewing = Viewing::Settling(None);
            table.entry.draft = Draft::Empty;
            table.entry.warning = None;
            if !matches!(table.mover(), Mover::Player | Mover::PlayerSoon) {
                table.entry.typed_ahead.clear();
            }
        }
    }
}
