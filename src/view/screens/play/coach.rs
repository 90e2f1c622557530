//! What hints, practice, lessons and puzzles add to the play screen.

use super::{moment, puzzle};
use crate::{
    engine::coach::{Hint, LESSONS},
    model::{Route, save::Progress},
    play::{Draft, Ending, HintState, Intent, Mode, Session},
    view::{
        board::Mark,
        page::Button,
        screens::{demo, patterns},
        shell::Action,
        style::{Role, Words},
    },
};

pub fn title(words: &Words, session: &Session) -> String {
    let record = &session.record;
    match session.mode {
        Mode::Lesson(index) => {
            words.with("lesson-number", [("number", (index + 1).into()), ("total", LESSONS.len().into())])
        }
        Mode::Puzzle(name, _) => puzzle::title(words, name, record.started_on),
        Mode::Moment => words.with("moment-title", [("number", (session.given + 1).into())]),
        Mode::Match | Mode::Practice => words.game_name(record),
    }
}

/// The headline and the sentence under it, where the coach has something to say.
pub fn status(words: &Words, session: &Session, progress: &Progress) -> Option<(String, String)> {
    if let Some((whole, moment)) = &session.moment {
        return moment::status(words, session, whole, moment);
    }
    let lesson_text = |index: usize, part: &str| words.get(&format!("lesson-{}{part}", LESSONS[index].name));
    Some(match (session.mode, session.ending, &session.hint) {
        (_, Some(Ending::GivenUp), _) => (words.get("given-up"), words.get("given-up-detail")),
        (Mode::Puzzle(..), _, HintState::Offered) => {
            (words.get("hint-question"), words.get("hint-warning-daily"))
        }
        (_, _, HintState::Offered) => (words.get("hint-question"), words.get("hint-warning")),
        (_, _, HintState::Coming(_)) => (words.get("thinking"), String::new()),
        (_, _, HintState::Given(hint)) => explain(words, session, hint),
        (Mode::Lesson(index), Some(Ending::Solved), _) => {
            (words.get("lesson-right"), lesson_text(index, "-why"))
        }
        (Mode::Lesson(index), Some(Ending::Failed), _) => {
            (words.get("lesson-wrong"), lesson_text(index, "-tip"))
        }
        (Mode::Lesson(index), None, _) if session.made().is_empty() => {
            (lesson_text(index, ""), lesson_text(index, if session.misses == 0 { "-task" } else { "-tip" }))
        }
        (Mode::Puzzle(name, quickest), ..) => puzzle::status(words, session, name, quickest, progress)?,
        _ => return None,
    })
}

pub fn explain(words: &Words, session: &Session, hint: &Hint) -> (String, String) {
    let target = ("move", words.mv(hint.mv.target.into()).into());
    let headline = match hint.mv.slide {
        Some(slide) => words.with(
            "hint-slide",
            [("from", slide.from.to_string().into()), ("to", slide.to.to_string().into()), target],
        ),
        None => words.with("hint-move", [target]),
    };
    (headline, words.reason(session.record.game.position(), hint))
}

pub fn marks(session: &Session) -> Vec<Mark> {
    let (record, mut marks) = (&session.record, Vec::new());
    if let Mode::Lesson(index) = session.mode {
        let answer = LESSONS[index].answer().filter(|_| session.misses >= 2 && session.awaits_player());
        marks.extend(answer.map(|mv| Mark::Ghost(mv.target, record.starter.of(record.player))));
        let slide = answer.and_then(|mv| mv.slide).filter(|_| session.draft == Draft::Empty);
        marks.extend(slide.map(|slide| Mark::Arrow(slide, Role::Good)));
        marks.extend(LESSONS[index].goal.map(|cell| Mark::Ring(cell, Role::Good)));
    }
    if let HintState::Given(hint) = &session.hint {
        marks.extend(hint_marks(session, hint));
    }
    marks.extend(session.moment.iter().flat_map(|(_, moment)| moment::marks(session, moment)));
    marks
}

pub fn hint_marks(session: &Session, Hint { mv, pattern, .. }: &Hint) -> Vec<Mark> {
    let (position, starter) = (session.record.game.position(), session.record.starter);
    let mut marks =
        pattern.as_ref().map(|pattern| patterns::marks(position, pattern, starter)).unwrap_or_default();
    marks.extend(
        mv.slide.filter(|_| session.draft == Draft::Empty).map(|slide| Mark::Arrow(slide, Role::Good)),
    );
    marks.extend(position.placed_on(*mv).map(|cell| Mark::Ring(cell, Role::Good)));
    marks
}

/// `finished` says whether the end has been shown, not merely reached.
pub fn buttons(words: &Words, session: &Session, finished: bool, progress: &Progress) -> Vec<Button> {
    let button = |id: &str, action: Option<Action>| Button::named(words, id, action);
    let open = |route| Some(Action::Replace(route));
    let ask = |request, allowed: bool| allowed.then_some(Action::Play(request));
    let take_back =
        ask(Intent::TakeBack, session.last_turn().is_some() && (finished || session.awaits_player()));
    let hint = match session.hint {
        HintState::Given(_) => demo::button(words),
        _ => button(
            "hint",
            ask(Intent::Hint, session.awaits_player() && matches!(session.hint, HintState::None)),
        ),
    };
    let review = button("review", open(Route::review(&session.record)));
    match (session.mode, session.ending.filter(|_| finished)) {
        (_, Some(Ending::GivenUp)) => vec![button("done", Some(Action::Back)).primary()],
        _ if matches!(session.hint, HintState::Offered) => vec![
            button("cancel", Some(Action::Escape)),
            button("show-hint", ask(Intent::Hint, true)).primary(),
        ],
        _ if session.draft != Draft::Empty => {
            vec![button("cancel-slide", Some(Action::Play(Intent::Cancel)))]
        }
        _ if let Some((whole, moment)) = &session.moment => {
            moment::buttons(words, session, whole, moment, finished)
        }
        (_, Some(Ending::Failed)) => vec![demo::button(words), button("try-again", take_back).primary()],
        (Mode::Lesson(index), Some(Ending::Solved)) => {
            vec![button("next-lesson", open(Route::lesson(index + 1))).primary()]
        }
        (Mode::Lesson(index), None) => vec![button("skip-lesson", open(Route::lesson(index + 1)))],
        (Mode::Puzzle(name, _), Some(Ending::Solved)) => {
            puzzle::buttons_when_solved(words, session, name, progress)
        }
        (Mode::Practice, _) if finished => vec![button("take-back", take_back), review],
        (Mode::Match | Mode::Practice, _) if session.record.practice => {
            vec![button("take-back", take_back), hint]
        }
        _ => puzzle::button_while_playing(words, session, progress).into_iter().chain([hint]).collect(),
    }
}
