//! A puzzle: a forced win, to be played out against the best defence.

use bevy::prelude::*;

use super::demo::ShowLine;
use crate::{
    engine::{
        self, Game, Outcome, Solver, Verdict,
        coach::{self, Hint},
    },
    model::{
        Day, PuzzleName, Route,
        save::{Attempt, Daily, Progress},
    },
    play::{
        Ending, EngineTask, EngineTasks, Hints, Intent, Save, Table,
        bot::{Bot, BotStyle},
        destination::{Destination, Found},
    },
};

/// Players at the same difficulty get the same series.
const SERIES_SEED: u64 = 0;

#[derive(Component)]
pub struct Puzzle {
    pub name: PuzzleName,
    /// The number of moves in the quickest win.
    pub quickest: u8,
    pub opened_on: Day,
    /// Whether this attempt has taken a longer way than the quickest win.
    pub is_slow: bool,
    /// The verdict on the move that failed the puzzle, from the player's side.
    pub failed_with: Option<Verdict>,
    /// The first move of a daily puzzle, to show once its tries are used up.
    pub answer: Option<Hint>,
}

impl Puzzle {
    fn forget_attempt(&mut self) {
        self.is_slow = false;
        self.failed_with = None;
    }
}

/// A request to set the puzzle up again.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Restart;

/// Finds the named puzzle in the background. If it has no forced win, the puzzle list opens instead.
pub fn find(name: PuzzleName, today: Day, progress: &Progress, tasks: &EngineTasks) -> EngineTask<Found> {
    let progress = progress.clone();
    tasks.spawn(|solver| async move {
        let (game, Some(Verdict::Win(quickest))) = position(&solver, name, &progress).await else {
            return Route::Puzzles.into();
        };
        let daily = daily_result(name, &progress);
        let answer = if daily.is_some() { coach::hint(&solver, game.position()).await } else { None };
        let puzzle = Puzzle { name, quickest, opened_on: today, is_slow: false, failed_with: None, answer };
        let hints = Hints::in_puzzle(name, daily.is_some_and(|daily| daily.is_open() && !daily.helped));
        let bot = Bot::new(BotStyle::BestWhileLost);
        Destination::activity(Route::Puzzle(name), (puzzle, Table::exercise(game), bot, hints)).into()
    })
}

/// How the puzzle has gone so far, if it is a daily one.
pub fn daily_result(name: PuzzleName, progress: &Progress) -> Option<Daily> {
    if let PuzzleName::Daily(day, tier) = name { Some(progress.daily(day, tier)) } else { None }
}

async fn position(solver: &Solver, name: PuzzleName, progress: &Progress) -> (Game, Option<Verdict>) {
    let puzzle = match name {
        PuzzleName::InSeries(rules, index) => {
            engine::Puzzle::find(solver, rules, progress.puzzle_length(rules), SERIES_SEED, index.into())
                .await
        }
        PuzzleName::Daily(day, tier) => engine::Puzzle::of_the_day(solver, day, tier).await,
        PuzzleName::Missed(position) => return (Game::starting_at(position), solver.verdict(position).await),
        PuzzleName::Block(..) | PuzzleName::MissedBlock(_) => return (Game::new(name.rules()), None),
    };
    (puzzle.game, Some(puzzle.verdict))
}

/// The line to show after a failure: what the last move leads to.
pub fn refutation(table: &Table) -> Option<ShowLine> {
    let (&last, earlier) = table.record.game.moves().split_last()?;
    Some(ShowLine::new(table.record.game.truncated(earlier.len()), &[last]))
}

pub fn try_again(
    (mut restarts, mut intents): (MessageReader<Restart>, MessageReader<Intent>),
    puzzle: Single<(&mut Puzzle, &mut Table)>,
    mut save: ResMut<Save>,
) {
    let (mut puzzle, mut table) = puzzle.into_inner();
    if restarts.read().count() > 0 {
        set_up_again(&mut puzzle, &mut table);
        save.note_puzzle(puzzle.name, Attempt::Restarted);
    }
    if intents.read().any(|&intent| intent == Intent::TakeBack) {
        puzzle.forget_attempt();
    }
}

fn set_up_again(puzzle: &mut Puzzle, table: &mut Table) {
    table.jump_to(table.record.game.truncated(table.start_ply));
    puzzle.forget_attempt();
}

pub fn detect_win(puzzle: Single<(&mut Puzzle, &mut Table, &mut Bot, &mut Hints)>, mut save: ResMut<Save>) {
    let (mut puzzle, mut table, mut bot, mut hints) = puzzle.into_inner();
    let bots_verdict = bot.verdict.take();
    if table.ending.is_some() {
        return;
    }
    let moves = table.new_moves().len();
    let length = match bots_verdict {
        // Count from the player's last move, whether or not the bot's reply is on the board yet.
        Some(Verdict::Loss(left)) => 2 * moves.div_ceil(2) - 1 + usize::from(left),
        _ => moves,
    };
    // Players count only their own moves.
    if length.div_ceil(2) > usize::from(puzzle.quickest).div_ceil(2) && !puzzle.is_slow {
        puzzle.is_slow = true;
    }
    let is_solved = if bots_verdict >= Some(Verdict::Draw) {
        puzzle.failed_with = bots_verdict.map(Verdict::one_move_earlier);
        false
    } else {
        let Some(outcome) = table.position().outcome() else { return };
        outcome == Outcome::Won(table.record.player)
    };
    table.end(Ending::solved_if(is_solved));
    if is_solved {
        hints.has_price = false;
        // A daily puzzle that was opened on its day is not late if it is solved after midnight. Nor is
        // tomorrow's puzzle, shared by a friend in a time zone further east.
        let late = matches!(puzzle.name, PuzzleName::Daily(day, _) if day < puzzle.opened_on);
        save.note_puzzle(puzzle.name, Attempt::Solved { is_quickest: !puzzle.is_slow, late });
    } else {
        let was_open = daily_result(puzzle.name, &save.data().progress).is_some_and(Daily::is_open);
        save.note_puzzle(puzzle.name, Attempt::Missed(table.misses));
        // The last try is gone, so the board goes back to show the answer.
        if was_open && daily_result(puzzle.name, &save.data().progress).is_some_and(Daily::is_spent) {
            hints.has_price = false;
            set_up_again(&mut puzzle, &mut table);
        }
    }
}
