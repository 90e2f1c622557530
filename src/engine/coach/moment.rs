//! The one position of a game that has the most to teach.

use super::{
    Analysis, Hint, Idea, Mistake, Pattern, lapses,
    pattern::{FURTHEST, step_given_by, stopped_by},
};
use crate::engine::{Game, Move, Outcome, Side, Solver, Verdict};

/// A mistake of at most this depth can be reasoned out even if its idea has no name.
const SHALLOW: u8 = 3;

/// What a moment asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A move that wins in that many.
    Win(u8),
    /// A move that does not lose, or holds out longer.
    Defend,
    /// Nothing: the better move is too hard to reason out, so it is shown.
    SeeBetter,
    /// Nothing: no move was worse than another, and this is the loser's last turn.
    SeeThreat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The number of the game's moves that came before it.
    pub index: usize,
    pub task: Task,
    analysis: Analysis,
    /// A best move.
    pub answer: Hint,
    /// What the player had to see.
    pub idea: Idea,
}

impl Mistake {
    /// Those of a finished game's `lapses` that `side` can learn from, the easiest to see first, and of equals the
    /// last. In a drawn game only missed wins count, and in a won game only short missed wins.
    pub(crate) fn lessons(lapses: &[Self], game: &Game, side: Side) -> Vec<Self> {
        let counts = |mistake: &Self| match game.position().outcome() {
            Some(Outcome::Won(winner)) if winner != side => true,
            Some(Outcome::Won(_)) => mistake.is_about_a_win() && mistake.is_plain(),
            _ => mistake.is_about_a_win(),
        };
        let own = lapses.iter().copied().filter(|lapse| game.position_at(lapse.index).mover() == side);
        let mut lessons = Vec::from_iter(own.filter(|lapse| lapse.is_clear() && counts(lapse)).rev());
        lessons.sort_by_key(|mistake| mistake.depth());
        lessons
    }
}

impl Task {
    /// Whether the player is asked for a move.
    pub fn is_set(self) -> bool {
        matches!(self, Self::Win(_) | Self::Defend)
    }
}

impl Moment {
    /// The moment to teach `side`, or `None` if that side has neither lost the game nor missed a win.
    pub async fn of(solver: &Solver, game: &Game, side: Side) -> Option<Self> {
        let is_own = |index: usize| game.position_at(index).mover() == side;
        let mut lapses = lapses(solver, game).await;
        lapses.retain(|lapse| is_own(lapse.index));
        let lessons = Mistake::lessons(&lapses, game, side);
        for &mistake in &lessons {
            // Of the mistakes that are further off, only one on the border of a 4×4 board can have an idea.
            if (mistake.depth() <= FURTHEST + 1 || game.rules().grid().spins())
                && let Some(moment) = Self::asking_about(solver, game, mistake).await
            {
                return Some(moment);
            }
        }
        let is_lost = game.position().outcome() == Some(Outcome::Won(side.other()));
        if let Some(lapse) = Mistake::costliest(if is_lost { lapses } else { lessons }.into_iter()) {
            return Self::at(solver, game, lapse.index, Task::SeeBetter).await;
        }
        let last_turn = (0..game.moves().len()).rfind(|&index| is_lost && is_own(index))?;
        let mut moment = Self::at(solver, game, last_turn, Task::SeeThreat).await?;
        if let Verdict::Loss(moves) = moment.answer.verdict {
            moment.answer.threat = Pattern::against(solver, game.position_at(last_turn), moves).await;
        }
        Some(moment)
    }

    async fn at(solver: &Solver, game: &Game, index: usize, task: Task) -> Option<Self> {
        let analysis = Analysis::of(solver, game.position_at(index), None, || {}).await;
        let answer = analysis.hint.clone()?;
        Some(Self { index, task, analysis, idea: answer.idea.clone(), answer })
    }

