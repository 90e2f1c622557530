//! How the board moves, frame by frame.

use std::{collections::BTreeMap, f32::consts::FRAC_1_SQRT_2, time::Duration};

use bevy::prelude::*;

use super::{
    games::{before_the_end, game_ending},
    rig::Rig,
};
use crate::{
    engine::{Game, Level, Outcome, Rules, Step},
    model::{
        Seat,
        save::{Motion, Setting},
    },
    play::SaveEdit,
    view::{
        board::{Playback, pieces::Pose},
        style::{Art, FourInARow},
    },
};

/// Fourteen pieces, on both rings and in every corner.
const CROWDED: &str = "a2 c4 a4 d4 d4 a4 b2 c3 b1 c4 c4 a2 b4 c2";
const MIDDLE: Vec2 = Vec2::splat(1.5);

/// What one frame draws.
struct Frame {
    pieces: BTreeMap<Entity, (Vec2, f32)>,
    /// The disc's turn, in spins.
    turn: f32,
}

/// Every frame at 100 a second, until the board is at rest.
fn film(rig: &mut Rig) -> Vec<Frame> {
    rig.set_frame_time(Duration::from_millis(10));
    let mut frames = Vec::new();
    while frames.len() < 3 || rig.is_moving() {
        rig.frame();
        let turn = rig.pictures().into_iter().find_map(|art| match art {
            Art::Disc { turn, .. } => Some(turn),
            _ => None,
        });
        let pieces = rig.drawn_pieces().into_iter().map(|drawn| (drawn.entity, (drawn.at, drawn.scale)));
        frames.push(Frame { pieces: pieces.collect(), turn: turn.unwrap_or_default() });
    }
    frames
}

fn is_central(at: Vec2) -> bool {
    (at - MIDDLE).abs().max_element() < 1.0
}

/// Checks that no piece overlaps another, jumps or leaves its track, and that the disc carries its own.
/// Returns the angle by which the disc's pieces have gone round, in quarters.
fn check_tracks(rig: &mut Rig, frames: &[Frame]) -> f32 {
    let diameter = rig.pictures().into_iter().find_map(|art| match art {
        Art::Marble(marble) => Some(marble.size),
        _ => None,
    });
    for frame in frames {
        let places = Vec::from_iter(frame.pieces.values().map(|&(at, _)| at));
        for (index, &at) in places.iter().enumerate() {
            let from_middle = at - MIDDLE;
            let off_track = match is_central(at) {
                true => from_middle.length() - FRAC_1_SQRT_2,
                false => from_middle.abs().max_element() - 1.5,
            };
            assert!(off_track.abs() < 0.001, "{at} is off its track");
            assert!(
                places[..index].iter().all(|other| other.distance(at) >= diameter.unwrap()),
                "{at} is touched"
            );
        }
    }
    let mut quarters = 0.0;
    for [before, after] in frames.array_windows() {
        let mut carried = 0.0;
        for (entity, &(to, _)) in &after.pieces {
            let Some(&(from, _)) = before.pieces.get(entity) else { continue };
            assert!(from.distance(to) < 0.07, "a jump from {from} to {to}");
            if is_central(to) {
                carried = (from - MIDDLE).angle_to(to - MIDDLE).to_degrees() / 90.0;
                // The disc looks the same after each quarter.
                let slip = carried - (after.turn - before.turn);
                assert!((slip - slip.round()).abs() < 0.001, "the disc slips by {slip}");
            }
        }
        quarters += carried;
    }
    quarters
}

#[test]
fn a_piece_is_set_down_and_then_the_rings_wind_up_glide_and_stop_softly() {
    let mut rig = Rig::friends(Rules::Orbit, "a2 c4 a4 d4 d4 a4 b2 c3 b1 c4 c4 a2 b4");
    rig.type_in("c2");
    let frames = film(&mut rig);
    assert!((check_tracks(&mut rig, &frames) - 1.0).abs() < 0.001);
    rig.check_pieces();

    let is_in_the_air = |frame: &&Frame| frame.pieces.values().any(|&(_, scale)| scale > 1.0);
    assert!(frames.iter().filter(is_in_the_air).count() >= 10);
    assert!(frames.iter().filter(is_in_the_air).all(|frame| frame.turn == 0.0));

    let turns = Vec::from_iter(frames.iter().map(|frame| frame.turn).filter(|&turn| turn != 0.0));
    let speeds = Vec::from_iter(turns.array_windows().map(|[before, after]| after - before));
    let fastest = speeds.iter().copied().fold(0.0, f32::max);
    assert!(speeds[1] < 0.0 && speeds[speeds.len() - 1] < fastest / 10.0, "{speeds:?}");
    assert!(frames.len() <= 100);
}

