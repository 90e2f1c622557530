//! Hints, taking back, and puzzles in the making.

use bevy::prelude::*;

use super::{Help, PlaySystems, Purpose, PuzzleName, Record, Session, Thinker, Thought, save::Save};
use crate::engine::{Puzzle, coach};

/// Every player gets the same series.
const SERIES_SEED: u64 = 0;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum AskCoach {
    /// In a game that counts, the first request only brings the warning.
    Hint,
    TakeBack,
}

pub fn plugin(app: &mut App) {
    app.add_message::<AskCoach>();
    app.add_systems(Update, (answer, collect_hint).chain().in_set(PlaySystems::Choose));
}

fn answer(
    mut asked: MessageReader<AskCoach>,
    mut session: Option<ResMut<Session>>,
    thinker: Res<Thinker>,
    mut save: ResMut<Save>,
) {
    for request in asked.read() {
        let Some(session) = &mut session else { continue };
        let before = session.record.clone();
        match (request, session.last_turn()) {
            (AskCoach::Hint, _) if !session.awaits_player() => {}
            (AskCoach::Hint, _) if !before.practice && !matches!(session.help, Help::Offered) => {
                session.help = Help::Offered
            }
            (AskCoach::Hint, _) => {
                let position = before.game.position();
                session.record.practice = true;
                session.draft = default();
                session.help =
                    Help::Coming(thinker.think(|solver| async move { coach::hint(&solver, position).await }));
            }
            (AskCoach::TakeBack, Some(length)) => {
                session.jump_to(Record { game: before.game.truncated(length), ..before.clone() })
            }
            (AskCoach::TakeBack, None) => {}
        }
        if session.purpose == Purpose::Match && session.record != before {
            let record = session.record.clone();
            save.update(move |data| data.keep(record.clone()));
        }
    }
}

fn collect_hint(mut session: If<ResMut<Session>>) {
    if let Help::Coming(thought) = &mut session.help
        && let Some(hint) = thought.poll()
    {
        session.help = hint.clone().map_or(Help::None, Help::Given);
    }
}

impl PuzzleName {
    pub fn generate(self, thinker: &Thinker) -> Thought<Option<Puzzle>> {
        thinker.think(|solver| async move {
            match self {
                Self::InSeries(rules, index) => {
                    Puzzle::in_series(&solver, rules, SERIES_SEED, index.into()).await
                }
                Self::Daily(day) => Puzzle::of_the_day(&solver, day).await,
            }
        })
    }
}
