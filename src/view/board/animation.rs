//! The animation: plays back the steps that the engine reports, one after another.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{
    Playback, PlaybackClock, ShownGame, Tempo,
    ending::Mood,
    pieces::{Piece, Pose},
    stage::{Stage, ms},
};
use crate::engine::{Game, Position, Slide, Step};

const REST: Duration = ms(50);
const BETWEEN_FINAL_SPINS: Duration = ms(320);
/// With reduced motion, only a pause tells one step from the next.
const BETWEEN_STILLS: Duration = ms(450);
const SLIDE: Duration = ms(420);
const DRAFTED_SLIDE: Duration = ms(160);
/// How long a cell must be held before the board peeks one spin ahead. A plain tap is shorter.
const HOLD: Duration = ms(220);

/// The most spins that the rings are seen to turn back. To go back further, the board jumps.
const LONGEST_REWIND: usize = 6;

/// Sent when a step of a move should be heard: as it begins, or as a placed piece touches down.
#[derive(Message)]
pub struct StepShown(pub Step);

/// The steps of a game's moves after the first `length`.
fn steps_after(game: &Game, length: usize) -> impl Iterator<Item = Step> {
    let later = game.moves().iter().enumerate().skip(length);
    later.flat_map(|(index, &mv)| game.position_at(index).steps(mv).unwrap_or_default())
}

fn is_spin(step: &Step) -> bool {
    matches!(step, Step::Spun { .. })
}

/// If the cued game is one move ahead of the board, starts to animate that move. Otherwise jumps to the cue.
pub fn follow_cue(mut playback: ResMut<Playback>, mut clock: ResMut<PlaybackClock>, mut stage: Stage) {
    if stage.cue.game == playback.shown {
        return;
    }
    let wanted = stage.cue.game.clone();
    let before = std::mem::replace(&mut *playback, Playback { shown: wanted.clone(), ..default() });
    *clock = default();
    let Some(cued) = wanted else { return stage.clear() };
    let length = cued.game.moves().len();
    let steps: Vec<_> = steps_after(&cued.game, length.saturating_sub(1)).collect();
    let one_move_earlier = ShownGame { game: cued.game.truncated(length.saturating_sub(1)), ..cued };
    let last_slide = cued.game.moves().last().and_then(|mv| mv.slide);
    let follows = !before.playing && before.shown == Some(one_move_earlier);
    if follows && before.shown_draft.is_none_or(|draft| Some(draft) == last_slide) {
        // Skip the slide if the player drafted it, since the board has shown it already.
        playback.steps = steps.into_iter().skip(before.shown_draft.is_some().into()).collect();
        playback.playing = true;
    } else {
        let later =
            before.shown.filter(|shown| shown.starter == cued.starter && shown.game.starts_with(&cued.game));
        let unplayed = before.steps.iter().filter(|step| is_spin(step)).count();
        let spins = later
            .map(|later| steps_after(&later.game, length).filter(is_spin).count().saturating_sub(unplayed));
        let rewound = spins.filter(|&spins| spins <= LONGEST_REWIND).map(|spins| spins as u8);
        if stage.cue.deal && length == 0 && spins.is_none() && cued.game.position().outcome().is_none() {
            deal(&mut playback, &mut clock, &mut stage, cued.game.position());
        } else {
            jump(&mut playback, &mut stage, &cued, steps, rewound);
        }
    }
}

/// Sets the pieces of a game's first board down, one after another.
fn deal(playback: &mut Playback, clock: &mut PlaybackClock, stage: &mut Stage, position: Position) {
    // From the bottom, so that no falling piece passes through another.
    let mut pieces =
        Vec::from_iter(position.pieces().map(|(cell, side)| Piece { cell, side, newest: false }));
    pieces.reverse();
    let (rules, fell) = (position.rules(), position.rules().grid().by_column);
    let until_heard = stage.deal(rules, &pieces, fell);
    clock.unheard =
        pieces.last().map(|&Piece { cell, side, .. }| (Step::Placed { side, cell, fell }, until_heard));
    playback.playing = !pieces.is_empty();
}

