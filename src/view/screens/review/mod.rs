//! Stepping through a game, with a verdict on every move.

mod charts;
mod commentary;

use bevy::prelude::*;

use super::header;
use crate::{
    play::{Record, Review, Session, Tap},
    view::{
        Action, Page, ViewSystems,
        blocks::{Block, Button, Face},
        board::{Stage, Subject},
        control::Control,
        host::{Reply, Request},
        locale::Words,
        navigation::{Screen, Trail, on},
        page::Phase,
    },
};
use charts::{board, strip};
use commentary::{comment, summary};

/// Whether the link was copied, until the next action.
#[derive(Resource, Default)]
struct Copied(Option<bool>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Copied>();
    app.add_systems(
        Update,
        (
            act.in_set(ViewSystems::Act),
            (cue.in_set(ViewSystems::Cue), describe.in_set(ViewSystems::Describe)).run_if(on(Screen::Review)),
        ),
    );
}

pub fn open(record: Record, trail: &mut Trail, commands: &mut Commands) {
    commands.insert_resource(Review::new(record));
    trail.open(Screen::Review);
}

fn act(
    (mut actions, mut replies): (MessageReader<Action>, MessageReader<Reply>),
    (mut review, session): (Option<ResMut<Review>>, Option<Res<Session>>),
    mut trail: ResMut<Trail>,
    mut copied: ResMut<Copied>,
    mut requests: MessageWriter<Request>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        copied.0 = None;
        if let (Action::ReviewSession, Some(session)) = (action, &session) {
            // The review takes the finished game's place on the way back.
            trail.back();
            open(session.record.clone(), &mut trail, &mut commands);
        }
        let Some(review) = review.as_mut().filter(|_| trail.screen() == Screen::Review) else { continue };
        match action {
            Action::Seek(cursor) => review.seek(cursor),
            Action::Scrub(fraction) => {
                let cursor = fraction * (review.length() + 1) as f32;
                review.seek(cursor as usize);
            }
            Action::Tap(target) => {
                if let Some(Tap::Redraft(draft)) = review.draft.tap(review.position(), target) {
                    review.draft = draft;
                }
            }
            Action::CopyLink => {
                requests.write(Request::CopyLink(review.record.game.link()));
            }
            Action::Practise => {
                if let Some(session) = review.practice() {
                    commands.insert_resource(session);
                    trail.open(Screen::Play);
                }
            }
            _ => {}
        }
    }
    for reply in replies.read() {
        if let &Reply::Copied(worked) = reply {
            copied.0 = Some(worked);
        }
    }
}

fn cue(review: If<Res<Review>>, mut stage: ResMut<Stage>) {
    stage.wanted =
        Some(Subject { game: review.record.game.truncated(review.cursor()), starter: review.record.starter });
    stage.draft = review.draft.slide();
}

fn describe(
    words: Res<Words>,
    review: If<Res<Review>>,
    stage: Res<Stage>,
    copied: Res<Copied>,
    mut page: ResMut<Page>,
) {
    let (cursor, over) = (review.cursor(), review.position().outcome().is_some());
    let title = if over {
        words.get("review-end")
    } else {
        words.with("review-move", [("number", (cursor + 1).into())])
    };
    let mut header = header(&words, title);
    header.trailing.push(Button::with_face(
        Face::Link,
        Control::new("copy-link", words.get("copy-link"), Action::CopyLink),
    ));

    let (headline, detail) = match (copied.0, stage.ending()) {
        (Some(worked), _) => {
            (words.get(if worked { "link-copied" } else { "link-not-copied" }), review.record.game.link())
        }
        (_, Some((outcome, lines))) => {
            (words.result(&review.record, outcome, lines, stage.final_spin()).0, summary(&words, &review))
        }
        _ if over => Default::default(),
        _ => comment(&words, &review),
    };
    let step = |id: &str, face, to: Option<usize>| {
        Button::with_face(face, Control::new(id, words.get(id), to.map(Action::Seek)))
    };
    let main = match review.earlier_mistake() {
        Some(mistake) if over => {
            Button::new("turning-point", words.get("turning-point"), Action::Seek(mistake))
        }
        None if over => Button::new("from-the-start", words.get("from-the-start"), Action::Seek(0)),
        _ => Button::new("try-again", words.get("try-from-here"), Action::Practise),
    };
    page.set_if_neq(Page {
        header,
        top: vec![strip(&words, &review)],
        board: Some(board(&words, &review, !stage.is_playing())),
        body: vec![Block::Status { headline, detail }],
        footer: vec![
            step("previous-move", Face::Left, cursor.checked_sub(1)),
            main.primary(),
            step("next-move", Face::Right, review.next_move().map(|_| cursor + 1)),
        ],
        focus: "previous-move".into(),
        phase: Phase::Review,
    });
}
