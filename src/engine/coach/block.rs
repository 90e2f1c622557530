//! Block puzzles: positions in which the opponent is about to win.

use super::{Pattern, jobs::find, pattern::stopped_by, skill::loses_within};
use crate::engine::{
    Game, Move, Position, Rules, Solver, Verdict,
    solver::{Goal, Wanted},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockPuzzle {
    /// The number of moves within which a wrong one loses.
    pub depth: u8,
    /// Each move's verdict, as far as that depth shows it.
    verdicts: Vec<(Move, Verdict)>,
}

impl BlockPuzzle {
    /// The depth for a player whose winning puzzles are that long. A plain block in Classic is no puzzle.
    pub fn depth_for(rules: Rules, length: u8) -> u8 {
        let least = if rules.abilities().wins_by_own_move { 4 } else { 2 };
        ((length - 1) & !1).clamp(least, 6)
    }

    /// The puzzle of that position, if most of its moves, but not all, lose within `depth`.
    pub async fn at(solver: &Solver, position: Position, depth: u8) -> Option<Self> {
        let puzzle = Self { depth, verdicts: solver.foresee_moves(position, depth).await };
        let right = puzzle.right_moves().count();
        (right > 0 && 2 * right < puzzle.verdicts.len()).then_some(puzzle)
    }

    /// A position in which one move does not lose at all, and all others lose within `depth`.
    pub async fn find(solver: &Solver, rules: Rules, depth: u8, seed: u64, index: u64) -> (Game, Self) {
        let (game, _) = find(solver, Wanted { rules, goal: Goal::Block(depth), seed, index }).await;
        let verdicts = solver.foresee_moves(game.position(), depth).await;
        (game, Self { depth, verdicts })
    }

    fn right_moves(&self) -> impl Iterator<Item = Move> {
        self.verdicts.iter().map(|&(mv, _)| mv).filter(|&mv| self.loss_after(mv).is_none())
    }

    /// The loss that a move brings, or `None` if it is right.
    pub fn loss_after(&self, mv: Move) -> Option<Verdict> {
        let verdict = self.verdicts.iter().find(|&&(listed, _)| listed == mv)?.1;
        loses_within(verdict, self.depth).then_some(verdict)
    }

    /// The line that a right move stops, if it is a plain one.
    pub fn threat(&self, position: Position) -> Option<Pattern> {
        self.right_moves().find_map(|mv| stopped_by(position, mv))
    }
}

#[test]
fn a_block_puzzle_has_one_move_that_holds_and_all_others_lose_in_time() {
    use super::pattern::FURTHEST;
    use crate::engine::finish;
    let solver = Solver::new();
    for &rules in Rules::ALL {
        for (length, seed) in [3, 5, 9].into_iter().flat_map(|length| (0..4).map(move |seed| (length, seed)))
        {
            let depth = BlockPuzzle::depth_for(rules, length);
            let (game, puzzle) = finish(BlockPuzzle::find(&solver, rules, depth, seed, 0));
            let mut verdicts = finish(solver.analyse(game.position()));
            verdicts.sort_by_key(|&(_, verdict)| verdict);
            let [.., (_, second), (answer, best)] = verdicts[..] else { unreachable!() };
            assert!((Verdict::Draw..Verdict::Win(FURTHEST)).contains(&best), "{best} in {}", game.link());
            assert!([depth - 1, depth].map(Verdict::Loss).contains(&second), "{second} in {}", game.link());
            assert!(verdicts.iter().all(|&(mv, _)| puzzle.loss_after(mv).is_none() == (mv == answer)));
        }
    }
}
