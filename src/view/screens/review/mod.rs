//! Stepping through a game, with a verdict on every move.

mod charts;
mod commentary;

use bevy::prelude::*;

use super::{clipboard::Copied, header};
use crate::{
    model::Route,
    play::{Intent, Review},
    view::{
        board::{Playback, Subject},
        page::{Block, Button, Face, Page, Phase},
        shell::{Action, Navigation, Request, ViewSystems},
        style::{Layout, Words},
    },
};
use charts::{board, seek, strip};
use commentary::{comment, summary};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(ViewSystems::Act));
    let systems = (cue.in_set(ViewSystems::Cue), describe.in_set(ViewSystems::Describe));
    app.add_systems(
        Update,
        systems.run_if(|navigation: Res<Navigation>| matches!(navigation.current(), Route::Review(..))),
    );
}

fn act(
    mut actions: MessageReader<Action>,
    review: Option<Res<Review>>,
    (mut requests, mut intents): (MessageWriter<Request>, MessageWriter<Intent>),
) {
    for action in actions.read() {
        let Some(review) = &review else { continue };
        if let Action::Scrub(fraction) = action {
            intents.write(Intent::Seek((fraction * (review.length() + 1) as f32) as usize));
        }
        requests.write_batch((*action == Action::CopyLink).then(|| Request::CopyLink(review.link())));
    }
}

fn cue(review: If<Res<Review>>, mut playback: ResMut<Playback>) {
    playback.wanted =
        Some(Subject { game: review.record.game.truncated(review.cursor()), starter: review.record.starter });
    playback.draft = review.draft.slide();
}

fn describe(
    words: Res<Words>,
    review: If<Res<Review>>,
    playback: Res<Playback>,
    (copied, layout): (Res<Copied>, Res<Layout>),
    mut page: ResMut<Page>,
) {
    let (cursor, over) = (review.cursor(), review.position().outcome().is_some());
    let title = if over {
        words.get("review-end")
    } else {
        words.with("review-move", [("number", (cursor + 1).into())])
    };
    let mut header = header(&words, title);
    header.trailing.push(Button::named(&words, "copy-link", Action::CopyLink).with_face(Face::Link));

    let (headline, detail) = match (&copied.0, playback.ending()) {
        (Some((link, true)), _) => (words.get("link-copied"), link.clone()),
        (Some(_), _) => (words.get("link-not-copied"), String::new()),
        (_, Some((outcome, lines))) => {
            (words.result(&review.record, outcome, lines, playback.final_spin()).0, summary(&words, &review))
        }
        _ if over => Default::default(),
        _ => comment(&words, &review),
    };
    let uncopied = copied.0.clone().filter(|(_, worked)| !worked).map(|(link, _)| Block::Notice(link));
    let step = |id, to: Option<usize>| Button::named(&words, id, to.map(seek));
    let main = match review.earlier_mistake() {
        Some(mistake) if over => step("turning-point", Some(mistake)),
        None if over => step("from-the-start", Some(0)),
        _ => Button::new("try-again", words.get("try-from-here"), Action::Open(review.practice())),
    };
    page.set_if_neq(Page {
        header,
        top: vec![strip(&words, &review)],
        board: Some(board(&words, &review, &layout, !playback.is_playing())),
        body: [Block::Status { headline, detail }].into_iter().chain(uncopied).collect(),
        footer: vec![
            step("previous-move", cursor.checked_sub(1)).with_face(Face::Left),
            main.primary(),
            step("next-move", review.next_move().map(|_| cursor + 1)).with_face(Face::Right),
        ],
        focus: "previous-move".into(),
        phase: Phase::Review,
    });
}
