//! The one position of a game that has the most to teach.

use super::{
    Analysis, Hint, Mistake, Pattern,
    pattern::{step_given_by, stopped_by},
};
use crate::engine::{Game, Move, Outcome, Side, Solver, Verdict};

/// The task that a moment sets the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Win(u8),
    /// A move that stops the line of the moment's threat.
    Block,
    /// A Classic move that avoids the cell right under the opponent's winning cell.
    GiveNoStep,
    /// A move that holds, or holds out longer.
    Defend,
    /// No task: the game was lost from the start, and this is the loser's last turn.
    Look,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The number of the game's moves that came before it.
    pub index: usize,
    pub task: Task,
    analysis: Analysis,
    /// A best move.
    pub answer: Hint,
    /// The pattern that the player had to see coming.
    pub threat: Option<Pattern>,
}

impl Mistake {
    /// The mistake by `side` that was easiest to see in a finished game, and the last of them if several tie.
    /// In a drawn game only missed wins count, and in a won game only short missed wins.
    pub(crate) fn easiest(all: &[Self], game: &Game, side: Side) -> Option<Self> {
        let counts = |mistake: &Self| match game.position().outcome() {
            Some(Outcome::Won(winner)) if winner != side => true,
            Some(Outcome::Won(_)) => mistake.is_about_a_win() && mistake.is_plain(),
            _ => mistake.is_about_a_win(),
        };
        let own = all.iter().copied().filter(|mistake| game.position_at(mistake.index).mover() == side);
        own.filter(counts).rev().min_by_key(|mistake| mistake.depth())
    }
}

impl Moment {
    /// The moment to teach `side`, or `None` if that side has neither lost the game nor missed a win.
    pub async fn of(solver: &Solver, game: &Game, side: Side) -> Option<Self> {
        let mistake = Mistake::easiest(&super::mistakes(solver, game).await, game, side);
        let is_lost = game.position().outcome() == Some(Outcome::Won(side.other()));
        let last_turn =
            (0..game.moves().len()).rfind(|&index| is_lost && game.position_at(index).mover() == side);
        let index = mistake.map(|mistake| mistake.index).or(last_turn)?;
        let (position, made) = (game.position_at(index), game.moves()[index]);
        let analysis = Analysis::of(solver, position, || {}).await;
        let answer = analysis.hint.clone()?;
        let mut moment = Self { index, task: Task::Defend, analysis, answer, threat: None };
        (moment.task, moment.threat) = match (mistake, moment.answer.verdict) {
            (None, Verdict::Loss(moves)) => (Task::Look, Pattern::against(solver, position, moves).await),
            (Some(mistake), Verdict::Win(moves)) if mistake.is_about_a_win() => (Task::Win(moves), None),
            (Some(mistake), _) if mistake.depth() <= 2 => {
                let mut right = position.moves().into_iter().filter(|&mv| moment.accepts(mv));
                let block =
                    right.find_map(|mv| stopped_by(position, mv)).map(|block| (Task::Block, Some(block)));
                let step = || step_given_by(position, made).map(|step| (Task::GiveNoStep, Some(step)));
                block.or_else(step).unwrap_or((Task::Defend, None))
            }
            _ => (Task::Defend, None),
        };
        Some(moment)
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
