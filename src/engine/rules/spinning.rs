//! Orbit and Nudge, which differ only in the slide.

use super::{
    Abilities, Grid, RuleSet,
    rings::{self, GRID, bit},
};
use crate::engine::{Cell, Illegal, Move, Outcome, Slide, Step, Target, bits::Board};

pub struct Spinning {
    pub slides: bool,
}

fn cells_in(set: u64) -> impl Iterator<Item = Cell> {
    GRID.cells().filter(move |&cell| bit(cell) & set != 0)
}

fn vacant(occupied: u64, cell: Cell) -> Result<(), Illegal> {
    if occupied & bit(cell) == 0 { Ok(()) } else { Err(Illegal::Taken(cell)) }
}

fn both_ends(slide: Slide) -> u64 {
    bit(slide.from) | bit(slide.to)
}

impl RuleSet for Spinning {
    fn grid(&self) -> &'static Grid {
        &GRID
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            slides: self.slides,
            wins_by_own_move: false,
            puzzles_from: 0,
            hard_foresight: 6,
            hard_exact_from: 8,
            rank_skills: if self.slides {
                [0, 30, 65, 165, 235, 275, 310, 350, 380, 425, 470, 500]
            } else {
                [0, 33, 70, 203, 232, 260, 290, 335, 385, 430, 470, 500]
            },
            // Otherwise Hard cannot be beaten when it starts, and always loses to three memorised lines when
            // it moves second.
            loose_second_move: true,
        }
    }

    fn for_each_move(&self, board: Board, visit: &mut dyn FnMut(Move)) {
        let empty = !board.occupied();
        let mut place = |slide: Option<Slide>| {
            for cell in cells_in(empty ^ slide.map_or(0, both_ends)) {
                visit(Move { slide, target: Target::Cell(cell) });
            }
        };
        place(None);
        if self.slides {
            for from in cells_in(board.of(board.mover().other())) {
                for to in cells_in(empty).filter(|to| to.is_beside(from)) {
                    place(Some(Slide { from, to }));
                }
            }
        }
    }

    fn check(&self, board: Board, mv: Move) -> Result<(), Illegal> {
        let on_board = |cell| if GRID.holds(cell) { Ok(cell) } else { Err(Illegal::NotACell) };
        let Target::Cell(cell) = mv.target else { return Err(Illegal::NotACell) };
        let mut occupied = board.occupied();
        if let Some(slide) = mv.slide {
            let (from, to) = (on_board(slide.from)?, on_board(slide.to)?);
            if !self.slides {
                return Err(Illegal::NoSlides);
            }
            if board.of(board.mover().other()) & bit(from) == 0 {
                return Err(Illegal::NothingToSlide(from));
            }
            if !from.is_beside(to) {
                return Err(Illegal::SlideTooFar);
            }
            vacant(occupied, to)?;
            occupied ^= both_ends(slide);
        }
        vacant(occupied, on_board(cell)?)
    }

    fn play(&self, board: &mut Board, mv: Move, mut steps: Option<&mut Vec<Step>>) -> Option<Outcome> {
        let Target::Cell(cell) = mv.target else { unreachable!("the move was checked") };
        let side = board.mover();
        board.toggle(side.other(), mv.slide.map_or(0, both_ends));
        board.toggle(side, bit(cell));
        if let Some(steps) = &mut steps {
            steps.extend(mv.slide.map(Step::Slid));
            steps.push(Step::Placed { side, cell, fell: false });
        }
        rings::spin_and_judge(board, |before, number| {
            if let Some(steps) = &mut steps {
                steps.push(Step::Spun {
                    motions: cells_in(before.occupied()).map(|from| (from, GRID.after_spin(from))).collect(),
                    final_spin: (number > 0).then_some(number),
                });
            }
        })
    }
}
