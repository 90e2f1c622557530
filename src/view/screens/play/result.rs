//! The end of a match: what it has earned, and the next step.

use std::cmp::Ordering::{Equal, Greater, Less};

use bevy::prelude::default;

use crate::{
    engine::{Level, Outcome},
    model::{Matchup, Opponent, Route, Seat, Strength},
    play::{Earned, Mode, Session},
    view::{
        page::{Block, Button, Gauge, Tile},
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

/// The last is the next step: after a win over a level, that is the level above.
pub fn buttons(words: &Words, session: &Session) -> Vec<Button> {
    let (record, matchup) = (&session.record, session.record.matchup());
    let start = |matchup| Action::Replace(Route::NewGame(matchup));
    let again = words.get(if matchup.opponent == Opponent::OwnRank { "next-game" } else { "play-again" });
    let mut buttons = vec![
        Button::named(words, "review", Action::Replace(Route::review(record))),
        Button::new("play-again", again, start(matchup)),
    ];
    if let Seat::Bot(Strength::Level(beaten)) = record.opponent
        && let Some(&next) = Level::ALL.iter().find(|&&level| level > beaten)
        && is_victory(session)
        && !record.practice
    {
        let label = words.with("next-level", [("level", words.opponent(Seat::bot(next)).into())]);
        buttons.push(Button::new(
            "next-level",
            label,
            start(Matchup { opponent: Opponent::Seat(Seat::bot(next)), ..matchup }),
        ));
    }
    let next_step = buttons.pop().map(Button::primary);
    buttons.into_iter().chain(next_step).collect()
}
