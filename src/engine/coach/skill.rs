//! Measures a player's skill in a game: the threats that they blocked, and the short wins that they took.

use std::{iter::Sum, ops::Add};

use crate::engine::{Game, Move, Side, Solver, Verdict};

/// The longest win that counts as short.
const SHORT: u8 = 3;

/// The trend compares this many latest games with the same number before them.
pub const GAMES_COMPARED: usize = 20;

/// How many standard errors a change must reach to be reported. Chance alone gets there about one time in 25.
const EVIDENT: f64 = 1.75;

/// How many chances were `used`, out `of` how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub used: u32,
    pub of: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skill {
    /// The turns at which most moves, but not all, lost within 2, and there was no short win.
    pub threats: Share,
    /// The turns at which some moves, but not all, won within 3.
    pub wins: Share,
}

/// How the last games compare with those before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    BlocksMore,
    WinsMore,
    /// No more change than chance would make.
    Steady,
    Worse,
}

pub(super) fn loses_within(verdict: Verdict, moves: u8) -> bool {
    verdict <= Verdict::Loss(moves)
}

impl Skill {
    /// The skill of that side, and the number of moves before the last threat that it did not block.
    pub async fn shown_in(solver: &Solver, game: &Game, side: Side) -> (Self, Option<usize>) {
        let (mut skill, mut missed_block) = (Self::default(), None);
        for (index, &made) in game.moves().iter().enumerate() {
            let position = game.position_at(index);
            if position.mover() == side {
                let turn = Self::at_turn(&solver.foresee_moves(position, SHORT).await, made);
                missed_block = (turn.threats.used < turn.threats.of).then_some(index).or(missed_block);
                skill = skill + turn;
            }
        }
        (skill, missed_block)
    }

    fn at_turn(verdicts: &[(Move, Verdict)], made: Move) -> Self {
        let those = |test: fn(Verdict) -> bool| {
            Vec::from_iter(verdicts.iter().filter(|&&(_, verdict)| test(verdict)).map(|&(mv, _)| mv))
        };
        let (winning, safe) = (those(|verdict| verdict > Verdict::Draw), those(|it| !loses_within(it, 2)));
        let chance = |right: &[Move], counts: bool| Share {
            used: (counts && right.contains(&made)).into(),
            of: counts.into(),
        };
        Self {
            threats: chance(&safe, winning.is_empty() && !safe.is_empty() && 2 * safe.len() < verdicts.len()),
            wins: chance(&winning, !winning.is_empty() && winning.len() < verdicts.len()),
        }
    }

    pub fn trend_from(self, before: Self) -> Trend {
        let (threats, wins) = (self.threats.rise_from(before.threats), self.wins.rise_from(before.wins));
        // Test both shares together: two separate tests would give luck two chances.
        match (threats + wins) / std::f64::consts::SQRT_2 {
            rise if rise <= -EVIDENT => Trend::Worse,
            rise if rise < EVIDENT => Trend::Steady,
            _ if threats >= wins => Trend::BlocksMore,
            _ => Trend::WinsMore,
        }
    }
}

impl Share {
    pub fn fraction(self) -> f64 {
        f64::from(self.used) / f64::from(self.of.max(1))
    }

    /// The rise since `before`, in standard errors, assuming that both shares come from the same true rate.
    fn rise_from(self, before: Self) -> f64 {
        let rate = (self + before).fraction();
        let variance = rate * (1.0 - rate) * (f64::from(self.of).recip() + f64::from(before.of).recip());
        if variance.is_normal() { (self.fraction() - before.fraction()) / variance.sqrt() } else { 0.0 }
    }
}

impl Add for Share {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { used: self.used + other.used, of: self.of + other.of }
    }
}

impl Add for Skill {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { threats: self.threats + other.threats, wins: self.wins + other.wins }
    }
}

impl Sum for Skill {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Chance, Rank, Rules, finish};

    const GAMES: u64 = 300;
    const PLAYERS: usize = 1000;

    /// The skill that a rank shows in each of many games against itself and its neighbours.
    fn games(solver: &Solver, rules: Rules, rank: u8) -> Vec<Skill> {
        let play = |seed| {
            let (mut game, mut chance) = (Game::new(rules), Chance::stream(rank.into(), seed));
            let (side, other) = (Side::BOTH[seed as usize % 2], rank - 1 + (seed % 3) as u8);
            while game.position().outcome().is_none() {
                let mover = Rank::nearest(if game.position().mover() == side { rank } else { other });
                game.try_play(finish(mover.choose_move(solver, game.position(), &mut chance)).unwrap())
                    .unwrap();
            }
            finish(Skill::shown_in(solver, &game, side)).0
        };
        (0..GAMES).map(play).collect()
    }

    /// The percentage of players who are told that they have improved, after 20 games of each kind.
    fn praised(before: &[Skill], after: &[Skill]) -> f64 {
        let mut chance = Chance::new(1);
        let mut draw = |games| (0..GAMES_COMPARED).filter_map(|_| chance.pick(games)).sum::<Skill>();
        let trends = (0..PLAYERS).map(|_| draw(after).trend_from(draw(before)));
        let count = trends.filter(|trend| matches!(trend, Trend::BlocksMore | Trend::WinsMore)).count();
        100.0 * count as f64 / PLAYERS as f64
    }

    #[test]
    fn the_trend_is_honest() {
        let solver = Solver::new();
        for &rules in Rules::ALL {
            let ranks = [1, 3, 5, 7].map(|rank| games(&solver, rules, rank));
            let constant = ranks.each_ref().map(|games| praised(games, games));
            let improved = praised(&ranks[1], &ranks[3]);
            println!("{rules}: constant at ranks 1, 3, 5 and 7: {constant:?} %; from 3 to 7: {improved} %");
            assert!(constant.iter().all(|&share| share <= 10.0) && improved >= 80.0);
        }
    }

    #[test]
    fn a_threat_and_a_short_win_count_for_the_side_that_had_them() {
        let shown = |moves, side| {
            finish(Skill::shown_in(&Solver::new(), &Game::parse(Rules::Classic, moves).unwrap(), side))
        };
        let (one_of_one, none_of_one) = (Share { used: 1, of: 1 }, Share { used: 0, of: 1 });
        assert_eq!(shown("1212131", Side::First), (Skill { wins: one_of_one, ..Skill::default() }, None));
        assert_eq!(
            shown("1212131", Side::Second),
            (Skill { threats: none_of_one, ..Skill::default() }, Some(5))
        );
        assert_eq!(shown("121211", Side::Second), (Skill { threats: one_of_one, ..Skill::default() }, None));
    }
}