#[test]
fn stepping_back_in_a_review_turns_the_rings_backwards() {
    let mut rig = Rig::new();
    rig.paste(&format!("orbit/{}", CROWDED.replace(' ', "-")));
    rig.pause();
    rig.tap_at(rig.place_of("previous-move"));
    let frames = film(&mut rig);
    assert!((check_tracks(&mut rig, &frames) + 1.0).abs() < 0.01);
    rig.settle();
    rig.check_pieces();
    assert_eq!(rig.drawn_pieces().len(), 13);
}

#[test]
fn a_piece_falls_ever_faster_and_bounces_once() {
    let mut rig = Rig::friends(Rules::Classic, "start");
    rig.type_in("4");
    let frames = film(&mut rig);
    let heights = Vec::from_iter(frames.iter().flat_map(|frame| frame.pieces.values()).map(|(at, _)| at.y));
    let speeds = heights.array_windows().map(|[before, after]| after - before).filter(|&speed| speed != 0.0);
    let speeds = Vec::from_iter(speeds);
    let legs = Vec::from_iter(speeds.chunk_by(|one, other| one.signum() == other.signum()));
    let [fall, up, _] = legs[..] else { panic!("{heights:?}") };
    // The last frame of the fall ends in the bounce.
    assert!(fall[..fall.len() - 1].is_sorted_by(|before, after| after < before), "{fall:?}");
    assert!(heights[0] > 5.5 && up.iter().sum::<f32>() < 0.5 && heights.iter().all(|&height| height >= 0.0));
    rig.check_pieces();
}

/// The first line's stroke, glow and bar, and how many pieces are in the shade.
fn ending_of(rig: &mut Rig) -> (Option<FourInARow>, usize) {
    let line = rig.pictures().into_iter().find_map(|art| match art {
        Art::FourInARow(line) => Some(FourInARow { width: 0.0, spacing: 0.0, ..line }),
        _ => None,
    });
    let world = rig.app.world_mut();
    (line, world.query::<&Pose>().iter(world).filter(|pose| pose.dim > 0.0).count())
}

#[test]
fn a_win_a_loss_and_a_draw_each_look_their_own_way_within_about_a_second() {
    // The player's own move ends each of them.
    let endings = [Some(true), Some(false), None].map(|is_won| {
        let game = game_ending(Rules::Orbit, |steps| match steps {
            [Step::Placed { side, .. }, _, Step::Ended { outcome, lines }] => match outcome {
                Outcome::Won(winner) => lines.len() == 1 && is_won == Some(winner == side),
                Outcome::Draw => lines.len() == 2 && is_won.is_none(),
            },
            _ => false,
        });
        let (before, last) = before_the_end(&game);
        let mut rig = Rig::resuming(before, Seat::bot(Level::Easy));
        rig.type_in(&last);
        while rig.get::<Playback>().ending().is_none() {
            rig.frame();
        }
        rig.await_tasks();
        assert!(film(&mut rig).len() <= 110);
        let (line, shaded) = ending_of(&mut rig);
        assert_eq!(game.moves().len() - shaded, if is_won.is_some() { 4 } else { 8 });
        line.filter(|line| line.progress == 1.0).unwrap()
    });
    let [win, loss, draw] = endings.map(|line| (line.stroke, line.is_joined));
    assert!(win != loss && loss != draw && draw != win, "{endings:?}");
}

#[test]
fn with_reduced_motion_a_piece_is_seen_where_it_was_played_and_then_where_it_landed() {
    let mut rig = Rig::resuming(Game::new(Rules::Orbit), Seat::Local);
    rig.act(SaveEdit::Set(Setting::Motion(Motion::Reduced)));
    rig.type_in("b2");
    let frames = film(&mut rig);
    let places = Vec::from_iter(frames.iter().flat_map(|frame| frame.pieces.values().copied()));
    let stays = Vec::from_iter(places.chunk_by(PartialEq::eq));
    assert_eq!(
        Vec::from_iter(stays.iter().map(|stay| stay[0])),
        [(vec2(1.0, 1.0), 1.0), (vec2(2.0, 1.0), 1.0)]
    );
    assert!(stays[0].len() >= 40 && frames.iter().all(|frame| frame.turn == 0.0));
    rig.settle();
    let world = rig.app.world_mut();
    let layer = world.query::<(&Name, &Children)>().iter(world).find(|(name, _)| name.as_str() == "marks");
    assert_eq!(layer.map(|(_, marks)| marks.len()), Some(1), "an arrow stays");
}
