//! The board's part of the play screen: what can be tapped, and what a tap would do.

use crate::{
    engine::{Cell, Position, Side, Slide, Target},
    play::{Draft, Intent, Session, Tap},
    view::{
        board::{BoardOverlay, Mark, target_id},
        input::{Control, InputState},
        shell::Action,
        style::{Role, Words},
    },
};

/// The pieces as they are seen, with a drafted slide made.
pub fn pieces_seen(position: Position, slide: Option<Slide>) -> Vec<(Cell, Side)> {
    let slid = |cell| slide.filter(|slide| slide.from == cell).map_or(cell, |slide| slide.to);
    position.pieces().map(|(cell, side)| (slid(cell), side)).collect()
}

/// Whether a finger or the mouse is held down where letting go makes a move.
pub fn is_holding_move(session: &Session, input_state: &InputState) -> bool {
    let taps = |_| session.draft.taps(session.record.game.position());
    let is_pressed = |target| input_state.pressed == Some(target_id(target));
    input_state
        .pressed
        .iter()
        .flat_map(taps)
        .any(|(target, tap)| is_pressed(target) && matches!(tap, Tap::Play(_)))
}

/// `position` is the one on show, which is behind the session's while a move plays.
pub fn board(
    words: &Words,
    session: &Session,
    position: Position,
    input_state: &InputState,
    preview: bool,
) -> BoardOverlay {
    let open = session.awaits_player();
    let taps = if open { session.draft.taps(position) } else { Vec::new() };
    let tap_on = |target| taps.iter().find(|(tapped, _)| *tapped == target).map(|&(_, tap)| tap);
    let pieces = pieces_seen(position, session.draft.slide());
    let colour = session.record.starter.of(position.mover());

    let mut board = BoardOverlay { coordinates: input_state.by_keys, ..BoardOverlay::default() };
    let mut draft = session.draft;
    for target in position.rules().grid().targets() {
        let (id, tap) = (target_id(target), tap_on(target));
        let mut label = words.contents(&session.record, &pieces, target);
        match tap {
            Some(Tap::Play(mv)) if input_state.aim() == Some(&id) => {
                board.marks.push(Mark::Ghost(target, colour));
                let landing = position.placed_on(mv).map(|cell| position.rules().grid().after_spin(cell));
                board
                    .marks
                    .extend(landing.filter(|_| preview).map(|cell| Mark::Landing(cell, Role::Piece(colour))));
            }
            Some(Tap::Redraft(lifted @ Draft::Lifted(cell))) => {
                label = format!("{label}, {}", words.get("can-slide"));
                board.marks.push(Mark::Loose(cell));
                // A piece shows its targets while it is dragged, too.
                if input_state.grabbed.as_ref() == Some(&id) {
                    draft = lifted;
                }
            }
            Some(Tap::Redraft(Draft::Slid(_))) => label = format!("{label}, {}", words.get("slide-here")),
            None if open && matches!(target, Target::Column(_)) && input_state.aim() == Some(&id) => {
                board.marks.push(Mark::Refused(target))
            }
            _ => {}
        }
        let refusal = (open && tap.is_none()).then(|| {
            let id = if matches!(target, Target::Column(_)) { "column-full" } else { "cell-taken" };
            words.with(id, [("target", target.to_string().into())])
        });
        board.targets.push((
            target,
            Control { refusal, ..Control::new(id, label, tap.map(|_| Action::Play(Intent::Tap(target)))) },
        ));
    }
    for (target, tap) in if open { draft.taps(position) } else { Vec::new() } {
        let is_aimed_at =
            input_state.dragged_over.as_deref().or(input_state.aim()) == Some(&target_id(target));
        if is_aimed_at && matches!(tap, Tap::Redraft(Draft::Slid(_))) {
            board.marks.push(Mark::Ghost(target, session.record.starter.of(position.mover().other())));
        }
    }
    board.marks.extend(draft_marks(draft, position));
    board
}

pub fn draft_marks(draft: Draft, position: Position) -> Vec<Mark> {
    let marks_of = |slide: Slide| [Mark::Landing(slide.to, Role::Text), Mark::Arrow(slide, Role::Text)];
    match draft {
        Draft::Empty => Vec::new(),
        Draft::Lifted(from) => {
            let slides = draft.taps(position).into_iter().filter_map(|(_, tap)| match tap {
                Tap::Redraft(draft) => draft.slide(),
                Tap::Play(_) => None,
            });
            [Mark::Ring(from, Role::Text)].into_iter().chain(slides.flat_map(marks_of)).collect()
        }
        Draft::Slid(slide) => vec![Mark::Ring(slide.to, Role::Text), Mark::Arrow(slide, Role::Text)],
    }
}
