//! The motions that the board can make. `animation` says when.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::{Sequence, Tween, TweenAnim, Tweenable};

use super::{
    BoardCue, BoardOverlay, ShownGame, Tempo,
    ending::{self, EndingLayer, Mood},
    geometry::{Geometry, point},
    pieces::{self, Piece, PieceLayer, Pose},
    rings::{FULL_CIRCLE, Rings},
};
use crate::engine::{Cell, Line, Outcome, Rules, Slide};

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

const SET_DOWN: Duration = ms(170);
/// The time until the last piece of a dealt board sets out.
const DEAL: Duration = ms(700);
/// A fall over one cell; longer ones take as long as gravity would.
const FALL: Duration = ms(150);
const BOUNCE: Duration = ms(170);
/// The height of that bounce, in cells.
const REBOUND: f32 = 0.26;
/// A spin begins with a wind-up of this length, in which the rings draw back by `DRAWN_BACK` of a spin.
const WIND_UP: Duration = ms(110);
const DRAWN_BACK: f32 = 0.055;
const GLIDE: Duration = ms(440);
const REWIND: Duration = ms(360);
const DIM: Duration = ms(260);

/// A piece that has been taken back, and is being lifted off.
#[derive(Component)]
pub struct Leaving;

#[derive(SystemParam)]
pub struct Stage<'w, 's> {
    pub cue: Res<'w, BoardCue>,
    overlay: Res<'w, BoardOverlay>,
    layer: Single<'w, 's, (Entity, &'static mut Rings), With<PieceLayer>>,
    ending_layer: Single<'w, 's, Entity, With<EndingLayer>>,
    pieces: Query<'w, 's, (Entity, &'static mut Piece, &'static mut Pose), Without<Leaving>>,
    commands: Commands<'w, 's>,
}

impl Stage<'_, '_> {
    /// The time that a motion takes at the player's tempo.
    fn paced(&self, duration: Duration) -> Duration {
        match self.cue.tempo {
            Tempo::Normal => duration,
            Tempo::Fast => duration / 2,
            // bevy_tweening takes no tween of zero length.
            Tempo::Reduced => Duration::from_micros(1),
        }
    }

    pub fn clear(&mut self) {
        self.layer.1.turn = 0.0;
        self.commands.entity(self.layer.0).despawn_children().remove::<TweenAnim>();
        self.commands.entity(*self.ending_layer).despawn_children();
    }

    fn spawn(&mut self, rules: Rules, piece: Piece, pose: Pose) -> EntityCommands<'_> {
        self.commands.spawn((pieces::bundle(Geometry::of(rules), piece, pose), ChildOf(self.layer.0)))
    }

    /// Replaces all pieces with `pieces`. If that goes back by `rewound` spins, the rings are seen to turn
    /// back, and the pieces that are gone are lifted off.
    pub fn set(&mut self, rules: Rules, pieces: &[(Piece, Pose)], rewound: Option<u8>) {
        let (turn, before) =
            (self.layer.1.turn, Vec::from_iter(self.pieces.iter().map(|(_, &piece, _)| piece)));
        self.clear();
        pieces.iter().for_each(|&(piece, pose)| _ = self.spawn(rules, piece, pose));
        // Do not rewind from the home screen's picture: it is not a later position of the game that opens.
        let is_seen = self.cue.tempo != Tempo::Reduced && self.overlay.showcase.is_none();
        let (Some(spins), true) = (rewound, is_seen) else { return };
        let duration = self.paced(REWIND.mul_f32(f32::from(spins.max(1)).sqrt()));
        for piece in before {
            let cell = rules.grid().after_spins(piece.cell, FULL_CIRCLE - spins);
            if pieces.iter().all(|(kept, _)| kept.cell != cell) {
                let pose = Pose::resting(cell);
                let lift = pose.tween_to(Pose { lift: 1.0, ..pose }, EaseFunction::CubicIn, duration);
                self.spawn(rules, Piece { cell, ..piece }, pose).insert((Leaving, TweenAnim::new(lift)));
            }
        }
        self.layer.1.turn = turn + f32::from(spins);
        let back = Rings::tween(self.layer.1.turn, 0.0, EaseFunction::SmoothStep, duration);
        self.commands.entity(self.layer.0).insert(TweenAnim::new(back));
    }

    /// Sets a new piece down, or drops it down its column. Returns the time until it touches.
    pub fn place(&mut self, rules: Rules, piece: Piece, falls: bool) -> Duration {
        self.pieces.iter_mut().for_each(|(_, mut piece, _)| piece.newest = false);
        let (start, tweens) = self.way_down(rules, piece, falls);
        let until_it_touches = tweens[0].cycle_duration();
        self.spawn(rules, piece, start).insert(TweenAnim::new(Sequence::new(tweens)));
        until_it_touches
    }