    /// The moment of that mistake, if a person can reason out a better move.
    async fn asking_about(solver: &Solver, game: &Game, mistake: Mistake) -> Option<Self> {
        let (position, made) = (game.position_at(mistake.index), game.moves()[mistake.index]);
        let task = match mistake.best {
            Verdict::Win(moves) if mistake.is_about_a_win() => Task::Win(moves),
            _ => Task::Defend,
        };
        let mut moment = Self::at(solver, game, mistake.index, task).await?;
        if task == Task::Defend {
            let mut right = position.moves().into_iter().filter(|&mv| moment.accepts(mv));
            let plain =
                right.find_map(|mv| stopped_by(position, mv)).or_else(|| step_given_by(position, made));
            let threat = match plain {
                Some(threat) if mistake.depth() <= 2 => Some(threat),
                _ => Pattern::allowed_by(solver, position, made, mistake.made).await,
            };
            moment.idea = threat.map_or(moment.idea, Idea::Stops);
        }
        let grid = position.rules().grid();
        let is_fair = match moment.idea {
            Idea::Makes(_) | Idea::Stops(_) => true,
            // "Centre first" must be all that there is to know.
            Idea::CentreFirst => {
                let plain = position.moves().into_iter().filter(|mv| mv.slide.is_none());
                plain.filter(|mv| grid.is_central(mv.target)).all(|mv| moment.accepts(mv))
            }
            Idea::Habit(..) => mistake.depth() <= SHALLOW,
        };
        is_fair.then_some(moment)
    }

    pub fn verdict(&self, mv: Move) -> Option<Verdict> {
        self.analysis.verdict(mv)
    }

    /// Whether that move does what is asked. A defence need not find a win too.
    pub fn accepts(&self, mv: Move) -> bool {
        let best = self.answer.verdict;
        let enough = if matches!(self.task, Task::Win(_)) { best } else { best.min(Verdict::Draw) };
        self.verdict(mv).is_some_and(|made| !Mistake::is_one(made, enough))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Chance, Rank, Rules, finish};

    /// The moments of games that ranks 3 to 7 lose to their own rank and the next two.
    fn moments_of_losses(rules: Rules, losses: usize) -> Vec<(Game, Moment)> {
        let solver = Solver::new();
        let lost = |number: u64| {
            let (mut game, mut chance) = (Game::new(rules), Chance::new(number));
            let (side, rank) = (Side::BOTH[number as usize % 2], 3 + (number % 5) as u8);
            while game.position().outcome().is_none() {
                let mover = if game.position().mover() == side { rank } else { rank + (number % 3) as u8 };
                let mv = finish(Rank::nearest(mover).choose_move(&solver, game.position(), &mut chance));
                game.try_play(mv.unwrap()).unwrap();
            }
            let is_lost = game.position().outcome() == Some(Outcome::Won(side.other()));
            is_lost.then(|| (game.clone(), finish(Moment::of(&solver, &game, side)).unwrap()))
        };
        (0..).filter_map(lost).take(losses).collect()
    }

    /// With `--nocapture` it prints the figures of `docs/performance.md`.
    fn check_tasks(rules: Rules, losses: usize) {
        let mut tasks = moments_of_losses(rules, losses);
        tasks.retain(|(_, moment)| moment.task.is_set());
        for (game, moment) in &tasks {
            let made = game.moves()[moment.index];
            assert!(!moment.accepts(made) && moment.accepts(moment.answer.mv), "{}", game.link());
        }
        let named = tasks.iter().filter(|(_, moment)| moment.idea.is_proved()).count();
        println!("{rules}: {losses} losses set {} tasks, of which {named} have a proved idea", tasks.len());
        assert!(5 * named >= 4 * tasks.len() && 2 * tasks.len() > losses);
    }

    #[test]
    fn most_losses_set_a_task_and_four_in_five_tasks_have_a_proved_idea() {
        check_tasks(Rules::Orbit, 300);
        check_tasks(Rules::Nudge, 300);
    }

    #[test]
    #[ignore = "it takes minutes"]
    fn most_losses_set_a_task_in_classic_too() {
        check_tasks(Rules::Classic, 100);
    }

    #[test]
    fn a_guesser_who_loses_to_the_top_rank_is_hardly_ever_blameless() {
        let (solver, mut chance, mut blameless) = (Solver::new(), Chance::new(1), 0);
        for _ in 0..150 {
            let mut game = Game::new(Rules::Orbit);
            while let Some(guess) = chance.pick(&game.position().moves()) {
                let best =
                    || finish(Rank::nearest(Rank::TOP).choose_move(&solver, game.position(), &mut chance));
                let mv = (game.position().mover() == Side::First).then(best).flatten();
                game.try_play(mv.unwrap_or(guess)).unwrap();
            }
            let moment = finish(Moment::of(&solver, &game, Side::Second)).unwrap();
            blameless += u32::from(moment.task == Task::SeeThreat);
        }
        println!("{blameless} of 150 are blameless");
        assert!(blameless <= 3, "{blameless}");
    }
}
