//! The board's part of the play screen: what can be tapped, and what a tap would do.

use crate::{
    engine::{Cell, Position, Side, Slide, Target},
    play::{Draft, Session, Tap},
    view::{
        Action,
        board::{Mark, target_id},
        control::Control,
        input::Attention,
        locale::Words,
        page::BoardPart,
        theme,
    },
};

/// The pieces as they are seen, with a drafted slide made.
pub fn pieces_seen(position: Position, slide: Option<Slide>) -> Vec<(Cell, Side)> {
    let slid = |cell| slide.filter(|slide| slide.from == cell).map_or(cell, |slide| slide.to);
    position.pieces().map(|(cell, side)| (slid(cell), side)).collect()
}

/// `position` is the one on show, which is behind the session's while a move plays.
pub fn board(
    words: &Words,
    session: &Session,
    position: Position,
    attention: &Attention,
    preview: bool,
) -> BoardPart {
    let open = session.awaits_player();
    let taps = if open { session.draft.taps(position) } else { Vec::new() };
    let tap_on = |target| taps.iter().find(|(tapped, _)| *tapped == target).map(|&(_, tap)| tap);
    let pieces = pieces_seen(position, session.draft.slide());
    let colour = session.record.starter.of(position.mover());

    let mut board = BoardPart { coordinates: attention.by_keys, ..BoardPart::default() };
    let mut draft = session.draft;
    for target in position.rules().grid().targets() {
        let (id, tap) = (target_id(target), tap_on(target));
        let mut label = words.contents(&session.record, &pieces, target);
        match tap {
            Some(Tap::Play(mv)) if attention.aim() == Some(&id) => {
                board.marks.push(Mark::Ghost(target, colour));
                let landing = position.placed_on(mv).map(|cell| position.rules().grid().after_spin(cell));
                board
                    .marks
                    .extend(landing.filter(|_| preview).map(|cell| Mark::Landing(cell, theme::tint(colour))));
            }
            Some(Tap::Redraft(lifted @ Draft::Lifted(cell))) => {
                label = format!("{label}, {}", words.get("can-slide"));
                board.marks.push(Mark::Loose(cell));
                // A piece shows its targets while it is dragged, too.
                if attention.grabbed.as_ref() == Some(&id) {
                    draft = lifted;
                }
            }
            Some(Tap::Redraft(Draft::Slid(_))) => label = format!("{label}, {}", words.get("slide-here")),
            None if open && matches!(target, Target::Column(_)) && attention.aim() == Some(&id) => {
                board.marks.push(Mark::Refused(target))
            }
            _ => {}
        }
        let refusal = (open && tap.is_none()).then(|| {
            let id = if matches!(target, Target::Column(_)) { "column-full" } else { "cell-taken" };
            words.with(id, [("target", target.to_string().into())])
        });
        board
            .targets
            .push((target, Control { refusal, ..Control::new(id, label, tap.map(|_| Action::Tap(target))) }));
    }
    for (target, tap) in if open { draft.taps(position) } else { Vec::new() } {
        let is_aimed_at = attention.dragged_over.as_deref().or(attention.aim()) == Some(&target_id(target));
        if is_aimed_at && matches!(tap, Tap::Redraft(Draft::Slid(_))) {
            board.marks.push(Mark::Ghost(target, session.record.starter.of(position.mover().other())));
        }
    }
    board.marks.extend(draft_marks(draft, position));
    board
}

pub fn draft_marks(draft: Draft, position: Position) -> Vec<Mark> {
    let marks_of = |slide: Slide| [Mark::Landing(slide.to, theme::TEXT), Mark::Arrow(slide, theme::TEXT)];
    match draft {
        Draft::Empty => Vec::new(),
        Draft::Lifted(from) => {
            let slides = draft.taps(position).into_iter().filter_map(|(_, tap)| match tap {
                Tap::Redraft(draft) => draft.slide(),
                Tap::Play(_) => None,
            });
            [Mark::Ring(from, theme::TEXT)].into_iter().chain(slides.flat_map(marks_of)).collect()
        }
        Draft::Slid(slide) => vec![Mark::Ring(slide.to, theme::TEXT), Mark::Arrow(slide, theme::TEXT)],
    }
}
