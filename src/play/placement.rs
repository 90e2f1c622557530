//! The one way a move enters the game.

use bevy::prelude::*;

use super::{Draft, HintState, PlaySystems, Session, Today};
use crate::engine::{Move, Position};

/// A person or the bot wants to move.
#[derive(Message, Clone, Copy, Debug)]
pub struct MoveChosen {
    /// The position it was chosen in. In any other it is dropped.
    pub position: Position,
    pub mv: Move,
}

pub fn plugin(app: &mut App) {
    app.add_message::<MoveChosen>().add_systems(Update, place.in_set(PlaySystems::Place));
}

fn place(mut chosen: MessageReader<MoveChosen>, mut session: Option<ResMut<Session>>, today: Res<Today>) {
    for &MoveChosen { position, mv } in chosen.read() {
        if let Some(session) = &mut session
            && !session.held
            && session.record.game.position() == position
            && session.record.game.try_play(mv).is_ok()
        {
            (session.record.last_moved_on, session.moved_elsewhere) = (Some(today.0), false);
            (session.held, session.draft, session.hint) = (true, Draft::Empty, HintState::None);
            session.arrival = None;
        }
    }
}
