//! A page is described only when something that it reads has changed, and then at once.

use std::time::Duration;

use bevy::{prelude::*, window::AppLifecycle};

use super::{
    games::{before_the_end, game_ending},
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Game, Rules, Step},
    model::{Seat, save::Setting},
    play::{Save, SaveEdit},
    view::{
        board::Playback,
        input::UiSnapshot,
        page::Page,
        shell::{Host, Navigate, ViewSystems},
    },
};

/// The number of frames in which the screens have run.
#[derive(Resource, Default)]
struct Described(u32);

fn counting(mut rig: Rig) -> Rig {
    let count = |mut described: ResMut<Described>| described.0 += 1;
    rig.app.init_resource::<Described>().add_systems(Update, count.in_set(ViewSystems::Describe));
    rig.frame();
    rig
}

/// Runs a frame, and tells whether the screens ran in it.
fn describes(rig: &mut Rig) -> bool {
    let before = rig.get::<Described>().0;
    rig.frame();
    rig.get::<Described>().0 > before
}

fn in_a_move() -> Rig {
    let mut rig = counting(Rig::friends(Rules::Orbit, "a1"));
    rig.set_frame_time(Duration::from_millis(10));
    rig.tap_at(rig.place_of("cell-c3"));
    assert!((0..20).any(|_| !describes(&mut rig)));
    rig
}

#[test]
fn a_screen_at_rest_is_not_described_again() {
    let mut rig =
        counting(Rig::on(&Memory::with_game(Game::parse(Rules::Nudge, "b2").unwrap(), Seat::Local)));
    for address in super::monkey::SCREENS.iter().chain(&["block/classic-1"]) {
        rig.act(Navigate::To(address.parse().unwrap()));
        rig.settle();
        assert!((0..3).all(|_| !describes(&mut rig)), "{address}");
    }
}

#[test]
fn a_move_is_described_at_its_steps_and_not_in_between() {
    let (mut rig, mut frames) = (in_a_move(), Vec::new());
    while rig.get::<Playback>().is_playing() {
        frames.push(describes(&mut rig));
    }
    // The spin begins, and the move ends.
    assert_eq!(frames.iter().filter(|&&described| described).count(), 2, "{frames:?}");
}

#[test]
fn a_resize_is_answered_at_once_in_the_middle_of_a_move() {
    let mut rig = in_a_move();
    let before = rig.place_of("help");
    rig.resize(500.0, 844.0);
    rig.frame();
    assert!(rig.place_of("help").x > before.x);
}

#[test]
fn play_answers_a_message_at_once_in_the_middle_of_a_move() {
    let mut rig = in_a_move();
    let sound = !rig.get::<Save>().data().settings.sound;
    rig.app.world_mut().write_message(SaveEdit::Set(Setting::Sound(sound)));
    rig.frame();
    assert_eq!(rig.memory.data().settings.sound, sound);
    rig.app.world_mut().write_message(AppLifecycle::Suspended);
    rig.frame();
    assert!(rig.memory.data().reopen);
}

#[test]
fn describing_in_every_frame_would_change_nothing_that_is_seen_or_heard() {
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
        let [mut lazy, mut eager] = [(); 2].map(|()| counting(Rig::resuming(game.clone(), Seat::Local)));
        for rig in [&mut lazy, &mut eager] {
            rig.set_frame_time(Duration::from_millis(20));
            rig.type_in(&next);
        }
        for frame in 0..400 {
            eager.app.world_mut().resource_mut::<Host>().set_changed();
            assert!(describes(&mut eager));
            lazy.frame();
            assert_eq!(shown(&mut lazy), shown(&mut eager), "in frame {frame} of {next} after {game}");
        }
        assert!(
            lazy.get::<Described>().0 < 40 && !lazy.get::<Playback>().is_playing(),
            "{next} after {game}"
        );
    }
}
