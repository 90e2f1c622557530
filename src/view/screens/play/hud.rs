//! The page around the board. It follows the playback, so it never spoils a result.

use bevy::prelude::*;

use super::{aim, coach, friend, last_move, players, result, status};
use crate::{
    model::{
        Record, Route,
        save::{SaveData, SaveError, Score},
    },
    play::{Draft, Ending, HintState, Mode, PendingExercise, Save, Session},
    view::{
        board::{Mark, Playback, target_id},
        input::InputState,
        page::{Block, Button, Face, Notice, Page, Phase},
        screens::{clipboard::Copied, header, phrases::central_target, score},
        shell::Action,
        style::{Layout, Role, Words},
    },
};

pub fn describe(
    words: Res<Words>,
    session: If<Res<Session>>,
    playback: Res<Playback>,
    (save, pending, newer_notice): (Res<Save>, Res<PendingExercise>, Res<Notice>),
    (input_state, layout, copied): (Res<InputState>, Res<Layout>, Res<Copied>),
    mut page: ResMut<Page>,
) {
    let record = &session.record;
    let is_playing = session.is_replaying() || playback.is_playing() && playback.ending().is_none();
    let playing = record.game.moves().split_last().filter(|_| is_playing);
    let position =
        playing.map_or(record.game.position(), |(_, earlier)| record.game.position_at(earlier.len()));
    let finished = playing.is_none() && session.ending.is_some();
    let mover = (!finished && playback.final_spin().is_none()).then_some(position.mover());
    let is_lesson = matches!(session.mode, Mode::Lesson(_));
    let is_with_friend = session.is_with_friend();
    let score = score::of(record, finished, save.data()).filter(|_| session.mode == Mode::Match);

    let preview = save.data().settings.preview;
    let mut board = aim::board(&words, &session, position, &input_state, preview);
    board.coordinates |= matches!(session.hint, HintState::Given(_));
    let sliding = playing.and_then(|(mv, _)| mv.slide).filter(|_| playback.is_sliding());
    board.marks.extend(sliding.map(|slide| Mark::Arrow(slide, Role::Text)));
    let (headline, detail) = match playing {
        Some((&mv, _)) => status::in_motion(&words, &session, mv, &playback, save.data()),
        None => status::at_rest(&words, &session, &playback, &input_state, save.data()),
    };
    let detail = match (&copied.0, session.refusal) {
        (Some((_, true)), _) => words.get(if is_with_friend { "move-copied" } else { "result-copied" }),
        (Some(_), _) => words.get(if is_with_friend { "move-not-copied" } else { "result-not-copied" }),
        (_, Some(refusal)) => words.refusal(refusal),
        _ => friend::stale_link(&words, &session).filter(|_| newer_notice.0.is_none()).unwrap_or(detail),
    };
    let uncopied = copied.0.clone().filter(|(_, worked)| !worked).map(|(text, _)| Block::Notice(text));
    if playback.is_peeking() {
        board.marks = aim::peek_marks(&board.marks, record.starter.of(position.mover()));
    } else {
        board.marks.splice(..0, coach::marks(&session));
    }
    let phase = match playback.ending() {
        Some((outcome, _)) => Phase::Over(outcome),
        None if finished || session.awaits_player() => Phase::Turn,
        None if !session.held && record.is_for_friend() => Phase::Turn,
        None => Phase::Busy,
    };

    let mut header = header(&words, coach::title(&words, &session));
    header.trailing.extend(
        (is_with_friend && !finished && !record.is_blank()).then(|| friend::remove_button(&words, record)),
    );
    let mut footer = buttons(&words, &session, playing.is_none(), score, save.data());
    header.trailing.extend(footer.extract_if(.., |button| button.face == Face::Review && !layout.wide));
    header.trailing.push(
        Button::named(&words, "help", Action::Open(Route::Rules(position.rules()))).with_face(Face::Help),
    );
    for button in &mut footer {
        if let Some(Action::Replace(route)) = &button.control.action
            && pending.route() == Some(route)
        {
            button.face = Face::Words(words.get("thinking"));
        }
    }
    let next_step = footer.iter().find(|button| button.primary).map(|button| button.control.id.clone());
    let status = match finished && result::is_victory(&session) {
        true => Block::Victory { headline, detail },
        false => Block::Status { headline, detail },
    };
    // Without room under the result, what was earned takes the place of the players' cards.
    let has_room = layout.spare_height() >= 60.0;
    let standing = score.filter(|_| has_room).map(|score| score::fact(&words, score));
    let mut earned = result::earned(&words, &session).or(standing).filter(|_| finished);
    let top = earned
        .take_if(|_| !has_room)
        .unwrap_or_else(|| players(&words, &Record { game: session.shown(), ..*record }, mover, score));
    let heard = last_move(&words, record).filter(|_| playing.is_none() && !session.made().is_empty());
    page.set_if_neq(Page {
        header,
        // A lesson needs the room for its text.
        top: if is_lesson { Vec::new() } else { vec![top] },
        board: Some(board),
        body: [Some(status), earned, uncopied, heard, notice(&words, &session, &save)]
            .into_iter()
            .flatten()
            .collect(),
        footer,
        focus: next_step.or(central_target(position).map(target_id)).unwrap_or_default(),
        phase,
    });
}

fn buttons(
    words: &Words,
    session: &Session,
    is_at_rest: bool,
    score: Option<Score>,
    data: &SaveData,
) -> Vec<Button> {
    match session.ending.filter(|_| is_at_rest) {
        Some(Ending::Over(_)) if session.mode == Mode::Match => result::buttons(words, session, score, data),
        None if session.is_with_friend() && session.draft == Draft::Empty => {
            friend::buttons(words, &session.record, is_at_rest, data)
        }
        ending => {
            let new_match = score.filter(|_| ending.is_none() && !session.can_cancel());
            let new_match = new_match.map(|_| score::new_match_button(words, &session.record));
            new_match
                .into_iter()
                .chain(coach::buttons(words, session, ending.is_some(), &data.progress))
                .collect()
        }
    }
}

/// That this is not being saved, or that it ended in another tab.
fn notice(words: &Words, session: &Session, save: &Save) -> Option<Block> {
    let is_saving = matches!(save.error(), None | Some(SaveError::SetAside(_)));
    let id = match (session.mode, session.ending) {
        (_, Some(Ending::Over(_))) if session.moved_elsewhere => "finished-elsewhere",
        (Mode::Match, _) if !is_saving => "not-saved",
        (Mode::Lesson(_) | Mode::Puzzle(..), _) if !is_saving => "progress-not-saved",
        _ => return None,
    };
    Some(Block::Notice(words.get(id)))
}
