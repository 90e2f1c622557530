//! Review and study: stepping through a game or trying moves, with a verdict on every one.

mod charts;
mod commentary;

use bevy::prelude::*;

use crate::{
    engine::Outcome,
    model::{Route, Setup},
    play::{
        ChangeStudy, Draft, Front, Intent, Save, Table,
        activities::review::{Review, Seek},
    },
    view::{
        board::Playback,
        input::InputState,
        page::{Block, Button, Page, Phase, Row},
        shared::{
            delivery::LastDelivery,
            parts::{copy_link, header, question, rules_tabs},
        },
        shell::{Action, Navigate, Navigation, ViewSystems},
        style::{Art, Icon, Layout, Words},
        table::{
            ahead, aim,
            hints::show_me,
            moves::{cancel_button, last_move, refusal},
        },
    },
};
use charts::{board, strip};
use commentary::{comment, summary};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (describe, describe_question).in_set(ViewSystems::Describe));
}

fn describe(
    words: Res<Words>,
    review: Single<(&Review, &Table), With<Front>>,
    (playback, save, input_state): (Res<Playback>, Res<Save>, Res<InputState>),
    (delivery, layout): (Res<LastDelivery>, Res<Layout>),
    mut page: ResMut<Page>,
) {
    let (review, table) = *review;
    let (cursor, position) = (review.cursor(), review.position());
    let over = position.outcome().is_some();
    let title = match (review.is_study(), over) {
        (true, _) => words.get("study"),
        _ if cursor > review.moves_played() => words.with("review-trying", [("number", (cursor + 1).into())]),
        (_, true) => words.get("review-end"),
        _ => words.with("review-move", [("number", (cursor + 1).into())]),
    };
    let (headline, detail) = match playback.ending() {
        Some((outcome, lines)) => {
            let (result, cause) = words.result(&table.record, outcome, lines, playback.final_spin());
            (result, if review.is_study() || review.is_trying() { cause } else { summary(&words, review) })
        }
        None if over => default(),
        None => comment(&words, review, table, &layout),
    };
    let detail = if matches!(table.draft, Draft::Lifted(_)) { words.get("advice-slide-to") } else { detail };
    let detail = refusal(&words, table, &input_state).unwrap_or(detail);
    let last_move = last_move(&words, &table.record).filter(|_| !playback.is_playing());
    let step = |id, to: Option<usize>| Button::named(&words, id, Action::maybe(to.map(Seek::To)));
    let (in_header, mut in_footer) = buttons(&words, review, table);
    if let Some(cancel) = cancel_button(&words, table) {
        in_footer[0] = cancel;
    }
    // Back returns to a study that has something on its board.
    let go = if position.played() == 0 { Navigate::Replace } else { Navigate::To };
    let switch =
        |rules| go(if rules == position.rules() { review.route() } else { save.data().study(rules) }).into();
    // The player's own study is cleared after a question. Back returns to any other.
    let is_own = save.data().is_own_study(&review.route());
    let clear = if is_own { Route::ClearStudy } else { Route::study };
    let afresh = Navigate::To(clear(position.rules()));
    let afresh = Button::new("clear-board", words.get("study-afresh"), afresh).with_icon(Icon::Bin);
    let afresh = (review.is_study() && review.route() != Route::study(position.rules())).then_some(afresh);
    let board = board(&words, review, table, &layout, !playback.is_playing());
    let next = Page {
        under: Vec::new(),
        header: header(&words, title).with(afresh).with([in_header, copy_link(&words, Some(review.link()))]),
        top: vec![if review.is_study() {
            rules_tabs(&words, position.rules(), switch)
        } else {
            strip(&words, review)
        }],
        board: Some(aim::mark_pressed(board, &input_state)),
        body: delivery
            .link_status(&words)
            .unwrap_or([Block::Status { headline, detail }].into_iter().chain(last_move).collect()),
        footer: [
            vec![step("previous-move", cursor.checked_sub(1)).with_icon(Icon::Left)],
            in_footer,
            vec![step("next-move", review.next_move().map(|_| cursor + 1)).with_icon(Icon::Right)],
        ]
        .concat(),
        focus: "previous-move".into(),
        escape: if table.has_draft() {
            Intent::Cancel.into()
        } else {
            Action::maybe(review.is_trying().then_some(Seek::BackToGame))
        },
        phase: Phase::Review,
    };
    page.set_if_neq(ahead::add(next, (&words, &layout), table, &aim::pieces(table, position), None));
}

/// An icon for the header, and what stands between the arrows. A study puts "Set up" into words,
/// and a review "Play on".
fn buttons(words: &Words, review: &Review, table: &Table) -> (Button, Vec<Button>) {
    let position = review.position();
    let set_up = Button::named(
        words,
        "set-up",
        Navigate::To(Route::SetUp(Setup::of(position, review.record.starter))),
    );
    let practice = Button::new("try-again", words.get("play-bot"), Navigate::To(review.practice()));
    let (practice, show_me) =
        (practice.enabled_if(position.outcome().is_none()), show_me(words, review.line_to_show(table)));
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
    let is_blameless = review.is_complete() && review.lesson().is_none();
    let label = words.get(if is_blameless { "see-the-threat" } else { "learn-from-it" });
    let learn = Button::new("learn-from-it", label, Navigate::To(Route::Moment(review.record.clone())));
    vec![turned, learn.primary()]
}

fn describe_question(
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
