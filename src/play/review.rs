//! A game being looked back over, or a position being studied. Either way, any move can be tried.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Demo, Draft, EngineTask, EngineTasks, Intent, PlaySystems, Session, Tap};
use crate::{
    engine::{
        Game, Move, Outcome, Position, Verdict,
        coach::{Analysis, Mistake},
    },
    model::{Record, Route},
};

/// Exists while a review is open. It never touches the save.
#[derive(Resource)]
pub struct Review {
    pub record: Record,
    /// The record's game, or the one that the moves tried have made of it.
    line: Game,
    /// How many moves of the line are on the board.
    cursor: usize,
    /// The slide that the verdicts on the board are for.
    pub draft: Draft,
    analyses: HashMap<Position, Analysis>,
    search: Option<Search>,
}

struct Search {
    position: Position,
    moves_done: Arc<AtomicUsize>,
    task: EngineTask<Analysis>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, analyse.after(super::intent::apply_intents).in_set(PlaySystems::Choose));
}

impl Review {
    pub(super) fn new(record: Record, shown: Game) -> Self {
        let line = record.game.clone();
        let mut review =
            Self { record, line, cursor: 0, draft: Draft::Empty, analyses: default(), search: None };
        review.show(shown);
        review
    }

    pub fn route(&self) -> Route {
        Route::Review(self.record.clone(), self.shown().into())
    }

    /// What is passed on: the moves and their colours, but not who played.
    pub fn link(&self) -> String {
        let game = if self.line == self.record.game { self.line.clone() } else { self.shown() };
        Route::review(&Record { starter: self.record.starter, ..Record::from_moves(game) }).to_string()
    }

    /// Whether there is no game to look back over.
    pub fn is_study(&self) -> bool {
        self.record.game.moves().is_empty()
    }

    /// Whether the line has left a game that can be returned to.
    pub fn is_trying(&self) -> bool {
        !self.is_study() && self.line != self.record.game
    }

    /// How many moves of the line are the game's own.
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

    pub(super) fn apply(&mut self, intent: Intent) {
        match intent {
            Intent::Seek(cursor) => self.seek(cursor),
            Intent::Cancel => {
                let cursor = self.moves_played().min(self.cursor);
                self.line = self.record.game.clone();
                self.seek(cursor);
            }
            Intent::Tap(target) => match self.draft.tap(self.position(), target) {
                Some(Tap::Redraft(draft)) => self.draft = draft,
                Some(Tap::Play(mv)) => {
                    let mut game = self.shown();
                    if game.try_play(mv).is_ok() {
                        self.show(game);
                    }
                }
                None => {}
            },
            Intent::Drag(from, to) => {
                self.draft = self.draft.drag(self.position(), from, to).unwrap_or(self.draft)
            }
            _ => {}
        }
    }

    /// A move that was made before keeps those that followed it.
    fn show(&mut self, game: Game) {
        let cursor = game.moves().len();
        let known = [&self.record.game, &self.line].into_iter().find(|known| known.starts_with(&game));
        self.line = known.cloned().unwrap_or(game);
        self.seek(cursor);
    }

    fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.length());
        self.draft = self.next_move().and_then(|mv| mv.slide).map_or(Draft::Empty, Draft::Slid);
    }

    pub fn position(&self) -> Position {
        self.line.position_at(self.cursor)
    }

    /// The move that was made from the position on the board.
    pub fn next_move(&self) -> Option<Move> {
        self.line.moves().get(self.cursor).copied()
    }

    /// `None` until it is worked out.
    pub fn analysis(&self, cursor: usize) -> Option<&Analysis> {
        self.analyses.get(&self.line.position_at(cursor))
    }

    /// How many moves of the position on the board have been searched, while that goes on.
    pub fn moves_searched(&self) -> usize {
        self.search.as_ref().map_or(0, |search| search.moves_done.load(Relaxed))
    }

    pub fn is_complete(&self) -> bool {
        (0..=self.length()).all(|cursor| self.analysis(cursor).is_some())
    }

    /// How best play would have ended the game after `cursor` moves, once that is worked out.
    pub fn prospect(&self, cursor: usize) -> Option<Outcome> {
        let position = self.line.position_at(cursor);
        position.outcome().or_else(|| {
            Some(match self.analysis(cursor)?.best(None)?.1 {
                Verdict::Win(_) => Outcome::Won(position.mover()),
                Verdict::Draw => Outcome::Draw,
                Verdict::Loss(_) => Outcome::Won(position.mover().other()),
            })
        })
    }

    /// The move after `cursor` others, if it is known to be a mistake.
    pub fn mistake(&self, cursor: usize) -> Option<Mistake> {
        let analysis = self.analysis(cursor)?;
        Mistake::judge(cursor, analysis.verdict(*self.line.moves().get(cursor)?)?, analysis.best(None)?.1)
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        (0..self.length()).filter_map(|cursor| self.mistake(cursor)).collect()
    }

    /// The cursor of the mistake before this one, going round.
    pub fn earlier_mistake(&self) -> Option<usize> {
        let mistakes = self.mistakes();
        Some(mistakes.iter().rfind(|mistake| mistake.index < self.cursor).or(mistakes.last())?.index)
    }

    /// The mistake that settled the result. If none did, the loser's plainest.
    pub fn turning_point(&self) -> Option<Mistake> {
        let mistakes = self.mistakes();
        mistakes.iter().copied().rfind(|mistake| mistake.changes_result()).or_else(|| {
            let Some(Outcome::Won(winner)) = self.line.position().outcome() else { return None };
            Mistake::easiest(&mistakes, &self.line, winner.other()).filter(|_| self.is_complete())
        })
    }

    /// Practice from the position on the board.
    pub fn practice(&self) -> Route {
        Route::practice(Record { game: self.shown(), ..self.record })
    }
}

/// The position on the board comes first, and breaks off any other. Then the rest, backwards, so
/// that each helps the next. All of it gives way to a demo, and to the bot in a practice game.
fn analyse(
    mut review: If<ResMut<Review>>,
    (session, demo): (Option<Res<Session>>, Option<Res<Demo>>),
    tasks: Res<EngineTasks>,
) {
    let review = &mut **review;
    if let Some(Search { position, task, .. }) = &mut review.search {
        review.analyses.extend(task.poll().map(|analysis| (*position, analysis.clone())));
    }
    // A study shows nothing of the positions that are not on the board.
    let others = (0..=review.length()).rev().filter(|_| !review.is_study());
    let mut order = [review.cursor].into_iter().chain(others).map(|cursor| review.line.position_at(cursor));
    let wanted = order.find(|position| !review.analyses.contains_key(position));
    let wanted = wanted.filter(|_| session.is_none() && demo.is_none());
    if wanted != review.search.as_ref().map(|search| search.position) {
        review.search = wanted.map(|position| {
            let moves_done = Arc::<AtomicUsize>::default();
            let counter = moves_done.clone();
            let count = move || _ = counter.fetch_add(1, Relaxed);
            let task = tasks.spawn(|solver| async move { Analysis::of(&solver, position, count).await });
            Search { position, moves_done, task }
        });
    }
}
