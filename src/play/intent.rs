//! The one place where taps become a move, on whichever table is in front.

use bevy::prelude::*;

use super::{
    FURTHEST_LOOK, Front, Mover, Pin, PlaySystems, Save, Table, Tap, Viewing, placement::MoveChosen,
};
use crate::engine::{Move, Position, Target, coach::warning};

/// What the player wants of the table in front.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Tap(Target),
    /// A target typed while the board was not taking input. It is tapped as soon as the player may move,
    /// unless the other side moves first: nobody should answer a move that they cannot have seen.
    TypeAhead(Target),
    /// A press on one target, let go on another or off the board.
    Drag(Target, Option<Target>),
    /// Drops a warning, or else a half-made move, or else the mark that was made while looking ahead.
    Cancel,
    /// Plays the move that a warning has held back.
    PlayAnyway,
    TakeBack,
    /// A look at the board as it will stand in that many spins.
    LookAhead(u8),
    /// A look at the game as it stood that many moves ago.
    LookBack(usize),
    /// The board has shown this position for long enough, so the next move may come.
    Shown(Position),
}

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(Update, apply_intents.in_set(PlaySystems::Choose));
}

pub fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut front: Option<Single<&mut Table, With<Front>>>,
    save: Res<Save>,
    mut chosen: MessageWriter<MoveChosen>,
) {
    let Some(table) = &mut front else { return intents.clear() };
    let warns = save.data().warns_mover(&table.record);
    let mut moves = Vec::from_iter(intents.read().filter_map(|&intent| apply(intent, table, warns)));
    while moves.is_empty() && !table.entry.typed_ahead.is_empty() && table.mover() == Mover::Player {
        let typed = table.entry.typed_ahead.pop_front();
        moves.extend(typed.and_then(|target| apply(Intent::Tap(target), table, warns)));
    }
    chosen.write_batch(moves.into_iter().map(|mv| MoveChosen { position: table.position(), mv }));
}

impl Intent {
    /// Whether the intent comes from the player. `Shown` comes from the board, and must not clear a notice.
    pub fn is_the_players(self) -> bool {
        !matches!(self, Self::Shown(_))
    }
}

/// Returns the move, if the intent completes one. `warns` is whether one that loses at once is held back.
fn apply(intent: Intent, table: &mut Table, warns: bool) -> Option<Move> {
    let position = table.position();
    if intent.is_the_players() {
        table.entry.refusal = None;
    }
    match (intent, table.viewing) {
        (Intent::Shown(shown), _) if shown != table.shown().position() => {}
        (Intent::Shown(_), Viewing::BeforeLastMove) => table.viewing = Viewing::Settling(None),
        (Intent::Shown(_), Viewing::Settling(pin)) => table.viewing = Viewing::Now(pin),
        (Intent::PlayAnyway, _) => return Some(table.entry.warning.take()?.mv),
        (Intent::Cancel, _) if table.entry.warning.is_some() => table.entry.warning = None,
        (Intent::Cancel, _) if table.entry.can_cancel() => table.entry.draft = table.entry.default_draft,
        (Intent::Cancel, _) => _ = table.viewing.take_pin(),
        (Intent::TakeBack, _) => table.jump_to(table.last_turn()?),
        (Intent::LookAhead(spins), viewing) if table.can_look_ahead() => {
            table.viewing = match spins.min(FURTHEST_LOOK) {
                0 => Viewing::Now(viewing.pin()),
                spins => Viewing::Ahead(spins, viewing.pin()),
            }
        }
        (Intent::LookBack(moves), _) => {
            table.viewing = match moves.min(table.new_moves().len()) {
                0 => Viewing::Now(None),
                moves => Viewing::Behind(moves),
            }
        }
        (Intent::Tap(Target::Cell(cell)), Viewing::Ahead(spins, _)) => {
            // The board takes no move while it turns back with the mark, so that a second tap plays nothing.
            let cell = position.rules().grid().source(cell, spins);
            table.viewing = Viewing::Settling(Some(Pin { cell, spins }));
        }
        (Intent::TypeAhead(target), _) if matches!(table.mover(), Mover::Player | Mover::PlayerSoon) => {
            table.entry.typed_ahead.push_back(target)
        }
        (Intent::Tap(target), _) if table.mover() == Mover::Player => {
            let entry = &mut table.entry;
            entry.refusal = entry.draft.refusal(position, target);
            entry.warning = None;
            match entry.draft.tap(position, target)? {
                Tap::Play(mv) if warns && let Some(warning) = warning(position, mv) => {
                    entry.warning = Some(warning);
                    entry.typed_ahead.clear();
                }
                Tap::Play(mv) => return Some(mv),
                Tap::Redraft(draft) => entry.draft = draft,
            }
        }
        (Intent::Drag(from, to), _) if table.mover() == Mover::Player => {
            table.entry.warning = None;
            match table.entry.draft.drag(position, from, to) {
                Ok(draft) => table.entry.draft = draft,
                Err(refusal) => table.entry.refusal = Some(refusal),
            }
        }
        _ => {}
    }
    None
}
