//! The end of a match: what it has earned, and the next step.

use std::cmp::Ordering::{Equal, Greater, Less};

use bevy::prelude::default;

use super::friend;
use crate::{
    engine::{Level, Outcome},
    model::{
        Matchup, Opponent, Record, Route, Seat, Strength,
        save::{SaveData, Score},
    },
    play::{Earned, Mode, Session},
    view::{
        page::{Block, Button, Face, Gauge, Tile},
        screens::score::new_match_button,
        shell::Action,
        style::Words,
    },
};

/// Whether a person at this device has won a match.
pub fn is_victory(session: &Session) -> bool {
    let outcome = session.record.game.position().outcome();
    session.mode == Mode::Match
        && matches!(outcome, Some(Outcome::Won(side)) if session.record.seat(side) == Seat::Local)
}

/// That the last move has yet to be sent, or why the result offers a win to find.
pub fn remark(words: &Words, session: &Session, data: &SaveData) -> Option<String> {
    if data.unsent.contains(&session.record.id) {
        return Some(words.get("send-last-move"));
    }
    let id = match session.record.result_of(session.record.game.position().outcome()?) {
        Greater => "missed-quicker-win",
        Equal => "missed-a-win",
        Less => return None,
    };
    session.has_missed_win.then(|| words.get(id))
}

pub fn earned(words: &Words, session: &Session) -> Option<Block> {
    let level = |level| ("level", words.opponent(Seat::bot(level)).into());
    let titled = |title| Tile { title, ..default() };
    Some(Block::Fact(match *session.earned.as_ref()? {
        Earned::Rank { before, now, is_record } => {
            let id = match now.cmp(&before) {
                Greater => "rank-up",
                Equal => "rank-same",
                Less => "rank-down",
            };
            let note = if is_record { words.get("rank-record") } else { String::new() };
            Tile { note, gauge: Some(Gauge::Rank(now)), ..titled(words.with(id, [("rank", now.into())])) }
        }
        Earned::FirstWin(beaten) => titled(words.with("first-win", [level(beaten)])),
        Earned::Flawless => titled(words.get("flawless")),
        Earned::AnotherWin(beaten, wins) => {
            titled(words.with("another-win", [level(beaten), ("wins", wins.into())]))
        }
        Earned::Checking(..) => return None,
    }))
}

pub fn play_again(words: &Words, record: &Record) -> Button {
    let matchup = record.matchup();
    let (label, route) = match matchup.opponent {
        Opponent::Seat(Seat::Distant) => ("rematch", Route::Rematch(record.id.number)),
        Opponent::OwnRank | Opponent::Seat(Seat::Local) => ("next-game", Route::NewGame(matchup)),
        Opponent::Seat(Seat::Bot(_)) => ("play-again", Route::NewGame(matchup)),
    };
    Button::new("play-again", words.get(label), Action::Replace(route))
}

/// After a win over a level, the level above.
fn next_level(words: &Words, session: &Session) -> Option<Button> {
    let Seat::Bot(Strength::Level(beaten)) = session.record.opponent else { return None };
    let next = Seat::bot(*Level::ALL.iter().find(|&&level| level > beaten)?);
    let label = words.with("next-level", [("level", words.opponent(next).into())]);
    let start = Route::NewGame(Matchup { opponent: Opponent::Seat(next), ..session.record.matchup() });
    (is_victory(session) && !session.record.practice)
        .then(|| Button::new("next-level", label, Action::Replace(start)))
}

/// The last is the next step. After a loss to the bot, that is to learn from it.
pub fn buttons(words: &Words, session: &Session, score: Option<Score>, data: &SaveData) -> Vec<Button> {
    let record = &session.record;
    let is_lost = record
        .learner()
        .is_some_and(|side| record.game.position().outcome() == Some(Outcome::Won(side.other())));
    let label = words.get(if is_lost { "learn-from-it" } else { "find-the-win" });
    let mut learn = (is_lost || session.has_missed_win)
        .then(|| Button::new("learn-from-it", label, Action::Replace(Route::Moment(record.unsaved()))));
    let learn_next = learn.take_if(|_| is_lost && matches!(record.opponent, Seat::Bot(_)));
    let review = Button::named(words, "review", Action::Replace(Route::review(record)));
    let send = record.is_for_friend().then(|| friend::send_button(words, record, true));
    let (again, new_match) =
        (Some(play_again(words, record)), score.map(|_| new_match_button(words, record)));
    let all = [Some(review), learn, new_match, again, next_level(words, session), learn_next, send];
    let mut buttons: Vec<_> = all.into_iter().flatten().collect();
    // A phone has room for the words of three, or of two if one is long. Upright, an icon goes in the header.
    if buttons.len() > 3 || record.is_for_friend() {
        buttons[0].face = Face::Review;
    }
    // Once the move is sent, the rematch before it is the next step.
    let is_sent = record.is_for_friend() && !data.unsent.contains(&record.id);
    let next_step = buttons.len() - 1 - usize::from(is_sent);
    buttons[next_step].primary = true;
    buttons
}
