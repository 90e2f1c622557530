//! What anybody can see a move do, without looking ahead. It describes a move, and proves nothing.

use crate::engine::{Cell, Move, Position, Target, bits::ones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It slides a piece.
    Slide,
    /// It puts a second piece in the centre of a board that spins.
    Pair,
    /// It puts a piece beside one of the mover's on the border.
    Chain,
    /// It puts a piece beside one of the opponent's on the border.
    Cut,
    /// In Classic, it makes three in a line that the opponent has no piece in.
    Three,
    /// In Classic, it takes a cell of a line in which only the opponent has pieces, and at least two.
    Spoil,
    Centre,
    /// It does none of these.
    Quiet,
}

impl Habit {
    /// The first of the habits that a legal move shows, and the pieces that this is about.
    pub fn of(position: Position, mv: Move) -> (Self, Vec<Cell>) {
        let (grid, mover) = (position.rules().grid(), position.mover());
        let [own, theirs] = [mover, mover.other()].map(|side| position.board.of(side));
        let Some(cell) = position.placed_on(mv) else { return (Self::Quiet, Vec::new()) };
        let (bit, is_central) = (grid.bit(cell), grid.is_central(Target::Cell(cell)));
        let neighbours = grid.bit(grid.after_spin(cell)) | grid.before_spins(bit, 1);
        let in_a_line = |pieces: u64, others: u64| {
            let open = grid.line_masks().filter(|line| line & bit != 0 && line & others == 0);
            open.map(|line| line & pieces).find(|&pieces| ones(pieces).count() >= 2).unwrap_or(0)
        };
        let candidates = match mv.slide {
            Some(slide) => vec![(Self::Slide, grid.bit(slide.from))],
            None if !grid.spins() => {
                vec![(Self::Three, in_a_line(own, theirs)), (Self::Spoil, in_a_line(theirs, own))]
            }
            None if is_central => vec![(Self::Pair, own & grid.centre)],
            None => vec![(Self::Chain, own & neighbours), (Self::Cut, theirs & neighbours)],
        };
        let plain = (if is_central { Self::Centre } else { Self::Quiet }, 0);
        let (habit, pieces) = candidates.into_iter().find(|&(_, pieces)| pieces != 0).unwrap_or(plain);
        (habit, grid.cells().filter(|&cell| grid.bit(cell) & pieces != 0).collect())
    }
}

#[test]
fn each_habit_names_its_pieces() {
    use crate::engine::Game;
    for (link, habit, pieces) in [
        ("nudge/x3:4:4:3o-d1d2b2", Habit::Slide, "d1"),
        ("orbit/4:1x2:4:3o-c2", Habit::Pair, "b3"),
        ("orbit/x3:4:4:3o-c2", Habit::Centre, ""),
        ("orbit/xo2:4:4:4-a3", Habit::Chain, "a4"),
        ("orbit/xo2:4:4:4-c4", Habit::Cut, "b4"),
        ("orbit/xo2:4:4:4-c1", Habit::Quiet, ""),
        ("classic/17271", Habit::Quiet, ""),
        ("classic/17273", Habit::Three, "a1 b1"),
        ("classic/17277", Habit::Spoil, "g2 g1"),
    ] {
        let game = Game::from_link(link).unwrap();
        let (&mv, earlier) = game.moves().split_last().unwrap();
        let (found, cells) = Habit::of(game.position_at(earlier.len()), mv);
        let cells = Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
        assert_eq!((found, cells.as_str()), (habit, pieces), "{link}");
    }
}
