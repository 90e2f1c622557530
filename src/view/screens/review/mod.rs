//! Review and study: stepping through a game or trying moves, with a verdict on every one.

mod charts;
mod commentary;

use bevy::prelude::*;

use crate::{
    engine::Outcome,
    model::{Route, Setup},
    play::{
        ChangeStudy, Draft, OnScreen, Save,
        activities::review::{Review, Seek},
    },
    view::{
        page::{Block, Button, Page, Row},
        shared::{
            dealt,
            parts::{copy_link, next_move, previous_move, question, rules_tabs},
        },
        shell::{Action, Host, Navigate, Navigation},
        style::{Art, Icon, Words},
        table::{Hud, HudContent, Status, hints::show_me, moves::cancel_button},
    },
};
use charts::{board, strip};
use commentary::{comment, summary};

pub fn describe(review: Single<&Review, With<OnScreen>>, hud: Hud, host: Res<Host>, mut page: ResMut<Page>) {
    let (words, table, cursor) = (&hud.words, hud.table(), review.cursor());
    let (in_header, mut between_arrows) = buttons(words, &review);
    if let Some(cancel) = cancel_button(words, table) {
        between_arrows[0] = cancel;
    }
    let previous = previous_move(words, cursor.checked_sub(1).map(Seek::To));
    let next = next_move(words, review.next_move().map(|_| Seek::To(cursor + 1)));
    let game = &review.record.game;
    let is_dealt = hud.save.data().history.iter().any(|record| record.is_dealt() && record.game == *game);
    let extra =
        if is_dealt { Some(dealt::send_button(words, game, &host)) } else { clear_button(&hud, &review) };
    let tools = extra.into_iter().chain([in_header, copy_link(words, Some(review.link()))]);
    let top =
        if review.is_study() { study_tabs(&hud, &review) } else { strip(words, &review, !hud.is_in_demo()) };
    page.set_if_neq(hud.page(HudContent {
        title: title(words, &review),
        tools: tools.collect(),
        top: Some(vec![top]),
        board: Some(board(&hud, &review)),
        status: Some(status(&hud, &review)),
        focus: Some(previous.control.id.clone()),
        footer: [vec![previous], between_arrows, vec![next]].concat(),
        escape: Action::maybe(review.is_trying().then_some(Seek::BackToGame)),
        ..default()
    }));
}

fn title(words: &Words, review: &Review) -> String {
    let numbered = |id| words.with(id, [("number", (review.cursor() + 1).into())]);
    if review.is_study() {
        words.get("study")
    } else if review.cursor() > review.moves_played() {
        numbered("review-trying")
    } else if review.position().outcome().is_some() {
        words.get("review-end")
    } else {
        numbered("review-move")
    }
}

fn status(hud: &Hud, review: &Review) -> Status {
    let (words, table) = (&hud.words, hud.table());
    let (headline, detail) = match hud.playback.ending() {
        Some(_) if review.is_study() || review.is_trying() => hud.usual_status(None),
        Some(_) => (hud.usual_status(None).0, summary(words, review)),
        // The game is over, but the board is still animating its last move.
        None if review.position().outcome().is_some() => default(),
        None => comment(words, review, table),
    };
    let is_lifted = matches!(table.entry.draft, Draft::Lifted(_));
    (headline, if is_lifted { words.get("advice-slide-to") } else { detail })
}

/// The tabs that lead to the studies of the other rule sets.
fn study_tabs(hud: &Hud, review: &Review) -> Block {
    let position = review.position();
    // Back returns to a study that has something on its board.
    let go = if position.played() == 0 { Navigate::Replace } else { Navigate::To };
    let study = |rules| if rules == position.rules() { review.route() } else { hud.save.data().study(rules) };
    rules_tabs(&hud.words, position.rules(), |rules| go(study(rules)).into())
}

/// The bin button of a study that is not empty. Clearing the player's own study asks first. Any other study
/// is left at once, and Back returns to it.
fn clear_button(hud: &Hud, review: &Review) -> Option<Button> {
    let rules = review.position().rules();
    if !review.is_study() || review.route() == Route::study(rules) {
        return None;
    }
    let is_own = hud.save.data().is_own_study(&review.route());
    let clear = Navigate::To(if is_own { Route::ClearStudy(rules) } else { Route::study(rules) });
    Some(Button::new("clear-board", hud.words.get("study-afresh"), clear).with_icon(Icon::Bin))
}

/// An icon button for the header, and the buttons between the arrows. A study has "Set up" between the arrows
/// and practice as the icon; a review has them the other way round.
fn buttons(words: &Words, review: &Review) -> (Button, Vec<Button>) {
    let position = review.position();
    let set_up = Button::named(
        words,
        "set-up",
        Navigate::To(Route::SetUp(Setup::of(position, review.record.starter))),
    );
    let practice = Button::named(words, "play-bot", Navigate::To(review.practice()));
    let (practice, show_me) =
        (practice.enabled_if(position.outcome().is_none()), show_me(words, review.line_to_show()));
    let from_the_start = Button::named(words, "from-the-start", Seek::To(0));
    let next_step = position.outcome().map(|_| from_the_start.clone());
    if review.is_study() {
        return (practice.with_icon(Icon::Robot), vec![set_up, next_step.unwrap_or(show_me).primary()]);
    }
    let middle = match position.outcome() {
        None => vec![practice, show_me.primary()],
        Some(_) if review.is_trying() => vec![from_the_start.primary()],
        Some(outcome) => at_the_end(words, review, outcome, from_the_start),
    };
    (set_up.with_icon(Icon::Pencil), middle)
}

/// The buttons at the end of a game. Their number does not depend on the solver, so none moves when it is done.
fn at_the_end(words: &Words, review: &Review, outcome: Outcome, from_the_start: Button) -> Vec<Button> {
    let turned = match review.turning_point() {
        Some(mistake) => {
            let label = if mistake.changes_result() { "turning-point" } else { "go-to-the-mistake" };
            Button::new("turning-point", words.get(label), Seek::To(mistake.index))
        }
        None if review.is_complete() => from_the_start,
        None => Button::new("turning-point", words.get("thinking"), Action::default()),
    };
    if review.record.learner().is_none_or(|side| outcome != Outcome::Won(side.other())) {
        return vec![turned.primary()];
    }
    let is_blameless = review.is_complete() && review.turning_point().is_none();
    let label = words.get(if is_blameless { "see-the-threat" } else { "learn-from-it" });
    let learn = Button::new("learn-from-it", label, Navigate::To(Route::Moment(review.record.clone())));
    vec![turned, learn.primary()]
}

pub fn describe_question(
    words: Res<Words>,
    navigation: Res<Navigation>,
    save: Res<Save>,
    mut page: ResMut<Page>,
) {
    let &Route::ClearStudy(rules) = navigation.current() else { return };
    let own = save.data().study(rules);
    let Route::Review(record, line, _) = &own else { return };
    let at_stake = Row {
        picture: Some(Art::Thumbnail(line.position(), record.starter)),
        title: format!("{} · {}", words.rules(rules), words.get("study")),
        note: words.with("moves-played", [("moves", line.moves().len().into())]),
        ..default()
    };
    // The empty study takes the place of this question, and of the study that led to it.
    let clear = Action::from(ChangeStudy { before: own.clone(), after: Route::study(rules) })
        .and(Navigate::Along(navigation.replacing(2, Route::study(rules))));
    let title = words.get("study");
    page.set_if_neq(question(&words, title, [Block::List(vec![at_stake])], "clear-study", clear));
}
