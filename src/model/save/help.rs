//! The help that makes a game of two players at one device an even one.

use serde::{Deserialize, Serialize};

use crate::{engine::MAX_HEAD_START, model::Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Help {
    /// Who gets it. Without anybody, the other fields only wait.
    pub helped: Option<Colour>,
    /// From 0 to `MAX_HEAD_START`.
    pub head_start: u8,
    /// Whether a warning comes before a move that loses at once.
    pub warns: bool,
    /// Whether the head start follows the results.
    pub adjusts: bool,
}

impl Default for Help {
    fn default() -> Self {
        Self { helped: None, head_start: 2, warns: false, adjusts: false }
    }
}

impl Help {
    /// The colour that gets a head start, if one does.
    pub fn ahead(self) -> Option<Colour> {
        self.helped.filter(|_| self.head_start > 0)
    }

    /// The help after a game that `winner` has won.
    pub(super) fn after_win_of(self, winner: Colour) -> Self {
        let head_start = match self.helped.filter(|_| self.adjusts) {
            Some(helped) if helped == winner => self.head_start.saturating_sub(1),
            Some(_) => MAX_HEAD_START.min(self.head_start + 1),
            None => self.head_start,
        };
        Self { head_start, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        Chance, Move, Outcome, Position, Rank, Rules, Side, Solver, coach::warning, finish, head_start,
    };

    /// A child's move: a win in one if there is one, and otherwise a guess. It heeds every warning.
    fn guess(position: Position, help: Help, chance: &mut Chance) -> Option<Move> {
        let moves = position.moves();
        let wins = |&&mv: &&Move| position.play(mv).outcome() == Some(Outcome::Won(position.mover()));
        let mut guesses = std::iter::from_fn(|| chance.pick(&moves));
        moves
            .iter()
            .find(wins)
            .copied()
            .or_else(|| guesses.find(|&mv| !help.warns || warning(position, mv).is_none()))
    }

    /// The child's wins and draws against rank 7, in % of the games.
    fn series(solver: &Solver, rules: Rules, mut help: Help, games: u32) -> [u32; 2] {
        let (mut chance, mut counts) = (Chance::new(1), [0; 2]);
        for game in 0..games {
            let (mut position, child) = match help.head_start {
                0 => (Position::start(rules), Side::BOTH[game as usize % 2]),
                size => (finish(head_start(solver, rules, size, &mut chance)).position(), Side::First),
            };
            while position.outcome().is_none() {
                let mv = if position.mover() == child {
                    guess(position, help, &mut chance)
                } else {
                    finish(Rank::nearest(7).choose_move(solver, position, &mut chance))
                };
                position = position.play(mv.unwrap());
            }
            if let Some(Outcome::Won(side)) = position.outcome() {
                counts[0] += u32::from(side == child);
                help = help.after_win_of(if side == child { Colour::Orange } else { Colour::Blue });
            } else {
                counts[1] += 1;
            }
        }
        counts.map(|count| (100 * count + games / 2) / games)
    }

    const WARNED: Help = Help { helped: Some(Colour::Orange), head_start: 2, warns: true, adjusts: false };

    #[test]
    fn with_help_that_adjusts_a_guessing_child_wins_a_fair_share() {
        let solver = Solver::new();
        for &rules in Rules::ALL {
            let games = if rules == Rules::Classic { 100 } else { 2000 };
            let [wins, _] = series(&solver, rules, Help { adjusts: true, ..WARNED }, games);
            assert!((35..=60).contains(&wins), "{wins} % in {rules}");
        }
    }

    #[test]
    #[ignore = "it prints the figures of docs/performance.md"]
    fn each_head_start_helps_more_than_the_last() {
        let solver = Solver::new();
        for &rules in Rules::ALL {
            let play = |help| series(&solver, rules, help, 2000);
            let fixed =
                Vec::from_iter((0..=MAX_HEAD_START).map(|head_start| play(Help { head_start, ..WARNED })));
            let (alone, adjusted) =
                (Help { head_start: 0, warns: false, ..WARNED }, Help { adjusts: true, ..WARNED });
            println!("{rules}: alone {:?}, warned {fixed:?}, adjusted {:?}", play(alone), play(adjusted));
            assert!(fixed.is_sorted_by_key(|[wins, _]| wins));
        }
    }
}
