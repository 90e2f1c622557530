//! Win detection, which decides every ending, and the count that follows it.

use bevy::prelude::*;

use super::{Mode, PlaySystems, Save, Session, bot::BotEscaped};
use crate::engine::{Outcome, coach::LESSONS};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A match or a practice game is over.
    Over(Outcome),
    /// Another tab has put a new game in this one's place.
    GivenUp,
    /// A lesson or a puzzle is over.
    Solved,
    Failed,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Ending>();
    app.add_systems(Update, (detect_win.in_set(PlaySystems::DetectWin), count.in_set(PlaySystems::Count)));
}

fn detect_win(
    mut escaped: MessageReader<BotEscaped>,
    mut session: If<ResMut<Session>>,
    save: Res<Save>,
    mut ended: MessageWriter<Ending>,
) {
    let (game, escaped) = (&session.record.game, escaped.read().count() > 0);
    let (made, outcome) = (&game.moves()[session.given..], game.position().outcome());
    let judge = |right| if right { Ending::Solved } else { Ending::Failed };
    let ending = match session.mode {
        Mode::Match if save.data().given_up.contains(&session.record.id) => Some(Ending::GivenUp),
        Mode::Match | Mode::Practice => outcome.map(Ending::Over),
        Mode::Lesson(index) => (outcome.is_some() || made.len() >= LESSONS[index].length)
            .then(|| judge(made.first().copied() == LESSONS[index].answer())),
        Mode::Puzzle(..) if escaped => Some(Ending::Failed),
        Mode::Puzzle(..) => outcome.map(|outcome| judge(outcome == Outcome::Won(session.record.player))),
    };
    if let (None, Some(ending)) = (session.ending, ending) {
        session.ending = Some(ending);
        ended.write(ending);
    }
}

fn count(mut ended: MessageReader<Ending>, session: If<Res<Session>>, mut save: ResMut<Save>) {
    for &ending in ended.read() {
        let record = session.record.clone();
        match (session.mode, ending) {
            (Mode::Match, Ending::Over(outcome)) => {
                save.update(move |data| data.finish(record.clone(), outcome))
            }
            (Mode::Lesson(index), Ending::Solved) => {
                save.update(move |data| data.progress.note_lesson(index))
            }
            (Mode::Puzzle(name, _), Ending::Solved) => {
                save.update(move |data| data.progress.note_puzzle(name))
            }
            _ => {}
        }
    }
}
