//! Block puzzles: positions in which the opponent is about to win.

use super::{Mistake, Pattern, jobs::find, pattern::stopped_by, skill::loses_within};
use crate::engine::{
    Game, Move, Position, Rules, Solver, Verdict,
    solver::{Goal, Wanted},
};

/// How many moves ahead a puzzle's only block is searched. This covers any 4×4 game; searching a Classic game
/// to its end could take a second.
const FORESIGHT: u8 = 16;

/// A block puzzle, with the verdict of each of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockPuzzle {
    /// Most of the puzzle's moves lose within this many moves.
    pub depth: u8,
    /// Each move's verdict. All are exact, except that a sole right move may not be searched to the end.
    verdicts: Vec<(Move, Verdict)>,
}

impl BlockPuzzle {
    /// The depth for a player whose win puzzles are `length` moves long. In Classic it is at least 4, since
    /// blocking an immediate win is too easy there.
    pub fn depth_for(rules: Rules, length: u8) -> u8 {
        let least = if rules.abilities().wins_by_own_move { 4 } else { 2 };
        ((length - 1) & !1).clamp(least, 6)
    }

    /// The puzzle of that position, if most of its moves, but not all, lose within `depth`.
    pub async fn at(solver: &Solver, position: Position, depth: u8) -> Option<Self> {
        let mut verdicts = solver.foresee_moves(position, FORESIGHT).await;
        let blocks = verdicts.iter().filter(|&&(_, verdict)| !loses_within(verdict, depth)).count();
        if blocks == 0 || 2 * blocks >= verdicts.len() {
            return None;
        }
        if blocks > 1 {
            // With several blocks, only a search to the end of the game tells which of them hold.
            verdicts = solver.analyse(position).await;
        }
        Some(Self { depth, verdicts })
    }

    /// A position in which one move does not lose at all, and all others lose within `depth`.
    pub async fn find(solver: &Solver, rules: Rules, depth: u8, seed: u64, index: u64) -> (Game, Self) {
        let (game, _) = find(solver, Wanted { rules, goal: Goal::Block(depth), seed, index }).await;
        let verdicts = solver.foresee_moves(game.position(), depth).await;
        (game, Self { depth, verdicts })
    }

    fn right_moves(&self) -> impl Iterator<Item = Move> {
        self.verdicts.iter().map(|&(mv, _)| mv).filter(|&mv| self.fault_of(mv).is_none())
    }

    fn best(&self) -> Option<Verdict> {
        self.verdicts.iter().map(|&(_, verdict)| verdict).max()
    }

    /// The verdict of a wrong move, or `None` for a right move: one that outlasts the threat and is no
    /// [`Mistake`].
    pub fn fault_of(&self, mv: Move) -> Option<Verdict> {
        let &(_, verdict) = self.verdicts.iter().find(|&&(listed, _)| listed == mv)?;
        // Any win will do, since no quick one was asked for.
        let is_mistake = verdict <= Verdict::Draw && Mistake::is_one(verdict, self.best()?);
        (loses_within(verdict, self.depth) || is_mistake).then_some(verdict)
    }

    /// The number of moves in which even the best move loses, if the search has found a loss.
    pub fn loss_anyway(&self) -> Option<u8> {
        if let Some(Verdict::Loss(moves)) = self.best() { Some(moves) } else { None }
    }

    /// The line that a right move stops, if it is a plain one.
    pub fn threat(&self, position: Position) -> Option<Pattern> {
        self.right_moves().find_map(|mv| stopped_by(position, mv))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        Chance, Side,
        coach::{Skill, pattern::FURTHEST},
        finish,
    };

