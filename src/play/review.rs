//! A game being looked back over.

use bevy::prelude::*;

use super::{Draft, EngineTask, EngineTasks, Intent, PlaySystems, Session, Tap};
use crate::{
    engine::{Level, Move, Outcome, Position, Verdict, coach::Analysis},
    model::{Record, Route, Seat},
};

/// Exists while a review is open. It never touches the save.
#[derive(Resource)]
pub struct Review {
    pub record: Record,
    /// How many moves are on the board.
    cursor: usize,
    /// The slide that the verdicts on the board are for.
    pub draft: Draft,
    /// For the position before each move, and for the last position.
    analyses: Vec<Option<Analysis>>,
    working_on: Option<(usize, EngineTask<Analysis>)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, analyse.after(super::intent::apply_intents).in_set(PlaySystems::Choose));
}

impl Review {
    pub(super) fn new(record: Record, cursor: usize) -> Self {
        let analyses = vec![None; record.game.moves().len() + 1];
        let mut review = Self { record, cursor, draft: Draft::Empty, analyses, working_on: None };
        review.apply(Intent::Seek(cursor));
        review
    }

    pub fn route(&self) -> Route {
        Route::Review(self.record.clone(), self.cursor)
    }

    /// What is passed on: the moves and their colours, but not who played.
    pub fn link(&self) -> String {
        let record = Record { starter: self.record.starter, ..Record::from_moves(self.record.game.clone()) };
        Route::review(&record).to_string()
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn length(&self) -> usize {
        self.record.game.moves().len()
    }

    pub(super) fn apply(&mut self, intent: Intent) {
        if let Intent::Seek(cursor) = intent {
            self.cursor = cursor.min(self.length());
            self.draft = self.next_move().and_then(|mv| mv.slide).map_or(Draft::Empty, Draft::Slid);
        } else if let Intent::Tap(target) = intent
            && let Some(Tap::Redraft(draft)) = self.draft.tap(self.position(), target)
        {
            self.draft = draft;
        }
    }

    pub fn position(&self) -> Position {
        self.record.game.truncated(self.cursor).position()
    }

    /// The move that was made from the position on the board.
    pub fn next_move(&self) -> Option<Move> {
        self.record.game.moves().get(self.cursor).copied()
    }

    /// `None` until it is worked out.
    pub fn analysis(&self, cursor: usize) -> Option<&Analysis> {
        self.analyses.get(cursor)?.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        self.analyses.iter().all(Option::is_some)
    }

    /// How best play would have ended the game after `cursor` moves, once that is worked out.
    pub fn prospect(&self, cursor: usize) -> Option<Outcome> {
        let position = self.record.game.truncated(cursor).position();
        position.outcome().or_else(|| {
            Some(match self.analysis(cursor)?.best(None)?.1 {
                Verdict::Win(_) => Outcome::Won(position.mover()),
                Verdict::Draw => Outcome::Draw,
                Verdict::Loss(_) => Outcome::Won(position.mover().other()),
            })
        })
    }

    /// The cursors before the moves that changed the result.
    pub fn mistakes(&self) -> Vec<usize> {
        let moves = self.record.game.moves();
        let is_mistake =
            |&cursor: &usize| self.analysis(cursor).is_some_and(|it| it.is_mistake(moves[cursor]));
        (0..self.length()).filter(is_mistake).collect()
    }

    /// The mistake before the cursor, going round. From the end, that is the one that settled the game.
    pub fn earlier_mistake(&self) -> Option<usize> {
        let mistakes = self.mistakes();
        mistakes.iter().rfind(|&&mistake| mistake < self.cursor).or(mistakes.last()).copied()
    }

    /// Practice from the position on the board. Without a bot in the game, the strongest steps in.
    pub fn practice(&self) -> Route {
        let mut record = Record { game: self.record.game.truncated(self.cursor), ..self.record };
        if !matches!(record.opponent, Seat::Bot(_)) {
            (record.opponent, record.player) = (Seat::bot(Level::Perfect), record.game.position().mover());
        }
        Route::Practice(record, self.cursor)
    }
}

/// The position on the board comes first, and breaks off any other. Then the rest, backwards, so
/// that each helps the next. Behind a practice game, all of it gives way to the bot.
fn analyse(mut review: If<ResMut<Review>>, session: Option<Res<Session>>, tasks: Res<EngineTasks>) {
    let review = &mut **review;
    if let Some((cursor, task)) = &mut review.working_on {
        review.analyses[*cursor] = task.poll().cloned();
    }
    let mut order = [review.cursor].into_iter().chain((0..=review.length()).rev());
    let wanted = order.find(|&cursor| review.analyses[cursor].is_none()).filter(|_| session.is_none());
    if wanted != review.working_on.as_ref().map(|&(cursor, _)| cursor) {
        review.working_on = wanted.map(|cursor| {
            let position = review.record.game.truncated(cursor).position();
            (cursor, tasks.spawn(|solver| async move { Analysis::of(&solver, position).await }))
        });
    }
}
