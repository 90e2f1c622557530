//! The board's controls, and the preview of what a tap would do.

use crate::{
    engine::{Cell, Position, Rules, Side, Slide, Target},
    model::Colour,
    play::{Draft, Intent, Mover, Table, Tap, Turns},
    view::{
        board::{BoardOverlay, Mark, target_id},
        input::{Control, InputState, Shortcut},
        shell::Action,
        style::{Role, Words},
    },
};

/// A control for each cell or column, which says what is on it.
pub fn targets(
    words: &Words,
    rules: Rules,
    starter: Colour,
    pieces: &[(Cell, Side)],
    action: impl Fn(Target) -> Action,
) -> Vec<(Target, Control)> {
    let control = |target| Control {
        shortcut: Some(Shortcut::Name(target)),
        ..Control::new(target_id(target), words.contents(starter, pieces, target), action(target))
    };
    rules.grid().targets().into_iter().map(|target| (target, control(target))).collect()
}

/// What a tap does on each target that takes one now.
pub fn taps(table: &Table) -> Vec<(Target, Tap)> {
    let is_open = table.mover() == Mover::Player && table.viewing.spins_ahead() == 0;
    if is_open { table.entry.draft.taps(table.position()) } else { Vec::new() }
}

/// The pieces of that position, with the slide that the player has chosen.
pub fn pieces(table: &Table, position: Position) -> Vec<(Cell, Side)> {
    let slid =
        |cell| table.entry.draft.slide().filter(|slide| slide.from == cell).map_or(cell, |slide| slide.to);
    position.pieces().map(|(cell, side)| (slid(cell), side)).collect()
}

/// A table's board. `position` is the one on show, which is behind the table's while a move plays.
pub fn board(words: &Words, table: &Table, position: Position) -> BoardOverlay {
    let (taps, pieces) = (taps(table), pieces(table, position));
    let tap = |target| Action::maybe(taps.iter().any(|tap| tap.0 == target).then_some(Intent::Tap(target)));
    let mut targets = targets(words, position.rules(), table.record.starter, &pieces, tap);
    for (target, control) in &mut targets {
        control.target = (table.mover() == Mover::Player).then_some(*target);
    }
    BoardOverlay { targets, ..BoardOverlay::default() }
}

/// Whether a finger or the mouse is held down where letting go plays a turn.
pub fn is_holding_move(table: &Table, input_state: &InputState) -> bool {
    let plays = |(target, tap)| input_state.pressed == Some(target_id(target)) && matches!(tap, Tap::Play(_));
    input_state.pressed.is_some() && table.turns == Turns::BySeat && taps(table).into_iter().any(plays)
}

/// Adds marks for what the pointer or the focus is about to do. `shows_landing` is the preview setting.
pub fn preview(
    board: &mut BoardOverlay,
    words: &Words,
    table: &Table,
    input_state: &InputState,
    shows_landing: bool,
) {
    let (position, taps, mut draft) = (table.position(), taps(table), table.entry.draft);
    let (grid, colour) = (position.rules().grid(), |side| table.record.starter.colour_of(side));
    for (target, control) in &mut board.targets {
        let is_aimed_at = input_state.aim() == Some(&control.id);
        match taps.iter().find(|(tapped, _)| tapped == target).map(|&(_, tap)| tap) {
            Some(Tap::Play(mv)) if is_aimed_at => {
                let colour = colour(position.mover());
                board.marks.push(Mark::Ghost(*target, colour));
                if shows_landing && let Some(cell) = position.placed_on(mv) {
                    board.marks.push(Mark::Landing(grid.after_spin(cell), Role::Piece(colour)));
                }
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
                board.marks.push(Mark::Refused(*target))
            }
            _ => {}
        }
    }
    let aim = input_state.dragged_over.as_deref().or(input_state.aim());
    let slid_to = draft.slides(position).into_iter().map(|slide| Target::Cell(slide.to));
    let ghost = |target| Mark::Ghost(target, colour(position.mover().other()));
    board.marks.extend(slid_to.filter(|&target| aim == Some(&target_id(target))).map(ghost));
    board.marks.extend(draft_marks(draft, position));
}

/// Marks the pressed target on a board that has no preview, so that a finger gets feedback before it lifts.
pub fn mark_pressed(mut board: BoardOverlay, input_state: &InputState) -> BoardOverlay {
    let is_pressed =
        |control: &Control| control.is_enabled() && input_state.pressed.as_ref() == Some(&control.id);
    let pressed = board.targets.iter().find(|(_, control)| is_pressed(control));
    board.marks.extend(pressed.map(|&(target, _)| Mark::Pressed(target)));
    board
}

/// The marks to show during a peek: only the new piece where it lands. The pieces stand one spin ahead, so
/// the other marks would point at the wrong cells.
pub fn peek_marks(marks: &[Mark]) -> Vec<Mark> {
    let ahead = |mark: &Mark| match *mark {
        Mark::Landing(cell, Role::Piece(colour)) => {
            Some([Mark::Ghost(Target::Cell(cell), colour), mark.clone()])
        }
        _ => None,
    };
    marks.iter().filter_map(ahead).flatten().collect()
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
