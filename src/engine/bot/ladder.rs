//! The ladder: rules of thumb that choose among moves which look equally good.
//!
//! Its rungs, in order, prefer moves that: win now; take the cell where the opponent would win (Classic
//! only); make the mover's longest run as long as possible; keep the opponent's as short as possible; and are
//! in the centre. A run is a side's pieces in a line that has none of the other side's, counted after the
//! spin.
//!
//! Hard puts the centre before the runs. Below Perfect, the bot's second move in a 4×4 game skips the last
//! three rungs, which keeps games varied and Hard beatable.

use super::{Level, keep_best};
use crate::engine::{Move, Outcome, Position};

#[derive(Clone, Copy)]
enum Rung {
    WinNow,
    Block,
    OwnRun,
    SpoilRun,
    Centre,
}

/// Narrows the moves down: each rung keeps the best of what the one before left.
pub fn climb(position: Position, level: Level, mut moves: Vec<Move>) -> Vec<Move> {
    use Rung::{Block, Centre, OwnRun, SpoilRun, WinNow};
    let is_second_move = position.played() / 2 == 1;
    let loose = is_second_move && level != Level::Perfect && position.rules().abilities().loose_second_move;
    let rungs: &[Rung] = match level {
        _ if loose => &[WinNow],
        Level::Hard => &[WinNow, Block, Centre, OwnRun, SpoilRun],
        _ => &[WinNow, Block, OwnRun, SpoilRun, Centre],
    };
    for rung in rungs {
        keep_best(&mut moves, |&mv| rung.merit(position, mv));
    }
    moves
}

impl Rung {
    fn merit(self, position: Position, mv: Move) -> u32 {
        let (grid, side, after) = (position.rules().grid(), position.mover(), position.play(mv));
        match self {
            Self::WinNow => (after.outcome() == Some(Outcome::Won(side))).into(),
            // On a spinning board a threat has to be stopped a turn early, which takes foresight.
            Self::Block if grid.spins() => 0,
            Self::Block => {
                let had_they_played_it = after.board.occupied() ^ position.board.of(side);
                grid.line_masks().any(|line| line & had_they_played_it == line).into()
            }
            Self::OwnRun => after.longest_run(side),
            Self::SpoilRun => 4 - after.longest_run(side.other()),
            Self::Centre => grid.is_central(mv.target).into(),
        }
    }
}
