//! Review and study: stepping through a game or trying moves, with a verdict on every one.

mod charts;
mod commentary;

use bevy::prelude::*;

use super::{clipboard::Copied, copy_link, demo, header, play::last_move, rules_tabs};
use crate::{
    engine::Outcome,
    model::{Record, Route, Seat, Setup},
    play::{Demo, Intent, Review},
    view::{
        board::{Playback, Subject},
        page::{Block, Button, Face, Page, Phase},
        shell::{Action, Navigation, ViewSystems},
        style::{Layout, Words},
    },
};
use charts::{board, seek, strip};
use commentary::{comment, summary};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, scrub.in_set(ViewSystems::Act));
    let systems = (cue.in_set(ViewSystems::Cue), describe.in_set(ViewSystems::Describe));
    let is_open = |navigation: Res<Navigation>| matches!(navigation.current(), Route::Review(..));
    app.add_systems(Update, systems.run_if(is_open).run_if(not(resource_exists::<Demo>)));
}

fn scrub(
    mut actions: MessageReader<Action>,
    review: Option<Res<Review>>,
    mut intents: MessageWriter<Intent>,
) {
    for action in actions.read() {
        if let (Action::Scrub(fraction), Some(review)) = (action, &review) {
            let (stops, next) = (review.length() + 1, review.cursor() + 1);
            intents
                .write(Intent::Seek(fraction.map_or(next % stops, |along| (along * stops as f32) as usize)));
        }
    }
}

fn cue(review: If<Res<Review>>, mut playback: ResMut<Playback>) {
    playback.wanted = Some(Subject { game: review.shown(), starter: review.record.starter });
    playback.draft = review.draft.slide();
}

fn describe(
    words: Res<Words>,
    review: If<Res<Review>>,
    playback: Res<Playback>,
    (copied, layout): (Res<Copied>, Res<Layout>),
    mut page: ResMut<Page>,
) {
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
            let record = Record { game: review.shown(), ..review.record };
            let (result, cause) = words.result(&record, outcome, lines, playback.final_spin());
            (result, if review.is_study() || review.is_trying() { cause } else { summary(&words, &review) })
        }
        None if over => default(),
        None => comment(&words, &review, &layout),
    };
    let last_move = last_move(&words, &Record { game: review.shown(), ..review.record })
        .filter(|_| !playback.is_playing());
    let step = |id, to: Option<usize>| Button::named(&words, id, to.map(seek));
    let (in_header, in_footer) = buttons(&words, &review);
    let mut header = header(&words, title);
    header.trailing = vec![in_header, copy_link(&words, Some(review.link()))];
    // Back returns to a study that has something on its board.
    let switch =
        |rules| if position.played() == 0 { Action::Replace } else { Action::Open }(Route::study(rules));
    page.set_if_neq(Page {
        header,
        top: vec![if review.is_study() {
            rules_tabs(&words, position.rules(), switch)
        } else {
            strip(&words, &review)
        }],
        board: Some(board(&words, &review, &layout, !playback.is_playing())),
        body: copied
            .link_status(&words)
            .unwrap_or([Block::Status { headline, detail }].into_iter().chain(last_move).collect()),
        footer: [
            vec![step("previous-move", cursor.checked_sub(1)).with_face(Face::Left)],
            in_footer,
            vec![step("next-move", review.next_move().map(|_| cursor + 1)).with_face(Face::Right)],
        ]
        .concat(),
        focus: "previous-move".into(),
        phase: Phase::Review,
    });
}

/// An icon for the header, and what stands between the arrows. A study puts "Set up" into words,
/// and a review "Play on".
fn buttons(words: &Words, review: &Review) -> (Button, Vec<Button>) {
    let position = review.position();
    let set_up = Button::named(
        words,
        "set-up",
        Action::Open(Route::SetUp(Setup::of(position, review.record.starter))),
    );
    let practice = position.outcome().is_none().then(|| Action::Open(review.practice()));
    let practice = Button::new("try-again", words.get("play-bot"), practice);
    let from_the_start = Button::named(words, "from-the-start", seek(0));
    let (next_step, turning_point) =
        (position.outcome().map(|_| from_the_start.clone()), review.turning_point());
    if review.is_study() {
        return (
            practice.with_face(Face::Bot),
            vec![set_up, next_step.unwrap_or(demo::button(words)).primary()],
        );
    }
    let middle = match (position.outcome(), turning_point) {
        (None, _) => vec![practice, demo::button(words).primary()],
        _ if review.is_trying() => vec![from_the_start.primary()],
        (_, Some(mistake)) => {
            let label =
                words.get(if mistake.changes_result() { "turning-point" } else { "go-to-the-mistake" });
            vec![Button::new("turning-point", label, seek(mistake.index)).primary()]
        }
        (Some(Outcome::Won(winner)), None) if review.is_complete() => {
            let is_own = review.record.learner() == Some(winner.other());
            let record = Record {
                opponent: if is_own { review.record.opponent } else { Seat::Local },
                ..review.record.clone()
            };
            let threat = Button::new(
                "learn-from-it",
                words.get("see-the-threat"),
                Action::Open(Route::Moment(record)),
            );
            vec![from_the_start, threat.primary()]
        }
        _ => vec![from_the_start.primary()],
    };
    (set_up.with_face(Face::Edit), middle)
}