    #[test]
    fn a_block_puzzle_has_one_move_that_holds_and_all_others_lose_in_time() {
        let solver = Solver::new();
        for &rules in Rules::ALL {
            for (length, seed) in
                [3, 5, 9].into_iter().flat_map(|length| (0..4).map(move |seed| (length, seed)))
            {
                let depth = BlockPuzzle::depth_for(rules, length);
                let (game, puzzle) = finish(BlockPuzzle::find(&solver, rules, depth, seed, 0));
                let mut verdicts = finish(solver.analyse(game.position()));
                verdicts.sort_by_key(|&(_, verdict)| verdict);
                let [.., (_, second), (answer, best)] = verdicts[..] else { unreachable!() };
                assert!((Verdict::Draw..Verdict::Win(FURTHEST)).contains(&best), "{best} in {}", game.link());
                assert!(
                    [depth - 1, depth].map(Verdict::Loss).contains(&second),
                    "{second} in {}",
                    game.link()
                );
                assert!(verdicts.iter().all(|&(mv, _)| puzzle.fault_of(mv).is_none() == (mv == answer)));
            }
        }
    }

    /// The block puzzle at the link's position, and the fault that it finds with each of `moves`.
    fn judged<const N: usize>(link: &str, moves: [&str; N]) -> (BlockPuzzle, [Option<Verdict>; N]) {
        let position = Game::from_link(link).unwrap().position();
        let puzzle = finish(BlockPuzzle::at(&Solver::new(), position, 2)).unwrap();
        let named = |name| position.moves().into_iter().find(|mv| mv.to_string() == name).unwrap();
        let faults = moves.map(|name| puzzle.fault_of(named(name)));
        (puzzle, faults)
    }

    #[test]
    fn a_block_that_loses_later_is_wrong_beside_one_that_draws() {
        let (puzzle, faults) = judged("orbit/c3-b2-b4-d1-b2-c3-c1-d4", ["a3", "b1", "a1"]);
        assert_eq!(faults, [None, Some(Verdict::Loss(4)), Some(Verdict::Loss(2))]);
        assert_eq!(puzzle.loss_anyway(), None);
    }

    #[test]
    fn in_a_lost_game_the_block_is_right_and_the_loss_is_known() {
        let (puzzle, faults) = judged("orbit/b3-d3-c1-a1-c3", ["a1", "a2"]);
        assert_eq!(faults, [None, Some(Verdict::Loss(2))]);
        assert_eq!(puzzle.loss_anyway(), Some(5));
    }

    #[test]
    fn every_missed_block_opens_and_takes_only_moves_as_good_as_the_best() {
        let (solver, mut chance) = (Solver::new(), Chance::new(1));
        let mut later_faults = 0;
        for &rules in Rules::ALL {
            for _ in 0..400 {
                let mut game = Game::new(rules);
                while let Some(mv) = chance.pick(&game.position().moves()) {
                    game.try_play(mv).unwrap();
                }
                for side in Side::BOTH {
                    let Some(index) = finish(Skill::shown_in(&solver, &game, side)).1 else { continue };
                    let (position, link) = (game.position_at(index), game.truncated(index).link());
                    let puzzle = finish(BlockPuzzle::at(&solver, position, 2)).expect(&link);
                    assert!(puzzle.fault_of(game.moves()[index]).is_some(), "{link}");
                    // Earlier Classic positions take too long to analyse.
                    if position.played() < rules.abilities().puzzles_from {
                        continue;
                    }
                    let verdicts = finish(solver.analyse(position));
                    let best = verdicts.iter().map(|&(_, verdict)| verdict).max().unwrap();
                    for (mv, verdict) in verdicts {
                        match puzzle.fault_of(mv) {
                            Some(said) => assert!(said == verdict && verdict < best, "{mv} in {link}"),
                            None => assert!(
                                verdict.result() == best.result() && !loses_within(verdict, 2),
                                "{mv} in {link}"
                            ),
                        }
                        later_faults += usize::from(puzzle.fault_of(mv) > Some(Verdict::Loss(2)));
                    }
                }
            }
        }
        assert!(later_faults > 0);
    }
}
