//! Courses: lines that will form after some spins, and whether a set of them is enough to force a win.

use crate::engine::{Cell, FINAL_SPINS, Line, Move, Outcome, Position, Side, slices::pause};

/// A line, and the number of spins after which its pieces will stand on the line's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub line: Line,
    pub spins: u8,
}

impl Course {
    /// The courses that `side` could still fill within that many moves.
    pub(super) fn open_to(position: Position, side: Side, moves: u8) -> Vec<Self> {
        let (rules, empty) = (position.rules(), position.rules().longest_game() - position.played());
        let last = if moves >= empty { empty + FINAL_SPINS } else { moves };
        let spins = if rules.grid().spins() { 1..=last } else { 0..=0 };
        let courses = spins.flat_map(|spins| {
            rules.grid().lines().map(move |cells| Self { line: Line { side, cells }, spins })
        });
        let is_open = |course: &Self| {
            rules.abilities().slides || course.sources(position) & position.board.of(side.other()) == 0
        };
        courses.filter(is_open).collect()
    }

    /// Whether a piece on `cell` now would be part of the line.
    pub fn takes(&self, position: Position, cell: Cell) -> bool {
        self.sources(position) & position.rules().grid().bit(cell) != 0
    }

    /// The cells that the spins carry into the line.
    pub(super) fn sources(&self, position: Position) -> u64 {
        let grid = position.rules().grid();
        grid.before_spins(self.line.cells.into_iter().map(|cell| grid.bit(cell)).sum(), self.spins)
    }

    /// The source cells that still lack a piece of the line's side.
    pub(super) fn gaps(&self, position: Position) -> u64 {
        self.sources(position) & !position.board.of(self.line.side)
    }
}

/// A subset of `courses` that beats the mover within `moves` and has none to spare. `None` if even all of
/// them together do not.
pub async fn enough(position: Position, moves: u8, mut courses: Vec<Course>) -> Option<Vec<Course>> {
    if !Race::new(position, moves, &courses).is_won(position, 0).await {
        return None;
    }
    // Try first to drop the courses that are furthest from complete.
    courses.sort_by_key(|course| (course.gaps(position).count_ones(), course.spins));
    for index in (0..courses.len()).rev() {
        let course = courses.remove(index);
        if !Race::new(position, moves, &courses).is_won(position, 0).await {
            courses.insert(index, course);
        }
    }
    Some(courses)
}

/// A search in which the winner may use only some lines, and the loser any.
struct Race {
    winner: Side,
    moves: u8,
    /// Each course's spins, and its cells before each spin and after the last.
    goals: Vec<(u8, Vec<u64>)>,
}

impl Race {
    fn new(position: Position, moves: u8, courses: &[Course]) -> Self {
        let goal = |&course: &Course| {
            let stages = (0..=course.spins).rev().map(|spins| Course { spins, ..course }.sources(position));
            (course.spins, stages.collect())
        };
        Self { winner: position.mover().other(), moves, goals: courses.iter().map(goal).collect() }
    }

    async fn is_won(&self, position: Position, made: u8) -> bool {
        let is_winners_turn = position.mover() == self.winner;
        let to_come = u32::from(self.moves - made + u8::from(is_winners_turn)) / 2;
        let is_in_reach = |(spins, stages): &(u8, Vec<u64>)| {
            let cells = stages[usize::from(made.min(*spins))];
            (*spins == 0 || *spins > made)
                && (cells & !position.board.of(self.winner)).count_ones() <= to_come
        };
        if made == self.moves || !self.goals.iter().any(is_in_reach) {
            return false;
        }
        if self.moves - made >= 2 {
            pause().await;
        }
        for mv in position.moves() {
            let after = position.play(mv);
            let is_won = match after.outcome() {
                None => made + 1 < self.moves && Box::pin(self.is_won(after, made + 1)).await,
                Some(outcome) => outcome == Outcome::Won(self.winner) && self.counts(position, mv, made),
            };
            if is_won == is_winners_turn {
                return is_won;
            }
        }
        !is_winners_turn
    }

    /// Whether the winning line after `mv` is one of the goals, or one that the loser's slide gave away.
    fn counts(&self, position: Position, mv: Move, made: u8) -> bool {
        let spun = made + 1 + position.final_spin(mv).unwrap_or(0);
        let pieces = position.play(mv).board.of(self.winner);
        let stands = |(spins, stages): &(u8, Vec<u64>)| {
            [0, spun].contains(spins) && stages[usize::from(*spins)] & !pieces == 0
        };
        self.goals.iter().any(stands) || mv.slide.is_some() && position.mover() != self.winner
    }
}
