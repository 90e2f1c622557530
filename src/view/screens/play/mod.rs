//! The screen on which a game is played.

mod aim;
mod coach;
mod hud;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    play::{AskCoach, Draft, MoveChosen, Session, Tap},
    view::{
        Action, ViewSystems,
        board::{Stage, Subject},
        navigation::{Screen, on},
    },
};

pub use aim::{draft_marks, pieces_seen};

/// Before the bot's piece appears, so that the eye can follow two moves in a row.
const BEAT: Duration = Duration::from_millis(350);

/// However quick the animation, the second half of a double click finds the board still closed.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            act.in_set(ViewSystems::Act),
            (cue.in_set(ViewSystems::Cue), (let_go, hud::describe).chain().in_set(ViewSystems::Describe))
                .run_if(on(Screen::Play)),
        ),
    );
}

fn act(
    mut actions: MessageReader<Action>,
    mut session: Option<ResMut<Session>>,
    mut chosen: MessageWriter<MoveChosen>,
    mut coach: MessageWriter<AskCoach>,
) {
    for &action in actions.read() {
        if let Action::Coach(request) = action {
            coach.write(request);
        }
        let Some(session) = session.as_mut().filter(|session| session.awaits_player()) else { continue };
        let (draft, position) = (session.draft, session.record.game.position());
        let tap = match action {
            Action::Tap(target) => draft.tap(position, target),
            // A drag may slide a piece, but never places one: sliding off is how a press is called off.
            Action::Drag(from, to) if draft.slide().is_none() => match Draft::Empty.tap(position, from) {
                Some(Tap::Redraft(lifted)) => {
                    lifted.tap(position, to).filter(|tap| matches!(tap, Tap::Redraft(Draft::Slid(_))))
                }
                _ => None,
            },
            Action::CancelSlide => Some(Tap::Redraft(Draft::Empty)),
            _ => None,
        };
        match tap {
            Some(Tap::Play(mv)) => {
                chosen.write(MoveChosen { position, mv });
            }
            Some(Tap::Redraft(draft)) => session.draft = draft,
            None => {}
        }
    }
}

fn cue(session: If<Res<Session>>, mut stage: ResMut<Stage>) {
    stage.wanted = Some(Subject { game: session.record.game.clone(), starter: session.record.starter });
    stage.draft = session.draft.slide();
}

/// Opens the game for its next move once the last one has been seen.
fn let_go(stage: Res<Stage>, mut session: If<ResMut<Session>>) {
    let seen = match session.record.bot_for(session.record.game.position().mover()) {
        Some(_) => stage.stillness() >= BEAT,
        None => stage.age() >= DOUBLE_CLICK,
    };
    if session.held && seen && !stage.is_playing() {
        session.held = false;
    }
}
