//! What the board on home shows: the unfinished game, or the last two moves of a win.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    engine::{Game, Rules},
    model::{Colour, Record, Route, save::SaveData},
    play::Save,
    view::{
        board::{BoardCue, Playback, ShownGame, Tempo},
        shell::Navigation,
    },
};

const MOVES_PLAYED: usize = 2;
const BEFORE_EACH: Duration = Duration::from_millis(450);

/// The latest game, if it is begun and under the chosen rules.
pub fn unfinished(data: &SaveData) -> Option<&Record> {
    data.to_resume().filter(|record| record.game.rules() == data.rules && !record.game.moves().is_empty())
}

/// A game that the first player wins in the way that is special to the rules.
fn example(rules: Rules) -> Game {
    let moves = match rules {
        Rules::Orbit => "b2 b3 b4 d3 c2 a4 c4",
        Rules::Nudge => "a3 c2 a2 c2 a1 d2 d3d4d3",
        Rules::Classic => "34455656626",
    };
    Game::parse(rules, moves).expect("a test plays every example")
}

/// `progress` is the rules of the example on show, and how many of its moves are still to come.
pub fn cue(
    navigation: Res<Navigation>,
    (save, playback): (Res<Save>, Res<Playback>),
    mut cue: ResMut<BoardCue>,
    mut progress: Local<Option<(Rules, usize)>>,
) {
    let (data, before) = (save.data(), progress.take());
    if *navigation.current() != Route::Home {
        return;
    }
    if let Some(record) = unfinished(data) {
        cue.game = Some(ShownGame { game: record.game.clone(), starter: record.starter });
        return;
    }
    let to_come = match before {
        _ if cue.tempo == Tempo::Reduced => 0,
        Some((rules, left)) if rules == data.rules => {
            left.saturating_sub((playback.stillness() >= BEFORE_EACH).into())
        }
        _ => MOVES_PLAYED,
    };
    let game = example(data.rules);
    cue.game =
        Some(ShownGame { game: game.truncated(game.moves().len() - to_come), starter: Colour::Orange });
    cue.more_to_come = to_come > 0;
    *progress = Some((data.rules, to_come));
}
