//! The board's part of the play screen: what can be tapped, and what a tap would do.

use crate::{
    engine::{Cell, Position, Side, Slide, Target},
    model::Colour,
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
    let is_pressed = |target| input_state.pressed == Some(target_id(target));
    let makes_move = |(target, tap)| is_pressed(target) && matches!(tap, Tap::Play(_));
    session.awaits_player() && session.draft.taps(session.record.game.position()).into_iter().any(makes_move)
}

/// `position` is the one on show, which is behind the session's while a move plays.
pub fn board(
    words: &Words,
    session: &Session,
    position: Position,
    input_state: &InputState,
    preview: bool,
) -> BoardOverlay {
    let taps = if session.awaits_player() { session.draft.taps(position) } else { Vec::new() };
    let (grid, pieces) = (position.rules().grid(), pieces_seen(position, session.draft.slide()));
    let colour = session.record.starter.of(position.mover());
    let mut board = BoardOverlay { coordinates: input_state.by_keys, ..BoardOverlay::default() };
    let mut draft = session.draft;
    for target in grid.targets() {
        let tap = taps.iter().find(|(tapped, _)| *tapped == target).map(|&(_, tap)| tap);
        let label = words.contents(session.record.starter, &pieces, target);
        let mut control =
            Control::new(target_id(target), label, tap.map(|_| Action::Play(Intent::Tap(target))));
        control.target = session.awaits_player().then_some(target);
        let is_aimed_at = input_state.aim() == Some(&control.id);
        match tap {
            Some(Tap::Play(mv)) if is_aimed_at => {
                let landing = position.placed_on(mv).filter(|_| preview).map(|cell| grid.after_spin(cell));
                board.marks.push(Mark::Ghost(target, colour));
                board.marks.extend(landing.map(|cell| Mark::Landing(cell, Role::Piece(colour))));
            }
            Some(Tap::Redraft(lifted @ Draft::Lifted(cell))) => {
                control.label += &format!(", {}", words.get("can-slide"));
                board.marks.push(Mark::Loose(cell));
                // A piece shows its targets while it is dragged, too.
                if input_state.grabbed.as_ref() == Some(&control.id) {
                    draft = lifted;
                }
            }
            Some(Tap::Redraft(Draft::Slid(_))) => control.label += &format!(", {}", words.get("slide-here")),
            None if control.target.is_some() && grid.by_column && is_aimed_at => {
                board.marks.push(Mark::Refused(target))
            }
            _ => {}
        }
        board.targets.push((target, control));
    }
    let aim = input_state.dragged_over.as_deref().or(input_state.aim());
    let slid_to = draft.slides(position).into_iter().map(|slide| Target::Cell(slide.to));
    let ghost = |target| Mark::Ghost(target, session.record.starter.of(position.mover().other()));
    board.marks.extend(slid_to.filter(|&target| aim == Some(&target_id(target))).map(ghost));
    board.marks.extend(draft_marks(draft, position));
    board
}

/// While the pieces stand one spin ahead, a mark on today's cells would point at the wrong ones.
pub fn peek_marks(marks: &[Mark], colour: Colour) -> Vec<Mark> {
    let landing = marks.iter().rev().find_map(|mark| match *mark {
        Mark::Landing(cell, role) if role == Role::Piece(colour) => Some(cell),
        _ => None,
    });
    let marks_of = |cell| [Mark::Ghost(Target::Cell(cell), colour), Mark::Landing(cell, Role::Piece(colour))];
    landing.into_iter().flat_map(marks_of).collect()
}

pub fn draft_marks(draft: Draft, position: Position) -> Vec<Mark> {
    let marks_of = |slide: Slide| [Mark::Landing(slide.to, Role::Text), Mark::Arrow(slide, Role::Text)];
    match draft {
        Draft::Empty => Vec::new(),
        Draft::Lifted(from) => {
            let slides = draft.slides(position).into_iter().flat_map(marks_of);
            [Mark::Ring(from, Role::Text)].into_iter().chain(slides).collect()
        }
        Draft::Slid(slide) => vec![Mark::Ring(slide.to, Role::Text), Mark::Arrow(slide, Role::Text)],
    }
}
