//! The one way a move enters the game, and what follows from it.

use bevy::prelude::*;

use super::{Draft, Help, PlaySystems, Session};
use crate::engine::{Move, Position};

/// A person or the bot wants to move.
#[derive(Message, Clone, Copy, Debug)]
pub struct MoveChosen {
    /// The position it was chosen in. In any other it is dropped.
    pub position: Position,
    pub mv: Move,
}

/// The session's game has a new move.
#[derive(Message)]
pub struct MovePlaced;

/// The new move ended the game.
#[derive(Message)]
pub struct GameEnded;

pub fn plugin(app: &mut App) {
    app.add_message::<MoveChosen>().add_message::<MovePlaced>().add_message::<GameEnded>();
    app.add_systems(Update, (place.in_set(PlaySystems::Place), detect_win.in_set(PlaySystems::DetectWin)));
}

fn place(
    mut chosen: MessageReader<MoveChosen>,
    mut session: Option<ResMut<Session>>,
    mut placed: MessageWriter<MovePlaced>,
) {
    for &MoveChosen { position, mv } in chosen.read() {
        if let Some(session) = &mut session
            && !session.held
            && session.record.game.position() == position
            && session.record.game.try_play(mv).is_ok()
        {
            session.held = true;
            session.draft = Draft::Empty;
            session.help = Help::None;
            placed.write(MovePlaced);
        }
    }
}

fn detect_win(
    mut placed: MessageReader<MovePlaced>,
    session: If<Res<Session>>,
    mut ended: MessageWriter<GameEnded>,
) {
    if placed.read().count() > 0 && session.record.game.position().outcome().is_some() {
        ended.write(GameEnded);
    }
}