/// Shows a game as it stands once its last move has played.
fn jump(
    playback: &mut Playback,
    stage: &mut Stage,
    cued: &ShownGame,
    last_steps: Vec<Step>,
    rewound: Option<u8>,
) {
    let mut newest = None;
    for step in last_steps {
        match step {
            Step::Placed { cell, .. } => newest = Some(cell),
            Step::Spun { motions, final_spin } => {
                newest = motions.into_iter().find(|&(from, _)| Some(from) == newest).map(|(_, to)| to);
                playback.final_spin = final_spin;
            }
            Step::Ended { .. } | Step::Slid(_) => {}
        }
    }
    let (position, slide) = (cued.game.position(), stage.cue.slide);
    let (outcome, lines) = (position.outcome(), position.lines());
    let pieces = position.pieces().map(|(from, side)| {
        let cell = slide.filter(|slide| slide.from == from).map_or(from, |slide| slide.to);
        let dim = outcome.map_or(0.0, |outcome| Mood::of(outcome, None).dim(cell, &lines));
        (Piece { cell, side, newest: newest == Some(from) }, Pose { dim, ..Pose::resting(cell) })
    });
    stage.set(position.rules(), &Vec::from_iter(pieces), rewound);
    outcome.into_iter().for_each(|outcome| stage.end(cued, outcome, &lines, false));
    playback.shown_draft = slide;
    playback.ending = outcome.map(|outcome| (outcome, lines));
}

/// Slides a piece as the player has chosen, or back again.
pub fn show_draft(mut playback: ResMut<Playback>, mut clock: ResMut<PlaybackClock>, mut stage: Stage) {
    let draft = stage.cue.slide;
    if draft != playback.shown_draft && !playback.playing {
        let undone = playback.shown_draft.map(|slide| Slide { from: slide.to, to: slide.from });
        undone.or(draft).into_iter().for_each(|slide| stage.slide(slide, DRAFTED_SLIDE));
        clock.tweening = true;
        playback.shown_draft = if undone.is_some() { None } else { draft };
    }
}

/// Turns the rings as many spins ahead as the look-ahead dial says, or one spin while a cell is held down.
pub fn show_ahead(
    time: Res<Time>,
    mut playback: ResMut<Playback>,
    mut clock: ResMut<PlaybackClock>,
    mut stage: Stage,
) {
    clock.held_for = if stage.cue.peek { clock.held_for + time.delta() } else { Duration::ZERO };
    clock.is_about_to_move = stage.cue.more_to_come || stage.cue.peek != playback.peeking;
    let is_held = clock.held_for >= HOLD;
    let wanted = stage.cue.ahead.max(is_held.into());
    if wanted != playback.ahead && !playback.playing {
        stage.turn_to(wanted.into());
        playback.ahead = wanted;
        playback.peeking = is_held;
        clock.tweening = true;
        clock.age = Duration::ZERO;
        clock.stillness = Duration::ZERO;
    }
}

/// Begins the move's next step once the last one's tweens and its pause are over.
pub fn advance(
    time: Res<Time>,
    tweens: Query<(), With<TweenAnim>>,
    (mut playback, mut clock): (ResMut<Playback>, ResMut<PlaybackClock>),
    mut stage: Stage,
    mut shown: MessageWriter<StepShown>,
) {
    clock.age += time.delta();
    clock.tweening = !tweens.is_empty();
    if !playback.playing {
        clock.stillness += time.delta();
    } else if !clock.tweening {
        clock.rest = clock.rest.saturating_sub(time.delta());
        if clock.rest.is_zero() {
            match playback.steps.pop_front() {
                Some(step) => begin(step, &mut playback, &mut clock, &mut stage),
                None => playback.playing = false,
            }
        }
    }
    if let Some((_, left)) = &mut clock.unheard {
        *left = left.saturating_sub(time.delta());
    }
    shown.write_batch(clock.unheard.take_if(|(_, left)| left.is_zero()).map(|(step, _)| StepShown(step)));
}

fn begin(step: Step, playback: &mut Playback, clock: &mut PlaybackClock, stage: &mut Stage) {
    let Some(cued) = &playback.shown else { return };
    let mut until_heard = Duration::ZERO;
    match &step {
        &Step::Slid(slide) => stage.slide(slide, SLIDE),
        &Step::Placed { side, cell, fell } => {
            until_heard = stage.place(cued.game.rules(), Piece { cell, side, newest: true }, fell)
        }
        Step::Spun { motions, final_spin } => {
            playback.final_spin = *final_spin;
            stage.spin(motions);
        }
        Step::Ended { outcome, lines } => {
            stage.end(cued, *outcome, lines, true);
            playback.ending = Some((*outcome, lines.clone()));
        }
    }
    clock.unheard = Some((step, until_heard));
    let rest = match playback.steps.front() {
        Some(Step::Spun { final_spin: Some(_), .. }) => BETWEEN_FINAL_SPINS,
        Some(_) => REST,
        None => Duration::ZERO,
    };
    clock.rest = match stage.cue.tempo {
        Tempo::Fast => rest / 2,
        Tempo::Reduced if !rest.is_zero() => rest + BETWEEN_STILLS,
        _ => rest,
    };
}
