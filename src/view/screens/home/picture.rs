//! What the board on home shows: the unfinished game, or the last two moves of a win.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    engine::{Game, Rules},
    model::{Colour, Record, Route, save::SaveData},
    play::{Front, Save},
    view::{
        board::{BoardCue, PlaybackClock, ShownGame, Tempo},
        shell::{Host, Navigation},
        table::tempo,
    },
};

const MOVES_PLAYED: usize = 2;
const BEFORE_EACH: Duration = Duration::from_millis(450);

/// The latest game, if it is begun and under the chosen rules.
pub fn unfinished(data: &SaveData) -> Option<&Record> {
    data.to_resume().filter(|record| record.game.rules() == data.rules && record.game.position().played() > 0)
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

/// The example that is being played on home.
#[derive(Clone, Copy)]
pub struct Example {
    rules: Rules,
    moves_to_come: usize,
}

/// Tells the board what to show while no table is in front: home's picture, or else nothing.
pub fn cue(
    front: Query<(), With<Front>>,
    (navigation, save, host): (Res<Navigation>, Res<Save>, Res<Host>),
    clock: Res<PlaybackClock>,
    mut cue: ResMut<BoardCue>,
    mut playing: Local<Option<Example>>,
) {
    let (data, before) = (save.data(), playing.take());
    if !front.is_empty() {
        return;
    }
    let mut wanted = BoardCue { tempo: tempo(&save, &host), ..default() };
    match unfinished(data) {
        _ if *navigation.current() != Route::Home => {}
        Some(record) => wanted.game = Some(ShownGame { game: record.game.clone(), starter: record.starter }),
        None => {
            let moves_to_come = match before {
                _ if wanted.tempo == Tempo::Reduced => 0,
                Some(before) if before.rules == data.rules => {
                    before.moves_to_come.saturating_sub((clock.stillness() >= BEFORE_EACH).into())
                }
                _ => MOVES_PLAYED,
            };
            let whole = example(data.rules);
            let game = whole.truncated(whole.moves().len() - moves_to_come);
            wanted.game = Some(ShownGame { game, starter: Colour::Orange });
            wanted.more_to_come = moves_to_come > 0;
            *playing = Some(Example { rules: data.rules, moves_to_come });
        }
    }
    cue.set_if_neq(wanted);
}
