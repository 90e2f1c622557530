//! Rules of thumb that choose among moves which look equally good.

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

/// Each rung keeps the best of what the one before left.
pub fn climb(position: Position, level: Level, mut moves: Vec<Move>) -> Vec<Move> {
    use Rung::{Block, Centre, OwnRun, SpoilRun, WinNow};
    // A loose second move keeps the 4×4 games varied. Without it Hard cannot be beaten when it
    // starts, and three memorised lines always beat it when it does not.
    let loose = position.rules().grid().spins() && position.played() / 2 == 1 && level != Level::Perfect;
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
