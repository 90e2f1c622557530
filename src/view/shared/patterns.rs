//! Explains the pattern behind a hint, in words and as marks on the board.

use crate::{
    engine::{
        Position, Verdict,
        coach::{Hint, Pattern, Shape},
    },
    model::Colour,
    view::{
        board::Mark,
        style::{Role, Words},
    },
};

/// The most lines drawn for one pattern. More would make the board unreadable.
const LINES_DRAWN: usize = 3;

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
    pub fn pattern_name(&self, position: Position, pattern: &Pattern) -> String {
        self.with(
            "pattern-name",
            [("shape", id(pattern.shape).into()), ("rules", position.rules().name().into())],
        )
    }

    /// A sentence for the player to move.
    pub fn pattern(&self, position: Position, pattern: &Pattern) -> String {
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
    pub fn reason(&self, position: Position, hint: &Hint) -> String {
        let pattern = hint.pattern.as_ref().map(|pattern| self.pattern(position, pattern));
        let pattern = pattern.or_else(|| hint.needs_centre.then(|| self.get("hint-centre")));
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

/// A ring round each of the pattern's pieces that is on the board.
pub fn rings(position: Position, pattern: &Pattern) -> Vec<Mark> {
    let courses = || pattern.courses.iter().take(LINES_DRAWN);
    let own = position.pieces().filter(|&(_, side)| side == pattern.side()).map(|(cell, _)| cell);
    let taken = own.filter(|&cell| courses().any(|course| course.takes(position, cell)));
    taken.map(|cell| Mark::Ring(cell, role(position, pattern))).collect()
}

/// A beam along each of the pattern's lines, and rings round its pieces.
pub fn marks(position: Position, pattern: &Pattern, starter: Colour) -> Vec<Mark> {
    let colour = starter.colour_of(pattern.side());
    let courses = pattern.courses.iter().take(LINES_DRAWN);
    let beams = courses.map(|course| Mark::Beam { cells: course.line.cells, colour, spins: course.spins });
    beams.chain(rings(position, pattern)).collect()
}
