//! A reason in words, and on the board.

use crate::{
    engine::{
        Cell, Position, Verdict,
        coach::{Hint, Pattern, Shape},
    },
    model::Colour,
    view::{
        board::Mark,
        style::{Role, Words},
    },
};

/// More lines than that, or a longer trail, and the board cannot be read.
const LINES_DRAWN: usize = 3;
const LONGEST_TRAIL: u8 = 3;

fn id(shape: Shape) -> &'static str {
    match shape {
        Shape::Line => "line",
        Shape::SlideMakes => "slide-makes",
        Shape::TheirSpin => "their-spin",
        Shape::Threats => "threats",
        Shape::CentrePair => "centre-pair",
        Shape::BorderChain => "border-chain",
        Shape::FinalSpins => "final-spins",
        Shape::SlideFails => "slide-fails",
        Shape::Step => "step",
        Shape::Block => "block",
        Shape::SlideBreaks => "slide-breaks",
    }
}

impl Words {
    /// Such as `a centre pair`.
    pub(super) fn pattern_name(&self, position: Position, pattern: &Pattern) -> String {
        self.with(
            "pattern-name",
            [("shape", id(pattern.shape).into()), ("rules", position.rules().name().into())],
        )
    }

    /// A sentence for the player to move.
    pub(super) fn pattern(&self, position: Position, pattern: &Pattern) -> String {
        let whose = ("whose", if pattern.side() == position.mover() { "own" } else { "their" }.into());
        if pattern.is_coming {
            return self
                .with("pattern-coming", [whose, ("name", self.pattern_name(position, pattern).into())]);
        }
        let (rules, count) =
            (("rules", position.rules().name().into()), ("count", pattern.courses.len().into()));
        self.with(&format!("pattern-{}", id(pattern.shape)), [whose, rules, count])
    }

    /// Why the hint's move is best, and what it brings.
    pub(super) fn reason(&self, position: Position, hint: &Hint) -> String {
        let pattern = hint.pattern.as_ref().map(|pattern| self.pattern(position, pattern));
        let is_bad_news = hint.pattern.as_ref().is_some_and(|pattern| {
            pattern.is_coming || !matches!(pattern.shape, Shape::Block | Shape::SlideBreaks)
        });
        let (id, number) = match (hint.verdict, position.final_spin(hint.mv), &pattern) {
            (Verdict::Win(_), Some(spin), _) => {
                return self.with("hint-wins-on-final-spin", [("spin", spin.into())]);
            }
            (Verdict::Loss(_), Some(spin), _) => {
                return self.with("hint-loses-on-final-spin", [("spin", spin.into())]);
            }
            (Verdict::Win(moves), _, Some(_)) => ("hint-wins", moves),
            (Verdict::Win(moves), _, None) => ("hint-wins-later", moves),
            (Verdict::Draw, _, Some(_)) => ("hint-holds", 0),
            (Verdict::Draw, _, None) => (if hint.is_only_draw { "hint-only-draw" } else { "hint-draws" }, 0),
            (Verdict::Loss(moves), _, Some(_)) => {
                (if is_bad_news { "hint-loses" } else { "hint-still-loses" }, moves)
            }
            (Verdict::Loss(moves), _, None) => ("hint-delays", moves),
        };
        Vec::from_iter(pattern.into_iter().chain([self.with(id, [("moves", number.into())])])).join(" ")
    }
}

fn role(position: Position, pattern: &Pattern) -> Role {
    if pattern.side() == position.mover() { Role::Text } else { Role::Bad }
}

/// The pattern's pieces that are on the board, each with the spins that it has to go.
fn pieces(position: Position, pattern: &Pattern) -> impl Iterator<Item = (Cell, u8)> {
    pattern.courses.iter().take(LINES_DRAWN).flat_map(move |course| {
        let own = position
            .pieces()
            .filter(move |&(cell, side)| side == course.line.side && course.takes(position, cell));
        own.map(|(cell, _)| (cell, course.spins))
    })
}

pub fn rings(position: Position, pattern: &Pattern) -> Vec<Mark> {
    without_repeats(pieces(position, pattern).map(|(cell, _)| Mark::Ring(cell, role(position, pattern))))
}

/// Its lines, its pieces, and their way from here to there.
pub fn marks(position: Position, pattern: &Pattern, starter: Colour) -> Vec<Mark> {
    let (grid, role) = (position.rules().grid(), role(position, pattern));
    let courses = pattern.courses.iter().take(LINES_DRAWN);
    let beams = courses.map(|course| Mark::Beam(course.line.cells, starter.colour_of(course.line.side)));
    let trail = |(cell, spins): (Cell, u8)| {
        let at = move |spins| grid.after_spins(cell, spins);
        (0..spins)
            .map(move |spin| Mark::Trail(at(spin), at(spin + 1), role))
            .chain([Mark::Dot(at(spins), role)])
    };
    let trails =
        pieces(position, pattern).filter(|(_, spins)| (1..=LONGEST_TRAIL).contains(spins)).flat_map(trail);
    without_repeats(beams.chain(trails).chain(rings(position, pattern)))
}

fn without_repeats(marks: impl Iterator<Item = Mark>) -> Vec<Mark> {
    marks.fold(Vec::new(), |mut kept, mark| {
        kept.extend((!kept.contains(&mark)).then_some(mark));
        kept
    })
}
