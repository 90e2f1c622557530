//! The animation: plays back the steps that the engine reports, one after another.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::TweenAnim;

use super::{
    BoardCue, BoardOverlay, Playback, ShownGame, Tempo,
    geometry::{Geometry, point},
    pieces::{self, Piece, PieceLayer, Pose},
    sparks,
};
use crate::engine::{Cell, Game, Line, Step};

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

const DROP: Duration = ms(120);
const REST: Duration = ms(110);
const SPIN: Duration = ms(400);
const BETWEEN_FINAL_SPINS: Duration = ms(420);
const SLIDE: Duration = ms(420);
const DRAFTED_SLIDE: Duration = ms(160);
/// A fall over one cell; longer ones take as long as gravity would.
const FALL: Duration = ms(150);
/// A tap is over sooner, and shows no peek.
const HOLD: Duration = ms(220);
const PEEK: Duration = ms(240);
const REWIND: Duration = ms(320);
const DIM: Duration = ms(260);

/// A step of a move has begun to play.
#[derive(Message)]
pub struct StepShown(pub Step);

#[derive(SystemParam)]
pub struct Pieces<'w, 's> {
    layer: Single<'w, 's, Entity, With<PieceLayer>>,
    all: Query<'w, 's, (Entity, &'static mut Piece, &'static Pose)>,
    cue: Res<'w, BoardCue>,
    overlay: Res<'w, BoardOverlay>,
    commands: Commands<'w, 's>,
}

impl Pieces<'_, '_> {
    /// How long a motion takes, and a pause. With reduced motion the pauses have to tell the steps apart.
    fn tempo(&self) -> (f32, f32) {
        // bevy_tweening takes no tween of zero length.
        const AT_ONCE: f32 = 0.001;
        match self.cue.tempo {
            Tempo::Normal => (1.0, 1.0),
            Tempo::Fast => (0.5, 0.5),
            Tempo::Reduced => (AT_ONCE, 2.0),
        }
    }

    /// Starts a tween on each piece for which `end` gives a pose.
    fn tween(
        &mut self,
        ease: EaseFunction,
        duration: Duration,
        mut end: impl FnMut(&mut Piece) -> Option<Pose>,
    ) {
        let duration = duration.mul_f32(self.tempo().0);
        for (entity, mut piece, &pose) in &mut self.all {
            if let Some(end) = end(&mut piece) {
                self.commands.entity(entity).insert(pose.tween_to(end, ease, duration));
            }
        }
    }

    fn glide(&mut self, motions: &[(Cell, Cell)], duration: Duration) {
        self.tween(EaseFunction::CubicInOut, duration, |piece| {
            piece.cell = motions.iter().find(|&&(from, _)| from == piece.cell)?.1;
            Some(Pose::resting(piece.cell))
        });
    }
}

/// The steps of a game's last move.
fn last_steps(cued: &ShownGame) -> Vec<Step> {
    let Some((&last, earlier)) = cued.game.moves().split_last() else { return Vec::new() };
    cued.game.position_at(earlier.len()).steps(last).unwrap_or_default()
}

/// Where the piece that is on `cell` after `length` moves is by the end of the game.
fn carried(game: &Game, length: usize, cell: Cell) -> Cell {
    let later = game.moves().iter().enumerate().skip(length);
    let steps = later.flat_map(|(index, &mv)| game.position_at(index).steps(mv).unwrap_or_default());
    steps.fold(cell, |cell, step| match step {
        Step::Slid(slide) if slide.from == cell => slide.to,
        Step::Spun { .. } => game.rules().grid().after_spin(cell),
        _ => cell,
    })
}

fn final_pose(cell: Cell, lines: &[Line]) -> Pose {
    let is_in_line = lines.iter().any(|line| line.cells.contains(&cell));
    Pose { dim: (!lines.is_empty() && !is_in_line).into(), glow: is_in_line.into(), ..Pose::resting(cell) }
}

pub fn follow_cue(mut playback: ResMut<Playback>, mut pieces: Pieces) {
    let wanted = pieces.cue.game.clone();
    if wanted == playback.shown {
        return;
    }
    let before = std::mem::replace(&mut *playback, Playback { shown: wanted.clone(), ..default() });
    let Some(cued) = wanted else {
        pieces.commands.entity(*pieces.layer).despawn_children();
        return;
    };
    let steps = last_steps(&cued);
    let one_move_earlier =
        ShownGame { game: cued.game.truncated(cued.game.moves().len().saturating_sub(1)), ..cued };
    let last_slide = cued.game.moves().last().and_then(|mv| mv.slide);
    let follows = !before.playing && before.shown == Some(one_move_earlier);
    if follows && before.shown_draft.is_none_or(|draft| Some(draft) == last_slide) {
        // A slide that the player made has been seen already.
        playback.steps = steps.into_iter().skip(before.shown_draft.is_some().into()).collect();
        (playback.playing, playback.peeking) = (true, before.peeking);
    } else {
        let later = before.shown.map(|shown| shown.game).filter(|shown| shown.starts_with(&cued.game));
        jump(&mut playback, &mut pieces, &cued, steps, later);
    }
}

