//! A game being looked back over, or a position being studied. Either way, any move can be tried.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use bevy::{platform::collections::HashMap, prelude::*};

use super::demo::ShowLine;
use crate::{
    engine::{
        Game, Move, Outcome, Position, Verdict,
        coach::{Analysis, Hint, Mistake},
    },
    model::{Record, Route},
    play::{
        Address, Draft, EngineTask, EngineTasks, Front, Save, Table, Turns,
        destination::{Destination, WaitsBehind},
    },
};

/// A review, or a study (a review with no game behind it). Its table holds the line up to the cursor. A study
/// is saved as it was left; a review is not saved.
#[derive(Component)]
pub struct Review {
    pub record: Record,
    /// The moves being looked at: the record's game, or a variation that the player has tried.
    line: Game,
    /// How many moves of the line are on the board.
    cursor: usize,
    analyses: HashMap<Position, Analysis>,
    /// How many legal moves of the shown position the running search has finished.
    pub moves_searched: usize,
}

/// The review's search that is under way.
#[derive(Component, Default)]
pub struct Analysing(Option<Search>);

struct Search {
    position: Position,
    moves_done: Arc<AtomicUsize>,
    task: EngineTask<Analysis>,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Seek {
    /// Go to the position after this many moves of the line.
    To(usize),
    /// Drop the moves that were tried, and return to the game as it was played.
    BackToGame,
}

pub fn open(record: Record, line: Game, cursor: usize) -> Destination {
    let mut table = Table::new(record.clone(), 0, Turns::Free);
    let mut review = Review { line, record, cursor, analyses: default(), moves_searched: 0 };
    review.seek(cursor, &mut table);
    // The review stays alive behind a practice game, so that Back finds its analysis intact.
    let waits = WaitsBehind(|route| matches!(route, Route::Practice(..) | Route::Opponent(..)));
    Destination::activity(review.route(), (review, Analysing::default(), table, waits))
}

impl Review {
    pub fn route(&self) -> Route {
        Route::Review(self.record.clone(), self.line.clone().into(), self.cursor)
    }

    /// The link to share. It holds the moves and their colours, but not who played.
    pub fn link(&self) -> String {
        let cursor = if self.line == self.record.game { self.length() } else { self.cursor };
        let record = Record { starter: self.record.starter, ..Record::from_moves(self.line.clone()) };
        Route::review_at(&record, cursor).to_string()
    }

    /// Whether there is no game to look back over.
    pub fn is_study(&self) -> bool {
        self.record.game.moves().is_empty()
    }

    /// Whether the line is a variation of a real game, to which the player can return.
    pub fn is_trying(&self) -> bool {
        !self.is_study() && self.line != self.record.game
    }

