//! The page of "Learn from it".

use bevy::prelude::*;

use super::matches::result::play_again;
use crate::{
    engine::{
        Verdict,
        coach::{self, Idea, Pattern, Shape, Task},
    },
    model::{Route, Seat},
    play::{Draft, Ending, FURTHEST_LOOK, Intent, OnScreen, Table, activities::moment::Moment},
    view::{
        board::Mark,
        page::{Button, Page, sentences},
        shared::ideas,
        shell::{Navigate, Navigation},
        style::{Layout, Role, Words},
        table::{Hud, HudContent, Status, hints},
    },
};

/// Turns the board ahead to where the threat will stand, once the player has seen the current position.
pub fn turn_to_threat(
    moment: Single<(Entity, &Moment, &Table), With<OnScreen>>,
    layout: Res<Layout>,
    mut intents: MessageWriter<Intent>,
    mut done: Local<Option<Entity>>,
) {
    let (entity, moment, table) = *moment;
    if table.can_look_ahead() && done.replace(entity) != Some(entity) {
        let spins = plain_threat(&moment.question)
            .into_iter()
            .flat_map(|threat| &threat.courses)
            .map(|course| course.spins)
            .min();
        intents.write_batch(
            spins.filter(|&spins| layout.looks_ahead && spins <= FURTHEST_LOOK).map(Intent::LookAhead),
        );
    }
}

pub fn describe(
    moment: Single<&Moment, With<OnScreen>>,
    hud: Hud,
    navigation: Res<Navigation>,
    mut page: ResMut<Page>,
) {
    let (words, table, Moment { whole, question }) = (&hud.words, hud.table(), *moment);
    let review = Route::review_at(whole, question.index);
    let review = Button::new("review", words.get("full-review"), Navigate::Replace(review));
    let next_step = hud.ending().map(|ending| match (ending, whole.opponent) {
        (Ending::Failed, _) => hud.take_back_button("try-again"),
        // A board from a link has no next game.
        _ if matches!(navigation[..], [.., Route::Challenge(_), _]) => {
            Button::named(words, "done", Navigate::Back)
        }
        (_, Seat::Bot(_)) => play_again(words, whole, |route| Navigate::Along(navigation.after_game(route))),
        _ => Button::named(words, "done", Navigate::Back),
    });
    let footer =
        [hints::show_me(words, moment.line(table)), review].into_iter().chain(next_step.map(Button::primary));
    page.set_if_neq(hud.page(HudContent {
        title: words.with("moment-title", [("number", (question.index + 1).into())]),
        status: status(words, table, &moment),
        status_ahead: status_ahead(words, table, &moment),
        marks: marks(table, &moment),
        footer: footer.collect(),
        ..default()
    }));
}

fn status(words: &Words, table: &Table, moment: &Moment) -> Option<Status> {
    let Moment { whole, question } = moment;
    let position = whole.game.position_at(question.index);
    let brings =
        |mv| Some(words.with("move-brings", [("verdict", words.verdict(question.verdict(mv)?).into())]));
    let (idea, clue) = words.idea(position, &question.idea);
    Some(match (table.new_moves().first(), question.task) {
        (Some(&mv), _) if mv == question.answer.mv => {
            (words.get("lesson-right"), hints::reason(words, whole, position, &question.answer))
        }
        (Some(&mv), _) if table.ending == Some(Ending::Solved) => (words.get("lesson-right"), brings(mv)?),
        (Some(&mv), Task::Win(quickest)) if question.verdict(mv) > Some(Verdict::Draw) => {
            (words.get("puzzle-still-wins"), words.counting("puzzle-quicker", quickest))
        }
        (Some(&mv), _) => (words.get("lesson-wrong"), brings(mv)?),
        _ if table.entry.draft != Draft::Empty => return None,
        (None, Task::SeeBetter) => {
            let id = match question.answer.verdict {
                Verdict::Win(_) => "moment-win-slipped",
                Verdict::Draw => "moment-draw-slipped",
                Verdict::Loss(_) => "moment-longer",
            };
            let deed = words.deed(whole, position, &question.answer.idea);
            let better = [("move", words.mv(question.answer.mv).into()), ("deed", deed.into())];
            (words.get(id), sentences(&words.with("review-best", better), &words.get("moment-hard-to-see")))
        }
        (None, Task::SeeThreat) => {
            let threat =
                question.answer.threat.as_ref().map(|it| words.about_threat("hint-too-late", position, it));
            (
                words.get("moment-lost"),
                sentences(&words.get("moment-lost-detail"), &threat.unwrap_or_default()),
            )
        }
        _ if moment.gives_the_answer(table) => hints::explain(words, table, &question.answer),
        (None, Task::Win(moves)) if table.misses == 0 && question.idea != Idea::CentreFirst => {
            let headline = if question.idea.is_proved() { idea } else { words.get("find-the-win") };
            (headline, words.counting("moment-win-detail", moves))
        }
        (None, Task::Defend) if !question.idea.is_proved() => {
            (words.get("moment-defend"), words.get("moment-defend-detail"))
        }
        (None, _) => (idea, clue),
    })
}

/// The line that the opponent needs only one more piece for, if the task is to stop that.
fn plain_threat(question: &coach::Moment) -> Option<&Pattern> {
    match &question.idea {
        Idea::Stops(threat) if question.task == Task::Defend => {
            matches!(threat.shape, Shape::Block | Shape::SlideBreaks).then_some(threat)
        }
        _ => None,
    }
}

fn status_ahead(words: &Words, table: &Table, moment: &Moment) -> Option<Status> {
    if moment.gives_the_answer(table) {
        return None;
    }
    let threat = plain_threat(&moment.question)?;
    let detail = if threat.shape == Shape::SlideBreaks { "ahead-line" } else { "ahead-gap" };
    let when = words.with("ahead-status", [("spins", table.viewing.spins_ahead().into())]);
    Some((words.about_threat("idea-stop", table.position(), threat), sentences(&when, &words.get(detail))))
}

/// The marks on the board. A threat's lines are shown from the start, and a win's only after a miss.
fn marks(table: &Table, moment: &Moment) -> Vec<Mark> {
    let (position, starter, question) = (table.position(), table.record.starter, &moment.question);
    match (question.task, &question.answer.threat) {
        _ if !table.new_moves().is_empty() => Vec::new(),
        _ if moment.gives_the_answer(table) => {
            let made = position.placed_on(moment.whole.game.moves()[question.index]);
            let made = made.map(|cell| Mark::Landing(cell, Role::Piece(starter.colour_of(position.mover()))));
            hints::marks(table, &question.answer).into_iter().chain(made).collect()
        }
        (Task::SeeThreat, Some(threat)) => ideas::pattern_marks(position, threat, starter),
        (Task::SeeThreat, None) => Vec::new(),
        _ if !question.idea.is_proved() && table.misses == 0 => Vec::new(),
        (Task::Win(_), _) if table.misses == 0 => ideas::rings(position, &question.idea),
        _ => ideas::marks(position, &question.idea, starter),
    }
}
