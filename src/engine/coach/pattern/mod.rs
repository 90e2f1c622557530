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

/// How many equally good moves are tried in the search for one that has a pattern.
pub const MOVES_TRIED: usize = 6;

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
        let pattern = pattern.earlier(position, 1);
        let placed = position.placed_on(mv)?;
        let (above, grid) = (Cell::new(placed.column, placed.row + 1), position.rules().grid());
        let opens_a_cell = grid.by_column && grid.holds(above) && pattern.takes(position, above);
        // Every piece on a full board has a part in how its final spins go.
        let has_a_part =
            pattern.shape == Shape::FinalSpins || opens_a_cell || pattern.is_touched_by(position, mv);
        has_a_part.then_some(pattern)
    }

    /// The opponent's pattern that wins after `mv`, whose verdict that is.
    pub(super) async fn allowed_by(
        solver: &Solver,
        position: Position,
        mv: Move,
        verdict: Verdict,
    ) -> Option<Self> {
        let moves = match verdict {
            Verdict::Loss(1) => {
                let courses = defence::allowed_by(position, mv);
                return (!courses.is_empty()).then(|| Self::new(Shape::TheirSpin, courses));
            }
            Verdict::Loss(moves) if moves <= FURTHEST + 1 => moves - 1,
            _ => return None,
        };
        let after = position.play(mv);
        let winning = attack::moves_that_bring(solver, after, Verdict::Win(moves), moves).await;
        for reply in winning.into_iter().take(MOVES_TRIED) {
            if let Some(pattern) = Self::made_by(solver, after, reply, Verdict::Win(moves)).await {
                return Some(pattern.earlier(position, 1));
            }
        }
        None
    }

    /// Whether a piece on `cell` now would be part of one of its lines.
    pub fn takes(&self, position: Position, cell: Cell) -> bool {
        self.courses.iter().any(|course| course.takes(position, cell))
    }

    /// Whether `mv` puts a piece on one of its cells, or slides one away from there.
    pub(super) fn is_touched_by(&self, position: Position, mv: Move) -> bool {
        let cells = [position.placed_on(mv), mv.slide.map(|slide| slide.from)];
        cells.into_iter().flatten().any(|cell| self.takes(position, cell))
    }

    /// What its pieces look like now. A single line goes by the centre pair or the border chain that it has.
    pub fn figure(&self, position: Position) -> Shape {
        let (grid, cells) = (position.rules().grid(), self.courses[0].sources(position));
        let pieces = cells & position.board.of(self.side());
        match self.shape {
            Shape::Threats | Shape::CentrePair | Shape::BorderChain | Shape::FinalSpins | Shape::Step => {
                self.shape
            }
            _ if !grid.spins() => Shape::Line,
            _ if (pieces & grid.centre).count_ones() == 2 => Shape::CentrePair,
            _ if cells & grid.centre == 0 && pieces & grid.before_spins(pieces, 1) != 0 => Shape::BorderChain,
            _ => Shape::Line,
        }
    }
}