    /// How many moves at the start of the line match the game as it was played.
    pub fn moves_played(&self) -> usize {
        let pairs = self.line.moves().iter().zip(self.record.game.moves());
        pairs.take_while(|(one, other)| one == other).count()
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn length(&self) -> usize {
        self.line.moves().len()
    }

    /// The game on the board.
    pub fn shown(&self) -> Game {
        self.line.truncated(self.cursor)
    }

    /// Puts `game` on the table. If it is the start of the recorded game or of the current line, the later
    /// moves are kept, so that the player can still step forward.
    fn show(&mut self, game: Game, table: &mut Table) {
        let cursor = game.moves().len();
        let known = [&self.record.game, &self.line].into_iter().find(|known| known.starts_with(&game));
        self.line = known.cloned().unwrap_or(game);
        self.seek(cursor, table);
    }

    fn seek(&mut self, cursor: usize, table: &mut Table) {
        self.cursor = cursor.min(self.length());
        table.jump_to(self.shown());
        self.suggest_slide(table);
    }

    /// Shows the best move's slide on the board, so that the cells' verdicts are for the move that the page
    /// speaks of. A slide that the player has begun stays.
    fn suggest_slide(&self, table: &mut Table) {
        let is_untouched = table.entry.draft == table.entry.default_draft;
        let suggested = self.hint(self.cursor).map(|hint| hint.mv).or(self.next_move());
        // In a study the player makes the slides.
        let slide = if self.is_study() { None } else { suggested.and_then(|mv| mv.slide) };
        table.entry.default_draft = slide.map_or(Draft::Empty, Draft::Slid);
        if is_untouched {
            table.entry.draft = table.entry.default_draft;
        }
    }

    pub fn position(&self) -> Position {
        self.line.position_at(self.cursor)
    }

    /// The move that was made from the position on the board.
    pub fn next_move(&self) -> Option<Move> {
        self.line.moves().get(self.cursor).copied()
    }

    /// The analysis of the position after `cursor` moves, or `None` until it is worked out.
    pub fn analysis(&self, cursor: usize) -> Option<&Analysis> {
        self.analyses.get(&self.line.position_at(cursor))
    }

    /// A best move after `cursor` moves, once that is worked out.
    pub fn hint(&self, cursor: usize) -> Option<&Hint> {
        self.analysis(cursor)?.hint.as_ref()
    }

    /// The next position to analyse, with the move that was made in it.
    fn next_to_analyse(&self) -> Option<(Position, Option<Move>)> {
        // A study shows nothing of the positions that are not on the board.
        let others = if self.is_study() { 0..0 } else { 0..self.length() + 1 };
        let cursor =
            [self.cursor].into_iter().chain(others.rev()).find(|&cursor| self.analysis(cursor).is_none())?;
        Some((self.line.position_at(cursor), self.line.moves().get(cursor).copied()))
    }

    pub fn is_complete(&self) -> bool {
        (0..=self.length()).all(|cursor| self.analysis(cursor).is_some())
    }

    /// How best play would have ended the game after `cursor` moves, once that is worked out.
    pub fn prospect(&self, cursor: usize) -> Option<Outcome> {
        let position = self.line.position_at(cursor);
        position.outcome().or_else(|| {
            Some(match self.hint(cursor)?.verdict {
                Verdict::Win(_) => Outcome::Won(position.mover()),
                Verdict::Draw => Outcome::Draw,
                Verdict::Loss(_) => Outcome::Won(position.mover().other()),
            })
        })
    }

    /// The move made after `cursor` moves, if the analysis has found a better one.
    fn lapse(&self, cursor: usize) -> Option<Mistake> {
        let made = self.analysis(cursor)?.verdict(*self.line.moves().get(cursor)?)?;
        Mistake::lapse(cursor, made, self.hint(cursor)?.verdict)
    }

    pub fn mistake(&self, cursor: usize) -> Option<Mistake> {
        self.lapse(cursor).filter(|lapse| lapse.is_clear())
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        (0..self.length()).filter_map(|cursor| self.mistake(cursor)).collect()
    }

    /// The cursor of the previous mistake. From the first mistake it wraps round to the last.
    pub fn earlier_mistake(&self) -> Option<usize> {
        let mistakes = self.mistakes();
        Some(mistakes.iter().rfind(|mistake| mistake.index < self.cursor).or(mistakes.last())?.index)
    }

    /// The last mistake that changed the result. If none did, the move at which the loser could have held out
    /// longest.
    pub fn turning_point(&self) -> Option<Mistake> {
        let loser = match self.line.position().outcome() {
            Some(Outcome::Won(winner)) if self.is_complete() => Some(winner.other()),
            _ => None,
        };
        let counts = |lapse: &Mistake| {
            lapse.changes_result() || Some(self.line.position_at(lapse.index).mover()) == loser
        };
        Mistake::costliest((0..self.length()).filter_map(|cursor| self.lapse(cursor)).filter(counts))
    }

    /// Practice from the position on the board.
    pub fn practice(&self) -> Route {
        Route::practice(Record { game: self.shown(), ..self.record })
    }

    /// The line to show: what a mistake led to, or else best play.
    pub fn line_to_show(&self) -> ShowLine {
        let punished = self.mistake(self.cursor).filter(|mistake| !mistake.is_about_a_win());
        let best = || Some(self.hint(self.cursor)?.mv);
        let first = punished.and(self.next_move()).or_else(best);
        ShowLine { is_recalled: punished.is_some(), ..ShowLine::new(self.shown(), first.as_slice()) }
    }
}

/// Updates the review after a move is tried on its table, and handles [`Seek`] requests.
pub fn follow(
    mut seeks: MessageReader<Seek>,
    review: Single<(&mut Review, &mut Table, &mut Address)>,
    mut save: ResMut<Save>,
) {
    let (mut review, mut table, mut address) = review.into_inner();
    if table.record.game.moves().len() != review.cursor {
        review.show(table.record.game.clone(), &mut table);
    }
    for &seek in seeks.read() {
        match seek {
            Seek::To(cursor) => review.seek(cursor, &mut table),
            Seek::BackToGame => {
                let cursor = review.moves_played().min(review.cursor);
                review.line = review.record.game.clone();
                review.seek(cursor, &mut table);
            }
        }
    }
    if !review.is_changed() {
        return;
    }
    let after = review.route();
    if let Some(Address(before)) = address.replace_if_neq(Address(after.clone()))
        && review.is_study()
        && save.data().follows_study(&before, &after)
    {
        save.update(move |data| data.change_study(&before, &after));
    }
}

/// Analyses one position at a time. The position on the board comes first, and interrupts any other search.
/// The rest go from the end of the game backwards, so that each search can reuse the results of the one
/// before. Nothing is analysed while the review is not in front.
pub fn analyse(
    review: Single<(&mut Review, &mut Analysing, &mut Table, Has<Front>)>,
    tasks: Res<EngineTasks>,
) {
    let (mut review, mut analysing, mut table, is_in_front) = review.into_inner();
    if let Some(search) = &mut analysing.0
        && let Some(analysis) = search.task.take()
    {
        review.analyses.insert(search.position, analysis);
        review.suggest_slide(&mut table);
    }
    let wanted = if is_in_front { review.next_to_analyse() } else { None };
    if wanted.map(|(position, _)| position) != analysing.0.as_ref().map(|search| search.position) {
        analysing.0 = wanted.map(|(position, made)| Search::begin(position, made, &tasks));
    }
    let moves_searched = analysing.0.as_ref().map_or(0, |search| search.moves_done.load(Relaxed));
    review.map_unchanged(|review| &mut review.moves_searched).set_if_neq(moves_searched);
}

impl Search {
    fn begin(position: Position, made: Option<Move>, tasks: &EngineTasks) -> Self {
        let moves_done = Arc::<AtomicUsize>::default();
        let counter = moves_done.clone();
        let count = move || _ = counter.fetch_add(1, Relaxed);
        let task = tasks.spawn(|solver| async move { Analysis::of(&solver, position, made, count).await });
        Self { position, moves_done, task }
    }
}
