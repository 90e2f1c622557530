//! The work that is left out while only pieces move.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::rig::Rig;
use crate::{
    engine::Rules,
    view::{board::Playback, page::only_pieces_move},
};

/// Runs a frame, and tells whether it only moved pieces.
fn glides(rig: &mut Rig) -> bool {
    rig.frame();
    rig.app.world_mut().run_system_once(only_pieces_move).unwrap()
}

fn in_a_move() -> Rig {
    let mut rig = Rig::friends(Rules::Orbit, "a1");
    rig.set_frame_time(std::time::Duration::from_millis(10));
    rig.tap_at(rig.place_of("cell-c3"));
    assert!((0..20).any(|_| glides(&mut rig)));
    rig
}

#[test]
fn most_frames_of_a_move_describe_nothing() {
    let (mut rig, mut frames) = (in_a_move(), Vec::new());
    while rig.get::<Playback>().is_playing() {
        frames.push(glides(&mut rig));
    }
    assert!(3 * frames.iter().filter(|&&glides| glides).count() > 2 * frames.len(), "{frames:?}");
}

#[test]
fn a_resize_and_a_pointer_are_answered_at_once_while_pieces_glide() {
    let mut rig = in_a_move();
    let before = rig.place_of("help");
    rig.resize(500.0, 844.0);
    assert!(!glides(&mut rig));
    assert!(rig.place_of("help").x > before.x);

    let mut rig = in_a_move();
    rig.hover(Vec2::ONE);
    assert!(!glides(&mut rig));
}
