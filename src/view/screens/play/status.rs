//! The headline under the board, and the sentence under that.

use super::{aim, coach, friend, played, result};
use crate::{
    engine::{FINAL_SPINS, Move, Side},
    model::{Seat, save::SaveData},
    play::{Draft, Mode, Session},
    view::{board::Playback, input::InputState, page::sentences, style::Words},
};

/// While the last move is on its way.
pub fn in_motion(
    words: &Words,
    session: &Session,
    mv: Move,
    playback: &Playback,
    data: &SaveData,
) -> (String, String) {
    if let Some(number) = playback.final_spin() {
        let count = [("number", number.into()), ("total", FINAL_SPINS.into())];
        return (words.with("final-spin", count), words.get("final-spin-detail"));
    }
    let (headline, slide) =
        played(words, &session.record, session.record.game.position().mover().other(), mv);
    (headline, slide.or_else(|| first_game_lesson(words, session, data)).unwrap_or_default())
}

pub fn at_rest(
    words: &Words,
    session: &Session,
    playback: &Playback,
    input_state: &InputState,
    data: &SaveData,
) -> (String, String) {
    let record = &session.record;
    coach::status(words, session, &data.progress).unwrap_or_else(|| match playback.ending() {
        Some((outcome, lines)) => {
            let (headline, cause) = words.result(record, outcome, lines, playback.final_spin());
            (headline, sentences(&cause, &result::remark(words, session, data).unwrap_or_default()))
        }
        None if record.is_for_friend() => friend::status(words, record, data),
        None => (
            words.about("turn", record, record.game.position().mover()),
            advice(words, session, input_state, data),
        ),
    })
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
    let moves_second = session.record.opponent != Seat::Local && session.record.player == Side::Second;
    let id = match (played, rules.grid().spins()) {
        _ if session.mode != Mode::Match || !data.is_new_to(rules) => return None,
        // The other side's move came before they could read the goal.
        (1, true) if moves_second => "first-goal-and-spin",
        (0, true) => "first-goal",
        (1..=2, true) => "first-spin",
        (3..=4, true) if data.settings.preview && !rules.abilities().slides => "first-hold",
        (0..=1, false) => "first-goal-classic",
        _ => return None,
    };
    Some(words.get(id))
}
