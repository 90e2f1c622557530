//! Boards that give the weaker of two players a head start. That player moves first.

use crate::engine::{
    Cell, Chance, Diagram, Game, Position, Rules, Side, Solver, Target, Verdict, coach::loses_at_once,
    slices::pause,
};

/// The largest head start.
pub const MAX_HEAD_START: u8 = 4;

/// On a board that spins, the easiest of this many is dealt. Any won board would end in a draw too often.
const BOARDS_COMPARED: usize = 12;

/// For Classic's head starts from 0: each side's pieces, and the number of first moves that win in two.
const CLASSIC: [(u8, usize); MAX_HEAD_START as usize + 1] = [(0, 0), (2, 1), (3, 2), (6, 2), (7, 3)];

/// A game whose first player has a head start of `size`, and a forced win that is not immediate.
///
/// On a board that spins, they have `size` pieces in the centre, and the other side as many on the border. In
/// Classic such pieces do not help a beginner enough, so there a larger one has more first moves that win in two.
pub async fn head_start(solver: &Solver, rules: Rules, size: u8, chance: &mut Chance) -> Game {
    let mut boards = Vec::new();
    while boards.len() < if rules.grid().spins() { BOARDS_COMPARED } else { 1 } {
        let position = sketch_of_head_start(rules, size, chance);
        if (rules.grid().spins() || wins_in_two(position) >= CLASSIC[usize::from(size)].1)
            && matches!(solver.verdict(position).await, Some(Verdict::Win(2..)))
        {
            boards.push((ease(solver, position).await, position));
        }
        pause().await;
    }
    let (_, easiest) = boards.into_iter().max_by_key(|&(ease, _)| ease).expect("there is at least one board");
    Game::starting_at(easiest)
}

/// How likely a guess is to win soon. Each winning move counts, and a quicker one counts for more.
async fn ease(solver: &Solver, position: Position) -> usize {
    let verdicts = solver.foresee_moves(position, if position.rules().grid().spins() { 9 } else { 3 }).await;
    let worth =
        |&(_, verdict): &(_, Verdict)| if let Verdict::Win(moves) = verdict { 4096 >> moves } else { 0 };
    verdicts.iter().map(worth).sum::<usize>() / verdicts.len()
}

/// A board that looks like a head start of that size, but is not proved to be won.
pub fn sketch_of_head_start(rules: Rules, size: u8, chance: &mut Chance) -> Position {
    let pieces = if rules.grid().spins() { size } else { CLASSIC[usize::from(size)].0 };
    loop {
        let mut diagram = Diagram::from(Position::start(rules));
        for side in Side::BOTH.repeat(pieces.into()) {
            let free = free_cells(rules, diagram, side);
            diagram.set(chance.pick(&free).expect("each side's cells outnumber its pieces"), Some(side));
        }
        if let Ok(position) = diagram.position()
            && position.outcome().is_none()
        {
            return position;
        }
    }
}

/// Where a piece of that side may be dealt: the first side's in the middle, and the other's around that.
fn free_cells(rules: Rules, diagram: Diagram, side: Side) -> Vec<Cell> {
    let (grid, is_free) = (rules.grid(), |cell| diagram.owner(cell).is_none());
    let is_for_side = |&cell: &Cell| match side {
        _ if grid.spins() => grid.is_central(Target::Cell(cell)) == (side == Side::First),
        _ if cell.row > 0 && is_free(Cell::new(cell.column, cell.row - 1)) => false,
        Side::First => (1..=5).contains(&cell.column),
        Side::Second => cell.column != 3,
    };
    grid.cells().filter(|&cell| is_free(cell)).filter(is_for_side).collect()
}

/// The number of moves after which every reply loses at once.
fn wins_in_two(position: Position) -> usize {
    let is_won = |after: &Position| {
        after.outcome().is_none() && after.moves().into_iter().all(|reply| loses_at_once(*after, reply))
    };
    position.moves().into_iter().map(|mv| position.play(mv)).filter(is_won).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::finish;

    #[test]
    fn each_is_a_win_that_is_not_immediate_with_the_helped_side_in_the_centre() {
        let (solver, mut chance) = (Solver::new(), Chance::new(1));
        for (&rules, size) in
            Rules::ALL.iter().flat_map(|rules| (1..=MAX_HEAD_START).map(move |n| (rules, n)))
        {
            for _ in 0..5 {
                let position = finish(head_start(&solver, rules, size, &mut chance)).position();
                let verdicts = finish(solver.foresee_moves(position, 3));
                assert!(position.mover() == Side::First && verdicts.iter().all(|it| it.1 != Verdict::Win(1)));
                if rules.grid().spins() {
                    let is_placed =
                        |(cell, side)| rules.grid().is_central(Target::Cell(cell)) == (side == Side::First);
                    assert!(position.played() == 2 * size && position.pieces().all(is_placed));
                    assert!(finish(solver.verdict(position)) > Some(Verdict::Draw));
                } else {
                    let quick = verdicts.iter().filter(|it| it.1 == Verdict::Win(3)).count();
                    assert!(quick >= CLASSIC[usize::from(size)].1 && quick > 0);
                }
            }
        }
    }
}
