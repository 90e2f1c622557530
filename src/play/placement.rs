//! The one way a move enters a game.

use bevy::prelude::*;

use super::{Draft, Front, PlaySystems, Table, Today};
use crate::engine::{Move, Position};

/// The move of a person, the bot or a demo, for the table in front.
#[derive(Message, Clone, Copy, Debug)]
pub struct MoveChosen {
    /// The position it was chosen in. In any other it is dropped.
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
        if table.takes_a_move() && table.position() == position && table.record.game.try_play(mv).is_ok() {
            table.record.last_moved_on = Some(today.0);
            table.awaiting_animation = true;
            (table.draft, table.ahead, table.pin) = (Draft::Empty, 0, None);
            if !table.is_players_move() {
                table.typed_ahead.clear();
            }
        }
    }
}
