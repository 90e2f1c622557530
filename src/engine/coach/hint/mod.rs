//! A best move, and a true reason for it.

use crate::engine::{
    Cell, Level, Line, Move, Position, Solver, Step, Verdict,
    bot::{best_by_ladder, keep_best},
};

/// Further off, the line that one way of defending ends on tells a player nothing.
const LONGEST_WIN_DRAWN: u8 = 5;

/// What a hint claims of its move. Moves are counted as in a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins by that move from here against any defence, and no move wins sooner.
    ///
    /// At 1 the line stands as soon as the piece has fallen or had its own spin. At 2 every reply's
    /// own spin gives the player a line. From 3 on, the final spins count as part of the last move.
    /// Up to [`LONGEST_WIN_DRAWN`], one way of playing best on both sides ends on the hint's line.
    Wins(u8),
    /// It fills the board, and the hint's line wins on that final spin.
    WinsOnFinalSpin(u8),
    /// The reply fills the board, and whichever it is the player wins: after some replies only in
    /// the final spins. One reply ends on the hint's line.
    WinsAfterLastMove,
    /// Another move, without a slide, would let the reply and its own spin finish the hint's line.
    /// After this one the opponent has no line by then, whatever the reply. The game is a
    /// draw, or else this is the only move and the loss is further off than [`LONGEST_WIN_DRAWN`].
    Blocks {
        /// Whether every other move loses: at once, or with that same line left open.
        only: bool,
    },
    /// No move forces a win, and this one draws with best play.
    Draws {
        /// Whether there are other moves, and they all lose.
        only: bool,
    },
    /// Every move loses to best play, and this on that move from here, which is the latest.
    ///
    /// At 1 every move loses on its own spin. From 2 on, the final spins count as part of the last move.
    Delays(u8),
    /// Every move fills the board and loses, and this on that final spin, which is the latest.
    LosesOnFinalSpin(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub reason: Reason,
    /// The line that is won with or stopped, where it would stand.
    pub line: Option<Line>,
    /// The cells that spins would carry into that line.
    pub sources: Vec<Cell>,
}

/// How a game goes on to end.
struct Ending {
    line: Line,
    spins: usize,
}

/// `None` if the game is over.
pub async fn hint(solver: &Solver, position: Position) -> Option<Hint> {
    let grid = position.rules().grid();
    let verdicts = solver.analyse(position).await;
    let best = verdicts.iter().map(|&(_, verdict)| verdict).max()?;
    // The winner hurries and the loser delays, through the final spins too.
    let haste = |mv| -best.result() * i16::from(final_spin(position, mv).unwrap_or(0));
    let mut equals = verdicts.clone();
    keep_best(&mut equals, |&(mv, verdict)| (verdict, haste(mv)));
    let mv = *best_by_ladder(position, Level::Perfect, equals).first()?;
    let others = || verdicts.iter().copied().filter(|&(other, _)| other != mv);

    let blocked = blocked_line(position, mv, &verdicts);
    let is_only_block = blocked.as_ref().is_some_and(|&Ending { line, .. }| {
        let allows = |other| allowed_lines(position, other).any(|allowed| allowed == line);
        others().all(|(other, verdict)| verdict == Verdict::Loss(1) || verdict < best && allows(other))
    });

    let (reason, ending) = match best {
        Verdict::Win(moves @ ..=LONGEST_WIN_DRAWN) => {
            (how_it_wins(position, mv, moves), play_out(solver, position, mv, moves).await)
        }
        Verdict::Win(moves) => (Reason::Wins(moves), None),
        Verdict::Loss(moves) if is_only_block && moves > LONGEST_WIN_DRAWN => {
            (Reason::Blocks { only: true }, blocked)
        }
        Verdict::Loss(moves) => {
            (final_spin(position, mv).map_or(Reason::Delays(moves), Reason::LosesOnFinalSpin), None)
        }
        Verdict::Draw if blocked.is_some() => (Reason::Blocks { only: is_only_block }, blocked),
        Verdict::Draw => (
            Reason::Draws { only: others().count() > 0 && others().all(|(_, verdict)| verdict < best) },
            None,
        ),
    };
    let spun = ending.as_ref().filter(|ending| ending.spins > 0);
    let sources =
        grid.cells().filter(|&cell| spun.is_some_and(|ending| ending.takes(position, cell))).collect();
    Some(Hint { mv, reason, line: ending.map(|ending| ending.line), sources })
}

impl Ending {
    /// Whether a piece on `cell` now would be part of the line.
    fn takes(&self, position: Position, cell: Cell) -> bool {
        self.line
            .cells
            .contains(&(0..self.spins).fold(cell, |cell, _| position.rules().grid().after_spin(cell)))
    }
}

fn how_it_wins(position: Position, mv: Move, moves: u8) -> Reason {
    let after = position.play(mv);
    let needs_final_spins = |reply| final_spin(after, reply).is_some();
    match final_spin(position, mv) {
        Some(spin) => Reason::WinsOnFinalSpin(spin),
        None if moves == 2 && after.moves().into_iter().any(needs_final_spins) => Reason::WinsAfterLastMove,
        None => Reason::Wins(moves),
    }
}

/// Follows best play from `mv`, which decides the game in `moves`.
async fn play_out(solver: &Solver, mut position: Position, mut mv: Move, moves: u8) -> Option<Ending> {
    let mut spins = 0;
    for moves_left in (0..moves).rev() {
        for step in position.steps(mv).ok()? {
            match step {
                Step::Spun { .. } => spins += 1,
                Step::Ended { lines, .. } => return Some(Ending { line: *lines.first()?, spins }),
                _ => {}
            }
        }
        position = position.play(mv);
        mv = solver
            .foresee_moves(position, moves_left)
            .await
            .into_iter()
            .max_by_key(|&(_, verdict)| verdict)?
            .0;
    }
    None
}

/// Which final spin `mv` ends the game on, if it comes to those.
fn final_spin(position: Position, mv: Move) -> Option<u8> {
    position.steps(mv).ok()?.into_iter().rev().find_map(|step| match step {
        Step::Spun { final_spin, .. } => final_spin,
        _ => None,
    })
}

/// The opponent's lines that some reply to `mv` finishes, short of the final spins.
fn allowed_lines(position: Position, mv: Move) -> impl Iterator<Item = Line> {
    let after = position.play(mv);
    let replies = after.moves().into_iter();
    replies
        .filter(move |&reply| after.play(reply).outcome().is_some() && final_spin(after, reply).is_none())
        .flat_map(move |reply| after.play(reply).lines())
        .filter(move |line| line.side == after.mover())
}

/// A line that some other move would allow two moves from now, and that `mv` breaks.
fn blocked_line(position: Position, mv: Move, verdicts: &[(Move, Verdict)]) -> Option<Ending> {
    // A move can draw by answering their line with one of its own, and that stops nothing.
    if !position.play(mv).lines().is_empty() || allowed_lines(position, mv).next().is_some() {
        return None;
    }
    let placed = position.placed_on(mv)?;
    let spins = if position.rules().grid().spins() { 2 } else { 0 };
    // A threat that a slide of the player's own would create is not one that is there now.
    let careless =
        verdicts.iter().filter(|(other, verdict)| *verdict == Verdict::Loss(2) && other.slide.is_none());
    let lines = careless.flat_map(|&(other, _)| allowed_lines(position, other));
    lines.map(|line| Ending { line, spins }).find(|ending| {
        let breaks = |cell| ending.takes(position, cell);
        breaks(placed) || mv.slide.is_some_and(|slide| breaks(slide.from) && !breaks(slide.to))
    })
}

#[cfg(test)]
mod tests;
