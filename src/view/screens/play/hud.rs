//! The words around the board. They follow the playback, so they never spoil a result.

use bevy::prelude::*;

use super::{aim, coach, friend, last_move, played, result};
use crate::{
    engine::{FINAL_SPINS, Side},
    model::{
        Colour, Record, Route, Seat,
        save::{SaveData, SaveError, Score},
    },
    play::{Draft, Ending, HintState, Mode, PendingExercise, Save, Session},
    view::{
        board::{Mark, Playback, target_id},
        input::InputState,
        page::{Block, Button, Face, Notice, Page, Phase, Player, sentences},
        screens::{
            clipboard::Copied,
            header,
            phrases::{central_target, who},
            score,
        },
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
    let is_with_friend = session.mode == Mode::Match && record.opponent == Seat::Distant;
    let score = score::of(record, finished, save.data()).filter(|_| session.mode == Mode::Match);

    let preview = save.data().settings.preview;
    let mut board = aim::board(&words, &session, position, &input_state, preview);
    board.coordinates |= matches!(session.hint, HintState::Given(_));
    let (headline, detail) = match (playing, playback.final_spin()) {
        (Some(_), Some(number)) => (
            words.with("final-spin", [("number", number.into()), ("total", FINAL_SPINS.into())]),
            words.get("final-spin-detail"),
        ),
        (Some((&mv, _)), None) => {
            board.marks.extend(
                mv.slide.filter(|_| playback.is_sliding()).map(|slide| Mark::Arrow(slide, Role::Text)),
            );
            let (headline, slide) = played(&words, record, position.mover(), mv);
            (headline, slide.or_else(|| first_game_lesson(&words, &session, save.data())).unwrap_or_default())
        }
        (None, final_spin) => coach::status(&words, &session, &save.data().progress).unwrap_or_else(|| {
            match playback.ending() {
                Some((outcome, lines)) => {
                    let (headline, cause) = words.result(record, outcome, lines, final_spin);
                    (
                        headline,
                        sentences(&cause, &result::remark(&words, &session, save.data()).unwrap_or_default()),
                    )
                }
                None if record.is_for_friend() => friend::status(&words, record, save.data()),
                None => (
                    words.about("turn", record, position.mover()),
                    advice(&words, &session, &input_state, save.data()),
                ),
            }
        }),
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
        None if !session.held && record.seat_to_move() == Seat::Distant => Phase::Turn,
        None => Phase::Busy,
    };

    let mut header = header(&words, coach::title(&words, &session));
    header.trailing.extend(
        (is_with_friend && !finished && !record.is_blank()).then(|| friend::remove_button(&words, record)),
    );
    header.trailing.push(
        Button::named(&words, "help", Action::Open(Route::Rules(position.rules()))).with_face(Face::Help),
    );
    let mut footer = match session.ending.filter(|_| finished) {
        Some(Ending::Over(_)) if session.mode == Mode::Match => {
            result::buttons(&words, &session, score, save.data())
        }
        None if is_with_friend && session.draft == Draft::Empty => {
            friend::buttons(&words, record, playing.is_none(), save.data())
        }
        _ => coach::buttons(&words, &session, finished, &save.data().progress),
    };
    if score.is_some() && !finished && !session.can_cancel() {
        footer.insert(0, score::new_match_button(&words, record));
    }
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
        body: [Some(status), heard, earned, uncopied, notice(&words, &session, &save)]
            .into_iter()
            .flatten()
            .collect(),
        footer,
        focus: next_step.or(central_target(position).map(target_id)).unwrap_or_default(),
        phase,
    });
}

pub fn players(words: &Words, record: &Record, mover: Option<Side>, score: Option<Score>) -> Block {
    let total = record.game.rules().longest_game() / 2;
    // Two at one device keep their seats, whoever starts.
    let orange = if record.starter == Colour::Orange { Side::First } else { Side::Second };
    let left_side = if record.opponent == Seat::Local { orange } else { record.player };
    Block::Players([left_side, left_side.other()].map(|side| {
        let left = total - record.game.position().pieces().filter(|piece| piece.1 == side).count() as u8;
        let (name, colour) = (words.about("name", record, side), record.starter.of(side));
        let spoken = words.with(
            "pieces-left",
            [
                ("who", who(record, side).into()),
                ("colour", words.get(colour.name()).into()),
                ("left", left.into()),
            ],
        );
        let wins = score.map(|score| score.wins(colour));
        let spoken = spoken
            + &wins
                .map(|wins| words.with("games-won", [("wins", wins.into())]))
                .map(|won| format!(", {won}"))
                .unwrap_or_default();
        Player { name, spoken, colour, left, total, wins, to_move: mover == Some(side) }
    }))
}

/// What the player can do next.
fn advice(words: &Words, session: &Session, input_state: &InputState, data: &SaveData) -> String {
    let (position, preview) = (session.record.game.position(), data.settings.preview);
    if session.record.seat_to_move() != Seat::Local {
        return first_game_lesson(words, session, data).unwrap_or_default();
    }
    if session.draft == Draft::Empty
        && !aim::is_holding_move(session, input_state)
        && let Some(lesson) = first_game_lesson(words, session, data)
    {
        return lesson;
    }
    words.get(match session.draft {
        Draft::Lifted(_) => "advice-slide-to",
        _ if preview && aim::is_holding_move(session, input_state) => "advice-let-go",
        Draft::Slid(_) => "advice-place-after-slide",
        Draft::Empty if position.moves().iter().any(|mv| mv.slide.is_some()) => "advice-slide-or-place",
        Draft::Empty if position.rules().grid().spins() => "advice-place",
        Draft::Empty => "advice-column",
    })
}

/// The goal before the first move, the spin from the moment that it first happens, and then how to look ahead.
fn first_game_lesson(words: &Words, session: &Session, data: &SaveData) -> Option<String> {
    let (rules, played) = (session.record.game.rules(), session.record.game.moves().len());
    let is_invited = session.record.opponent == Seat::Distant && session.record.player == Side::Second;
    let id = match (played, rules.grid().spins()) {
        _ if session.mode != Mode::Match || !data.is_new_to(rules) => return None,
        // The friend's link may be all that they know of the game.
        (1, true) if is_invited => "first-invited",
        (0, true) => "first-goal",
        (1..=2, true) => "first-spin",
        (3..=4, true) if data.settings.preview && !rules.abilities().slides => "first-hold",
        (0..=1, false) => "first-goal-classic",
        _ => return None,
    };
    Some(words.get(id))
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
