//! The page of "Learn from it".

use bevy::prelude::*;

use super::matches::result::play_again;
use crate::{
    engine::{
        Verdict,
        coach::{self, Shape, Task},
    },
    model::{Route, Seat},
    play::{Draft, Ending, FURTHEST_LOOK, Intent, OnScreen, Table, activities::moment::Moment},
    view::{
        board::Mark,
        page::{Button, Page, sentences},
        shared::patterns,
        shell::{Navigate, Navigation},
        style::{Layout, Words},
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
        let spins =
            moment.question.threat.iter().flat_map(|threat| &threat.courses).map(|course| course.spins).min();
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
        status_ahead: status_ahead(words, table, question),
        marks: marks(table, question),
        footer: footer.collect(),
        ..default()
    }));
}

fn status(words: &Words, table: &Table, Moment { whole, question: moment }: &Moment) -> Option<Status> {
    let position = whole.game.position_at(moment.index);
    let brings = |id, mv| Some(words.with(id, [("verdict", words.verdict(moment.verdict(mv)?).into())]));
    let task = |name: &str, detail| (words.get(&format!("moment-{name}")), detail);
    Some(match (table.new_moves().first(), moment.task) {
        (Some(&mv), _) if mv == moment.answer.mv => {
            (words.get("lesson-right"), words.reason(position, &moment.answer))
        }
        (Some(&mv), _) if table.ending == Some(Ending::Solved) => {
            (words.get("lesson-right"), brings("move-brings", mv)?)
        }
        (Some(&mv), Task::Win(quickest)) if moment.verdict(mv) > Some(Verdict::Draw) => {
            (words.get("puzzle-still-wins"), words.with("puzzle-quicker", [("moves", quickest.into())]))
        }
        (Some(&mv), _) => (words.get("lesson-wrong"), brings("move-brings", mv)?),
        _ if table.entry.draft != Draft::Empty => return None,
        _ if Moment::gives_the_answer(table) => hints::explain(words, table, &moment.answer),
        (None, Task::Win(_)) if table.misses > 0 && moment.answer.pattern.is_some() => {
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

fn status_ahead(words: &Words, table: &Table, moment: &coach::Moment) -> Option<Status> {
    if Moment::gives_the_answer(table) {
        return None;
    }
    let detail = match moment.threat.as_ref()?.shape {
        Shape::SlideBreaks => "ahead-line",
        _ => "ahead-gap",
    };
    let when = words.with("ahead-status", [("spins", table.viewing.spins_ahead().into())]);
    Some((words.get("moment-block"), sentences(&when, &words.get(detail))))
}

/// The marks on the board. A threat is shown from the start; a win's pattern only after a miss.
fn marks(table: &Table, moment: &coach::Moment) -> Vec<Mark> {
    let (position, starter) = (table.position(), table.record.starter);
    let clue = if table.misses > 0 { moment.answer.pattern.as_ref() } else { None };
    match moment.threat.as_ref().or(clue) {
        _ if !table.new_moves().is_empty() => Vec::new(),
        _ if Moment::gives_the_answer(table) => hints::marks(table, &moment.answer),
        pattern => pattern.map(|pattern| patterns::marks(position, pattern, starter)).unwrap_or_default(),
    }
}
