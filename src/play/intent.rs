//! The one place where taps become a move, on whichever table is in front.

use bevy::prelude::*;

use super::{Front, PlaySystems, Table, Tap, placement::MoveChosen};
use crate::engine::{Move, Position, Target};

/// What the player wants of the table in front.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Tap(Target),
    /// A press on one target, let go on another or off the board.
    Drag(Target, Option<Target>),
    /// The dropping of a half-made move.
    Cancel,
    TakeBack,
    /// The board's word that it has shown this position for long enough, so the next move may come.
    Shown(Position),
}

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(Update, apply_intents.in_set(PlaySystems::Choose));
}

pub fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut front: Option<Single<&mut Table, With<Front>>>,
    mut chosen: MessageWriter<MoveChosen>,
) {
    for &intent in intents.read() {
        if let Some(table) = &mut front {
            chosen.write_batch(apply(intent, table).map(|mv| MoveChosen { position: table.position(), mv }));
        }
    }
}

/// Returns the move, if the intent completes one.
fn apply(intent: Intent, table: &mut Table) -> Option<Move> {
    let position = table.position();
    table.refusal.take_if(|_| !matches!(intent, Intent::Shown(_)));
    match intent {
        Intent::Shown(shown) if table.hides_last_move => {
            table.hides_last_move = shown != table.shown().position()
        }
        Intent::Shown(shown) => table.awaiting_animation &= shown != position,
        Intent::Cancel => table.draft = table.default_draft,
        Intent::TakeBack => table.jump_to(table.last_turn()?),
        _ if !table.awaits_player() => {}
        Intent::Tap(target) => {
            table.refusal = table.draft.refusal(position, target);
            match table.draft.tap(position, target)? {
                Tap::Play(mv) => return Some(mv),
                Tap::Redraft(draft) => table.draft = draft,
            }
        }
        Intent::Drag(from, to) => match table.draft.drag(position, from, to) {
            Ok(draft) => table.draft = draft,
            Err(refusal) => table.refusal = Some(refusal),
        },
    }
    None
}
