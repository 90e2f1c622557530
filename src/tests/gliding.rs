//! The work that is left out while only pieces move.

use bevy::{ecs::system::RunSystemOnce, prelude::*, window::AppLifecycle};

use super::{
    games::{before_the_end, game_ending},
    rig::Rig,
};
use crate::{
    engine::{Game, Rules, Step},
    model::{Seat, save::Setting},
    play::{Save, SaveEdit},
    view::{
        board::Playback,
        input::UiSnapshot,
        page::{Page, only_pieces_move},
        shell::Host,
    },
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

#[test]
fn a_suspension_is_noted_in_its_own_frame_while_pieces_glide() {
    let mut rig = in_a_move();
    rig.app.world_mut().write_message(AppLifecycle::Suspended);
    rig.frame();
    assert!(rig.get::<Save>().data().reopen);
}

#[test]
fn a_message_waits_for_a_reader_that_is_left_out() {
    let mut rig = in_a_move();
    let sound = !rig.get::<Save>().data().settings.sound;
    rig.app.world_mut().write_message(SaveEdit::Set(Setting::Sound(sound)));
    assert!((0..4).all(|_| glides(&mut rig)));
    rig.settle();
    assert_eq!(rig.get::<Save>().data().settings.sound, sound);
}

#[test]
fn leaving_work_out_changes_nothing_that_is_seen_or_heard_in_any_frame() {
    let shown = |rig: &mut Rig| {
        let pieces = Vec::from_iter(rig.drawn_pieces().iter().map(|drawn| (drawn.at, drawn.scale)));
        let places = Vec::from_iter(rig.get::<UiSnapshot>().0.iter().map(|placed| placed.rect));
        (rig.get::<Page>().clone(), rig.text(), places, pieces, rig.pictures(), rig.requests())
    };
    let has_no_line = |steps: &[Step]| matches!(steps, [.., Step::Ended { lines, .. }] if lines.is_empty());
    let played = |rules, moves, next: &str| (Game::parse(rules, moves).unwrap(), next.to_owned());
    for (game, next) in [
        played(Rules::Orbit, "a1", "c3"),
        played(Rules::Nudge, "a1", "b1b2b1"),
        played(Rules::Classic, "121212", "1"),
        before_the_end(&game_ending(Rules::Orbit, has_no_line)),
    ] {
        let [mut lazy, mut eager] = [(); 2].map(|()| Rig::resuming(game.clone(), Seat::Local));
        for rig in [&mut lazy, &mut eager] {
            rig.set_frame_time(std::time::Duration::from_millis(20));
            rig.type_in(&next);
        }
        let mut left_out = 0;
        for frame in 0..400 {
            eager.app.world_mut().resource_mut::<Host>().set_changed();
            assert!(!glides(&mut eager));
            left_out += u32::from(glides(&mut lazy));
            assert_eq!(shown(&mut lazy), shown(&mut eager), "in frame {frame} of {next} after {game}");
        }
        assert!(left_out > 20 && !lazy.get::<Playback>().is_playing(), "{left_out} of {next} after {game}");
    }
}