/// Shows a game as it stands once its last move has played. From a `later` stage, the pieces glide back.
fn jump(
    playback: &mut Playback,
    pieces: &mut Pieces,
    cued: &ShownGame,
    last_steps: Vec<Step>,
    later: Option<Game>,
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
    let position = cued.game.position();
    playback.ending = position.outcome().map(|outcome| (outcome, position.lines()));
    let lines = playback.ending().map_or(&[][..], |(_, lines)| lines);
    let (geometry, rewind) = (Geometry::of(position.rules()), REWIND.mul_f32(pieces.tempo().0));
    pieces.commands.entity(*pieces.layer).despawn_children().with_children(|parent| {
        for (cell, side) in position.pieces() {
            let piece = Piece { cell, side, newest: newest == Some(cell) };
            let end = final_pose(cell, lines);
            let from = later.as_ref().map_or(cell, |later| carried(later, cued.game.moves().len(), cell));
            let start = Pose { at: point(from), ..end };
            parent
                .spawn(pieces::bundle(geometry, piece, cued.starter, start))
                .insert_if(start.tween_to(end, EaseFunction::CubicInOut, rewind), || start != end);
        }
    });
}

pub fn show_draft(mut playback: ResMut<Playback>, mut pieces: Pieces) {
    let draft = pieces.cue.slide;
    if draft != playback.shown_draft && !playback.playing {
        let undone = playback.shown_draft.map(|slide| (slide.to, slide.from));
        let motion = undone.or(draft.map(|slide| (slide.from, slide.to)));
        pieces.glide(motion.as_slice(), DRAFTED_SLIDE);
        playback.tweening = true;
        playback.shown_draft = draft.filter(|_| undone.is_none());
    }
}

pub fn show_peek(time: Res<Time>, mut playback: ResMut<Playback>, mut pieces: Pieces) {
    playback.held_for = if pieces.cue.peek { playback.held_for + time.delta() } else { Duration::ZERO };
    let wanted = playback.held_for >= HOLD;
    playback.is_about_to_move = pieces.cue.more_to_come || pieces.cue.peek != playback.peeking;
    let Some(grid) = playback.shown.as_ref().map(|cued| cued.game.rules().grid()) else { return };
    if wanted != playback.peeking && !playback.playing {
        let end = |cell| if wanted { grid.after_spin(cell) } else { cell };
        pieces.tween(EaseFunction::CubicInOut, PEEK, |piece| Some(Pose::resting(end(piece.cell))));
        (playback.peeking, playback.tweening) = (wanted, true);
    }
}

pub fn advance(
    time: Res<Time>,
    tweens: Query<(), With<TweenAnim>>,
    mut playback: ResMut<Playback>,
    mut pieces: Pieces,
    mut shown: MessageWriter<StepShown>,
) {
    playback.age += time.delta();
    playback.tweening = !tweens.is_empty();
    if !playback.playing {
        playback.stillness += time.delta();
    } else if !playback.tweening {
        playback.rest = playback.rest.saturating_sub(time.delta());
        if playback.rest.is_zero() {
            match playback.steps.pop_front() {
                Some(step) => {
                    shown.write(StepShown(step.clone()));
                    begin(step, &mut playback, &mut pieces);
                }
                None => playback.playing = false,
            }
        }
    }
}

fn begin(step: Step, playback: &mut Playback, pieces: &mut Pieces) {
    let Some(cued) = &playback.shown else { return };
    let (motion, pause) = pieces.tempo();
    match step {
        Step::Slid(slide) => pieces.glide(&[(slide.from, slide.to)], SLIDE),
        Step::Placed { side, cell, fell } => {
            // After a peek the others stand where the spin takes them, and so must this.
            let at = if playback.peeking { cued.game.rules().grid().after_spin(cell) } else { cell };
            let (geometry, end) = (Geometry::of(cued.game.rules()), Pose::resting(at));
            let (start, tween) = if fell {
                let start = Pose { at: geometry.above(cell.column), ..end };
                let duration = FALL.mul_f32(start.at.distance(point(cell)).sqrt() * motion);
                (start, start.tween_to(end, EaseFunction::QuadraticIn, duration))
            } else {
                let start = Pose { scale: 1.4, ..end };
                (start, start.tween_to(end, EaseFunction::QuadraticOut, DROP.mul_f32(motion)))
            };
            pieces.all.iter_mut().for_each(|(_, mut piece, _)| piece.newest = false);
            let piece = pieces::bundle(geometry, Piece { cell, side, newest: true }, cued.starter, start);
            pieces.commands.spawn((piece, tween, ChildOf(*pieces.layer)));
        }
        Step::Spun { motions, final_spin } => {
            playback.final_spin = final_spin;
            pieces.glide(&motions, if std::mem::take(&mut playback.peeking) { DROP } else { SPIN });
        }
        Step::Ended { outcome, lines } => {
            pieces.tween(EaseFunction::QuadraticOut, DIM, |piece| Some(final_pose(piece.cell, &lines)));
            if let Some(line) =
                lines.first().filter(|_| pieces.overlay.celebrate && pieces.cue.tempo != Tempo::Reduced)
            {
                let (geometry, colour) = (Geometry::of(cued.game.rules()), cued.starter.colour_of(line.side));
                for spark in sparks::burst(geometry, line, colour, sparks::FLIGHT.mul_f32(motion)) {
                    pieces.commands.spawn((spark, ChildOf(*pieces.layer)));
                }
            }
            playback.ending = Some((outcome, lines));
        }
    }
    playback.rest = match playback.steps.front() {
        Some(Step::Spun { final_spin: Some(_), .. }) => BETWEEN_FINAL_SPINS,
        Some(_) => REST,
        None => Duration::ZERO,
    }
    .mul_f32(pause);
}
