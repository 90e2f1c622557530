//! The patterns that stop a line, or fail to.

use super::{Course, Pattern, Shape};
use crate::engine::{Cell, Move, Outcome, Position};

/// The opponent's lines that win on the spin of `mv` or with some reply, short of the final spins.
pub fn allowed_by(position: Position, mv: Move) -> Vec<Course> {
    let (opponent, spin) = (position.mover().other(), u8::from(position.rules().grid().spins()));
    let lines = |before: Position, mv, moves| {
        let after = before.play(mv);
        let wins = after.outcome() == Some(Outcome::Won(opponent)) && before.final_spin(mv).is_none();
        let lines = if wins { after.lines() } else { Vec::new() };
        lines.into_iter().map(move |line| Course { line, spins: moves * spin })
    };
    let after = position.play(mv);
    let replies = after.moves().into_iter().flat_map(|reply| lines(after, reply, 2));
    lines(position, mv, 1).chain(replies).collect()
}

/// The opponent's line that `mv` stops. It counts only if every move without a slide that takes none of the
/// line's cells loses to it, and `mv` allows no other line.
pub fn stopped_by(position: Position, mv: Move) -> Option<Pattern> {
    // A move can draw by answering their line with one of its own, and that stops nothing.
    let theirs = position.play(mv).lines().into_iter().find(|line| line.side != position.mover());
    if theirs.is_some() || !allowed_by(position, mv).is_empty() {
        return None;
    }
    let plain = position.moves().into_iter().filter(|other| other.slide.is_none());
    let plain: Vec<_> =
        plain.filter_map(|other| Some((position.placed_on(other)?, allowed_by(position, other)))).collect();
    plain.iter().flat_map(|(_, allowed)| allowed).find_map(|&course| {
        let takes = |cell| course.takes(position, cell);
        let is_forced = plain.iter().all(|(cell, allowed)| takes(*cell) || allowed.contains(&course));
        let shape = match mv.slide {
            Some(slide) if takes(slide.from) && !takes(slide.to) => Shape::SlideBreaks,
            _ if position.placed_on(mv).is_some_and(takes) => Shape::Block,
            _ => return None,
        };
        is_forced.then(|| Pattern::new(shape, vec![course]))
    })
}

/// In Classic, the line that the opponent completes by playing on top of the piece that `mv` drops.
pub fn step_given_by(position: Position, mv: Move) -> Option<Pattern> {
    if !position.rules().grid().by_column {
        return None;
    }
    let placed = position.placed_on(mv)?;
    let above = Cell::new(placed.column, placed.row + 1);
    let course = allowed_by(position, mv).into_iter().find(|course| course.line.cells.contains(&above))?;
    Some(Pattern::new(Shape::Step, vec![course]))
}
