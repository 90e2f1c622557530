//! Classic: seven columns of six, and pieces fall.
//!
//! A spare bit above each column keeps shifts and carries from reaching the next one.
//!
//! ```text
//!      .   .   .   .   .   .   .
//! 6    5  12  19  26  33  40  47
//! 5    4  11  18  25  32  39  46
//! 4    3  10  17  24  31  38  45
//! 3    2   9  16  23  30  37  44
//! 2    1   8  15  22  29  36  43
//! 1    0   7  14  21  28  35  42
//! ```

use std::sync::LazyLock;

use super::{Abilities, Grid, RuleSet};
use crate::engine::{Cell, Illegal, Move, Outcome, Step, Target, bits::Board};

pub const COLUMNS: u8 = 7;
pub const BOTTOM: u64 = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001;
pub const ALL: u64 = BOTTOM * column_mask(0);

static GRID: LazyLock<Grid> = LazyLock::new(|| {
    Grid {
        columns: COLUMNS,
        rows: 6,
        by_column: true,
        bit_of: |cell| 1 << (7 * cell.column + cell.row),
        spin: None,
        centre: column_mask(3),
        lines: Vec::new(),
    }
    .with_lines()
});

pub const fn column_mask(column: u8) -> u64 {
    0b111111 << (7 * column)
}

/// The lowest free cell of each column that has one.
#[inline(always)]
pub const fn playable(occupied: u64) -> u64 {
    (occupied + BOTTOM) & ALL
}

#[inline(always)]
pub const fn has_line(pieces: u64) -> bool {
    #[inline(always)]
    const fn along(pieces: u64, stride: u32) -> u64 {
        let pairs = pieces & pieces >> stride;
        pairs & pairs >> (2 * stride)
    }
    along(pieces, 1) | along(pieces, 6) | along(pieces, 7) | along(pieces, 8) != 0
}

pub struct Classic;

impl RuleSet for Classic {
    fn grid(&self) -> &'static Grid {
        &GRID
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            slides: false,
            wins_by_own_move: true,
            // With fewer pieces, proving that no other move wins takes too long.
            puzzles_from: 14,
            hard_foresight: 12,
            hard_exact_from: 16,
            rank_skills: [18, 50, 95, 148, 204, 294, 348, 383, 422, 462, 486, 500],
            loose_second_move: false,
        }
    }

    fn for_each_move(&self, board: Board, visit: &mut dyn FnMut(Move)) {
        let open = playable(board.occupied());
        for column in (0..COLUMNS).filter(|&column| open & column_mask(column) != 0) {
            visit(Target::Column(column).into());
        }
    }

    fn check(&self, board: Board, mv: Move) -> Result<(), Illegal> {
        let Target::Column(column @ ..COLUMNS) = mv.target else { return Err(Illegal::NotAColumn) };
        if mv.slide.is_some() {
            Err(Illegal::NoSlides)
        } else if playable(board.occupied()) & column_mask(column) == 0 {
            Err(Illegal::ColumnFull)
        } else {
            Ok(())
        }
    }

    fn play(&self, board: &mut Board, mv: Move, steps: Option<&mut Vec<Step>>) -> Option<Outcome> {
        let Target::Column(column) = mv.target else { unreachable!("the move was checked") };
        let side = board.mover();
        let landing = playable(board.occupied()) & column_mask(column);
        board.toggle(side, landing);
        if let Some(steps) = steps {
            let cell = Cell::new(column, landing.trailing_zeros() as u8 % 7);
            steps.push(Step::Placed { side, cell, fell: true });
        }
        if has_line(board.of(side)) {
            Some(Outcome::Won(side))
        } else {
            (board.occupied() == ALL).then_some(Outcome::Draw)
        }
    }
}
