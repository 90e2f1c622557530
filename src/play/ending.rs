//! Win detection, which decides every ending, and the count that follows it.

use bevy::prelude::*;

use super::{Earned, EngineTasks, Mode, PlaySystems, Save, Session, bot::BotProspect, debrief::Debrief};
use crate::{
    engine::{
        Outcome, Verdict,
        coach::{LESSONS, Task},
    },
    model::{PuzzleName, save::Attempt},
};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A match or a practice game is over.
    Over(Outcome),
    /// Another tab has put a new game in this one's place.
    GivenUp,
    /// A lesson, a puzzle or a moment is over.
    Solved,
    Failed,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Ending>();
    app.add_systems(Update, (detect_win.in_set(PlaySystems::DetectWin), count.in_set(PlaySystems::Count)));
}

fn detect_win(
    mut prospects: MessageReader<BotProspect>,
    mut session: If<ResMut<Session>>,
    save: Res<Save>,
    mut ended: MessageWriter<Ending>,
) {
    let prospect = prospects.read().last().map(|&BotProspect(verdict)| verdict);
    if let Mode::Puzzle(_, quickest) = session.mode {
        let made = session.made().len();
        let length = match prospect {
            // Counted from the player's last move, whether or not the bot's is on the board.
            Some(Verdict::Loss(left)) => 2 * made.div_ceil(2) - 1 + usize::from(left),
            _ => made,
        };
        session.is_slow |= length > quickest.into();
    }
    let escaped = prospect >= Some(Verdict::Draw);
    if escaped {
        session.slip = prospect.map(Verdict::one_move_earlier);
    }
    let (made, outcome) = (session.made(), session.record.game.position().outcome());
    let judge = |right| if right { Ending::Solved } else { Ending::Failed };
    let ending = match session.mode {
        Mode::Match if save.data().given_up.contains(&session.record.id) => Some(Ending::GivenUp),
        Mode::Match | Mode::Practice => outcome.map(Ending::Over),
        Mode::Lesson(index) => (outcome.is_some() || made.len() >= LESSONS[index].length)
            .then(|| judge(made.first().is_some_and(|&mv| LESSONS[index].accepts(mv)))),
        Mode::Puzzle(..) if escaped => Some(Ending::Failed),
        Mode::Puzzle(..) => outcome.map(|outcome| judge(outcome == Outcome::Won(session.record.player))),
        Mode::Moment => session.moment.as_ref().and_then(|(_, moment)| match moment.task {
            Task::Look => Some(Ending::Solved),
            _ => made.first().map(|&mv| judge(moment.accepts(mv))),
        }),
    };
    if let (None, Some(ending)) = (session.ending, ending) {
        session.ending = Some(ending);
        ended.write(ending);
    }
}

fn count(
    mut ended: MessageReader<Ending>,
    mut session: If<ResMut<Session>>,
    mut save: ResMut<Save>,
    (tasks, mut debrief): (Res<EngineTasks>, ResMut<Debrief>),
) {
    for &ending in ended.read() {
        match (session.mode, ending) {
            (Mode::Match, Ending::Over(outcome)) => {
                let (record, before) = (session.record.clone(), save.data().clone());
                save.update(move |data| data.finish(record.clone(), outcome));
                // A link's game is saved as it arrives.
                let is_news = session.is_replaying()
                    || before.history.iter().all(|counted| counted.id != session.record.id);
                session.earned = Earned::by(&session.record, &before, save.data()).filter(|_| is_news);
                *debrief = Debrief::of(&session.record, is_news, &tasks);
            }
            (Mode::Lesson(index), Ending::Solved) => {
                save.update(move |data| data.progress.note_lesson(index))
            }
            (Mode::Puzzle(name, _), Ending::Solved | Ending::Failed) => {
                let clean = session.misses == 0 && !session.was_helped && !session.is_slow;
                // One that was opened on its day is not late for being solved after midnight.
                let late = matches!(name, PuzzleName::Daily(day) if session.record.started_on != Some(day));
                let attempt = if ending == Ending::Solved {
                    Attempt::Solved { clean, late }
                } else {
                    Attempt::Missed(session.misses)
                };
                save.update(move |data| data.progress.note_puzzle(name, attempt))
            }
            _ => {}
        }
    }
}
