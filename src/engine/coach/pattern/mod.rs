//! Why a move works, in the terms that the lessons teach.
//!
//! A winning pattern is named only after a search in which the winner may use the marked lines alone, and only
//! if the move fills or opens one of their cells.

mod attack;
mod course;
mod defence;

use crate::engine::{Cell, Move, Position, Side, Solver, Verdict};
pub use course::Course;
pub(super) use defence::{step_given_by, stopped_by};

/// The most moves that a pattern looks ahead. A pattern further off would not help a player.
pub const FURTHEST: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// A line that the move completes, with its own spin if there is one.
    Line,
    /// A line that the move completes on a cell that the slide has cleared.
    SlideMakes,
    /// Lines of which the loser's own spin completes one.
    TheirSpin,
    /// Lines that each lack one piece at most. Together they win, and no fewer of them do.
    Threats,
    /// Lines through the same two centre pieces, which win by themselves.
    CentrePair,
    /// Lines along the board's edges through the same two neighbouring border pieces, which win by
    /// themselves.
    BorderChain,
    /// A win that needs a final spin, once the board has filled up.
    FinalSpins,
    /// A line that a slide can break only by moving the piece into another winning line.
    SlideFails,
    /// A Classic win that needs a cell that only the loser's own piece brings within reach.
    Step,
    /// An opponent's line in which the new piece takes a cell. Any move that left the line alone would lose
    /// to it.
    Block,
    /// Like `Block`, but the move stops the line by sliding a piece out of it.
    SlideBreaks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub shape: Shape,
    /// Whether the pattern appears only with the winner's next move, whichever of the longest defences is
    /// played. `courses` then holds the lines against one of those defences.
    pub is_coming: bool,
    /// The pattern's lines: at least one, all of the same side.
    pub courses: Vec<Course>,
}

impl Pattern {
    fn new(shape: Shape, courses: Vec<Course>) -> Self {
        Self { shape, is_coming: false, courses }
    }

    /// The side whose lines they are.
    pub fn side(&self) -> Side {
        self.courses[0].line.side
    }

    /// The pattern as it is seen that many moves earlier.
    fn earlier(mut self, position: Position, moves: u8) -> Self {
        let spins = moves * u8::from(position.rules().grid().spins());
        self.courses.iter_mut().for_each(|course| course.spins += spins);
        self
    }

    /// The pattern that beats the mover, who loses in that many moves.
    pub(super) async fn against(solver: &Solver, position: Position, moves: u8) -> Option<Self> {
        if moves > FURTHEST {
            return None;
        }
        match attack::standing(position, moves).await {
            None if moves > 2 => attack::coming(solver, position, moves).await,
            standing => standing,
        }
    }

    /// The winning pattern that `mv` makes, if the move wins and also fills or opens one of the pattern's
    /// cells.
    pub(super) async fn made_by(
        solver: &Solver,
        position: Position,
        mv: Move,
        verdict: Verdict,
    ) -> Option<Self> {
        let pattern = match verdict {
            Verdict::Win(1) => return attack::completed_by(position, mv),
            Verdict::Win(moves @ ..=FURTHEST) => Self::against(solver, position.play(mv), moves - 1).await?,
            _ => return None,
        };
        let (pattern, grid) = (pattern.earlier(position, 1), position.rules().grid());
        let placed = position.placed_on(mv)?;
        let opened = Cell::new(placed.column, placed.row + 1);
        let opened = Some(opened).filter(|&cell| grid.by_column && grid.holds(cell));
        let cells = [Some(placed), opened, mv.slide.map(|slide| slide.from)];
        let takes_part = |cell| pattern.courses.iter().any(|course| course.takes(position, cell));
        // Every piece on a full board has a part in how its final spins go.
        (pattern.shape == Shape::FinalSpins || cells.into_iter().flatten().any(takes_part)).then_some(pattern)
    }
}