    /// Replaces all pieces with `pieces`, which arrive in that order. Returns the time until the last touches.
    pub fn deal(&mut self, rules: Rules, pieces: &[Piece], fall: bool) -> Duration {
        self.clear();
        let mut until_the_last = Duration::ZERO;
        for (number, &piece) in (1..).zip(pieces) {
            let (start, tweens) = self.way_down(rules, piece, fall);
            let (hidden, wait) =
                (Pose { lift: 1.0, ..start }, self.paced(DEAL * number / pieces.len() as u32));
            until_the_last = wait + tweens[0].cycle_duration();
            let waiting = hidden.tween_to(hidden, EaseFunction::Linear, wait);
            let motion = Sequence::new([waiting].into_iter().chain(tweens));
            self.spawn(rules, piece, hidden).insert(TweenAnim::new(motion));
        }
        until_the_last
    }

    /// Where a new piece starts, and its motions. The first ends as it touches.
    fn way_down(&self, rules: Rules, piece: Piece, falls: bool) -> (Pose, Vec<Tween>) {
        use EaseFunction::{QuadraticIn, QuadraticOut};
        let end = Pose::resting(piece.cell);
        if !falls {
            let start = Pose { lift: 1.0, ..end };
            return (start, vec![start.tween_to(end, QuadraticIn, self.paced(SET_DOWN))]);
        }
        let start = Pose { at: Geometry::of(rules).above(piece.cell.column), ..end };
        let fall =
            start.tween_to(end, QuadraticIn, self.paced(FALL.mul_f32(start.at.distance(end.at).sqrt())));
        let (top, half) = (Pose { at: end.at + REBOUND * Vec2::Y, ..end }, self.paced(BOUNCE / 2));
        (start, vec![fall, end.tween_to(top, QuadraticOut, half), top.tween_to(end, QuadraticIn, half)])
    }

    pub fn slide(&mut self, Slide { from, to }: Slide, duration: Duration) {
        let duration = self.paced(duration);
        if let Some((entity, mut piece, pose)) =
            self.pieces.iter_mut().find(|(_, piece, _)| piece.cell == from)
        {
            piece.cell = to;
            let tween = pose.tween_to(Pose::resting(to), EaseFunction::CubicInOut, duration);
            self.commands.entity(entity).insert(TweenAnim::new(tween));
        }
    }

    /// Moves every piece to its cell after the spin, then animates the rings from one spin behind to catch
    /// up.
    pub fn spin(&mut self, motions: &[(Cell, Cell)]) {
        for (_, mut piece, mut pose) in &mut self.pieces {
            if let Some(&(_, to)) = motions.iter().find(|&&(from, _)| from == piece.cell) {
                piece.cell = to;
                pose.at = point(to);
            }
        }
        self.layer.1.turn -= 1.0;
        self.turn_to(0.0);
    }

    /// Turns the rings to that many spins ahead of the game. From rest, going forwards, they wind up first.
    pub fn turn_to(&mut self, end: f32) {
        let start = self.layer.1.turn;
        let glide = |start: f32, share: f32| {
            Rings::tween(start, end, EaseFunction::SmootherStep, self.paced(GLIDE.mul_f32(share)))
        };
        let motion = if end - start >= 1.0 {
            let wound = start - DRAWN_BACK;
            let wind_up = Rings::tween(start, wound, EaseFunction::SineOut, self.paced(WIND_UP));
            TweenAnim::new(wind_up.then(glide(wound, (end - start).sqrt())))
        } else {
            TweenAnim::new(glide(start, 0.1 + 0.6 * (end - start).abs().min(2.0)))
        };
        self.commands.entity(self.layer.0).insert(motion);
    }

    /// Draws the lines. If the game has only just ended, it also dims the other pieces.
    pub fn end(&mut self, shown: &ShownGame, outcome: Outcome, lines: &[Line], is_news: bool) {
        let (geometry, mood) = (Geometry::of(shown.game.rules()), Mood::of(outcome, self.cue.own_side));
        let [dim, sweep, flight] = [DIM, ending::SWEEP, ending::FLIGHT].map(|duration| self.paced(duration));
        if is_news {
            for (entity, piece, pose) in &self.pieces {
                let end = Pose { dim: mood.dim(piece.cell, lines), ..*pose };
                let tween = pose.tween_to(end, EaseFunction::QuadraticOut, dim);
                self.commands.entity(entity).insert(TweenAnim::new(tween));
            }
        }
        let mut layer = self.commands.entity(*self.ending_layer);
        for line in lines {
            let colour = shown.starter.colour_of(line.side);
            ending::spawn_line(&mut layer, geometry, line, (mood, colour), is_news.then_some(sweep));
            if is_news && self.overlay.celebrate && self.cue.tempo != Tempo::Reduced && *line == lines[0] {
                ending::spawn_sparks(&mut layer, geometry, line, colour, flight);
            }
        }
    }
}

pub fn remove_lifted(lifted: Query<Entity, (With<Leaving>, Without<TweenAnim>)>, mut commands: Commands) {
    lifted.iter().for_each(|piece| commands.entity(piece).try_despawn());
}
