//! What the play screen says and offers at the moment to learn from.

use super::{
    coach::{explain, hint_marks},
    result,
};
use crate::{
    engine::{
        Verdict,
        coach::{Moment, Shape, Task},
    },
    model::{Record, Route, Seat},
    play::{Draft, Ending, Intent, Session},
    view::{
        board::Mark,
        page::Button,
        screens::{demo, patterns},
        shell::Action,
        style::Words,
    },
};

/// After so many misses the answer is shown.
const MISSES_BEFORE_ANSWER: u8 = 2;

pub fn status(words: &Words, session: &Session, whole: &Record, moment: &Moment) -> Option<(String, String)> {
    let position = whole.game.position_at(moment.index);
    let brings = |id, mv| Some(words.with(id, [("verdict", words.verdict(moment.verdict(mv)?).into())]));
    let task = |name: &str, detail| (words.get(&format!("moment-{name}")), detail);
    Some(match (session.made().first(), moment.task) {
        (Some(&mv), _) if mv == moment.answer.mv => {
            (words.get("lesson-right"), words.reason(position, &moment.answer))
        }
        (Some(&mv), _) if session.ending == Some(Ending::Solved) => {
            (words.get("lesson-right"), brings("move-brings", mv)?)
        }
        (Some(&mv), Task::Win(quickest)) if moment.verdict(mv) > Some(Verdict::Draw) => {
            (words.get("puzzle-still-wins"), words.with("puzzle-quicker", [("moves", quickest.into())]))
        }
        (Some(&mv), _) => (words.get("lesson-wrong"), brings("move-brings", mv)?),
        _ if session.draft != Draft::Empty => return None,
        _ if session.misses >= MISSES_BEFORE_ANSWER => explain(words, session, &moment.answer),
        (None, Task::Win(_)) if session.misses > 0 && moment.answer.pattern.is_some() => {
            task("win", words.get("moment-win-clue"))
        }
        (None, Task::Win(moves)) => task("win", words.with("moment-win-detail", [("moves", moves.into())])),
        (None, Task::Block) => {
            let needs_slide = moment.threat.as_ref().is_some_and(|threat| threat.shape == Shape::SlideBreaks);
            let how = if needs_slide { "slide" } else { position.rules().name() };
            task("block", words.with("moment-block-detail", [("how", how.into())]))
        }
        (None, Task::GiveNoStep) => task("step", words.get("moment-step-detail")),
        (None, Task::Defend) => {
            task("defend", brings("moment-defend-detail", whole.game.moves()[moment.index])?)
        }
        (None, Task::Look) => {
            let threat = moment.threat.as_ref().map(|threat| words.pattern(position, threat));
            task(
                "lost",
                Vec::from_iter([words.get("moment-lost-detail")].into_iter().chain(threat)).join(" "),
            )
        }
    })
}

/// The threat from the start. Of a win, the pieces after one miss.
pub fn marks(session: &Session, moment: &Moment) -> Vec<Mark> {
    let (position, starter) = (session.record.game.position(), session.record.starter);
    let clue = moment.answer.pattern.as_ref().filter(|_| session.misses > 0);
    match moment.threat.as_ref().or(clue) {
        _ if !session.made().is_empty() => Vec::new(),
        _ if session.misses >= MISSES_BEFORE_ANSWER => hint_marks(session, &moment.answer),
        pattern => pattern.map(|pattern| patterns::marks(position, pattern, starter)).unwrap_or_default(),
    }
}

pub fn buttons(
    words: &Words,
    session: &Session,
    whole: &Record,
    moment: &Moment,
    finished: bool,
) -> Vec<Button> {
    let review = Route::Review(whole.clone(), whole.game.truncated(moment.index).into());
    let next_step = session.ending.filter(|_| finished).map(|ending| match (ending, whole.opponent) {
        (Ending::Failed, _) => Button::named(words, "try-again", Action::Play(Intent::TakeBack)),
        (_, Seat::Bot(_)) => result::play_again(words, whole),
        _ => Button::named(words, "done", Action::Back),
    });
    let review = Button::new("review", words.get("full-review"), Action::Replace(review));
    [demo::button(words), review].into_iter().chain(next_step.map(Button::primary)).collect()
}
