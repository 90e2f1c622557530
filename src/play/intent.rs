//! The one place where taps become a move, on whichever table is in front.

use bevy::prelude::*;

use super::{FURTHEST_LOOK, Front, Pin, PlaySystems, Table, Tap, placement::MoveChosen};
use crate::engine::{Move, Position, Target};

/// What the player wants of the table in front.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Tap(Target),
    /// A target that was typed while the board was closed. It is tapped when the board opens, unless
    /// the other side moves first: nobody should answer a move that they cannot have seen.
    TypeAhead(Target),
    /// A press on one target, let go on another or off the board.
    Drag(Target, Option<Target>),
    /// The dropping of a half-made move.
    Cancel,
    TakeBack,
    /// A look at the board as it will stand in that many spins.
    LookAhead(u8),
    /// A look at the game as it stood that many moves ago.
    LookBack(usize),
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
    let Some(table) = &mut front else { return intents.clear() };
    let mut moves = Vec::from_iter(intents.read().filter_map(|&intent| apply(intent, table)));
    while moves.is_empty() && table.takes_a_move() && !table.typed_ahead.is_empty() {
        moves.extend(table.typed_ahead.pop_front().and_then(|target| apply(Intent::Tap(target), table)));
    }
    chosen.write_batch(moves.into_iter().map(|mv| MoveChosen { position: table.position(), mv }));
}

/// Returns the move, if the intent completes one.
fn apply(intent: Intent, table: &mut Table) -> Option<Move> {
    let position = table.position();
    table.refusal.take_if(|_| !matches!(intent, Intent::Shown(_)));
    table.pin.take_if(|_| !matches!(intent, Intent::Shown(_) | Intent::LookAhead(_) | Intent::TypeAhead(_)));
    match intent {
        Intent::Shown(shown) if table.hides_last_move => {
            table.hides_last_move = shown != table.shown().position()
        }
        Intent::Shown(shown) => table.awaiting_animation &= shown != position,
        Intent::Cancel => table.draft = table.default_draft,
        Intent::TakeBack => table.jump_to(table.last_turn()?),
        Intent::LookAhead(spins) if table.can_look_ahead() => table.ahead = spins.min(FURTHEST_LOOK),
        Intent::LookAhead(_) => {}
        Intent::LookBack(moves) => (table.behind, table.ahead) = (moves.min(table.new_moves().len()), 0),
        Intent::Tap(Target::Cell(cell)) if table.ahead > 0 => {
            let spins = std::mem::take(&mut table.ahead);
            table.pin = Some(Pin { cell: position.rules().grid().source(cell, spins), spins });
            // The board stays closed while the mark rides back, so that a second tap plays nothing.
            table.awaiting_animation = true;
        }
        Intent::TypeAhead(target) if table.is_players_move() => table.typed_ahead.push_back(target),
        Intent::TypeAhead(_) => {}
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
