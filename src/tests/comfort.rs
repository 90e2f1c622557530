//! The theme, the text size, and the look ahead while a cell is held.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};

use super::rig::Rig;
use crate::{
    engine::{Cell, Rules},
    model::save::{Setting, TextScale},
    play::SaveEdit,
    view::{
        board::{Mark, pieces::Pose},
        input::InputState,
        shell::Host,
        style::Palette,
    },
};

/// Whether the ground is light, how many texts would be lost on it, and the height of them all.
fn look(rig: &mut Rig) -> (bool, usize, f32) {
    rig.settle();
    let is_light = rig.get::<ClearColor>().luminance() > 0.5;
    let world = rig.app.world_mut();
    let lost =
        world.query::<&TextColor>().iter(world).filter(|ink| (ink.luminance() > 0.4) == is_light).count();
    (is_light, lost, world.query::<&bevy::text::TextLayoutInfo>().iter(world).map(|text| text.size.y).sum())
}

#[test]
fn theme_and_text_size_follow_the_system_until_they_are_chosen() {
    let mut rig = Rig::new();
    rig.resize(400.0, 900.0);
    rig.click("puzzles");
    let (is_light, lost, usual) = look(&mut rig);
    assert!(!is_light && lost == 0);

    let mut host = rig.app.world_mut().resource_mut::<Host>();
    host.prefers_light = true;
    host.text_size = TextScale::Large;
    let (is_light, lost, large) = look(&mut rig);
    assert!(is_light && lost == 0 && large >= 1.15 * usual);

    for id in
        "back settings setting-theme theme-dark back setting-text text-normal back back puzzles".split(' ')
    {
        rig.click(id);
    }
    assert_eq!(look(&mut rig), (false, 0, usual));
    assert!(rig.memory.data().to_json().contains(r#""theme": "dark""#));
}

#[test]
fn high_contrast_follows_the_system_until_its_switch_says_otherwise() {
    let mut rig = Rig::new();
    rig.click("settings");
    assert!(!rig.get::<Palette>().is_plain && rig.has("contrast-on"));
    rig.app.world_mut().resource_mut::<Host>().prefers_high_contrast = true;
    rig.settle();
    assert!(rig.get::<Palette>().is_plain);
    for (id, is_plain, saved) in [("contrast-off", false, Some(false)), ("contrast-on", true, None)] {
        rig.click(id);
        assert_eq!(
            (rig.get::<Palette>().is_plain, rig.memory.data().settings.high_contrast),
            (is_plain, saved)
        );
    }
}

#[test]
fn the_keyboard_stays_on_a_switch_that_it_has_pressed() {
    let mut rig = Rig::new();
    rig.click("settings");
    while rig.get::<InputState>().visible_focus() != Some("sound-off") {
        rig.key(Key::Tab);
        rig.settle();
    }
    rig.key(Key::Enter);
    rig.settle();
    assert_eq!(
        (rig.get::<InputState>().visible_focus(), rig.memory.data().settings.sound),
        (Some("sound-on"), false)
    );
}

#[test]
fn help_on_keys_is_only_where_there_is_a_keyboard() {
    let mut rig = Rig::new();
    rig.app.world_mut().resource_mut::<Host>().is_touch_only = true;
    rig.click_through("play-two help");
    assert!(!rig.text().contains("Keyboard"));
    rig.key(Key::Tab);
    rig.settle();
    rig.says("Keyboard");
}

fn poses(rig: &mut Rig) -> Vec<Vec2> {
    rig.drawn_pieces().iter().map(|drawn| drawn.at).collect()
}

#[test]
fn holding_a_cell_glides_the_board_ahead_and_sliding_off_takes_that_back() {
    let [b2, c2, a4] = [Cell::new(1, 1), Cell::new(2, 1), Cell::new(0, 3)].map(|cell| Pose::resting(cell).at);
    let mut rig = Rig::friends(Rules::Orbit, "b3");
    let held = rig.place_of("cell-b4");
    let hold = |rig: &mut Rig| {
        rig.touch(TouchPhase::Started, held);
        rig.settle();
        poses(rig)
    };
    assert_eq!(hold(&mut rig), [c2]);
    assert!(matches!(rig.marks()[0], Mark::Ghost(target, _) if target.to_string() == "a4"));
    rig.touch(TouchPhase::Moved, Vec2::ZERO);
    rig.settle();
    assert_eq!((poses(&mut rig), rig.game().moves().len()), (vec![b2], 1));
    rig.touch(TouchPhase::Ended, Vec2::ZERO);

    // Once the move is made, nothing goes back to spin again.
    hold(&mut rig);
    rig.touch(TouchPhase::Ended, held);
    while rig.frame() && rig.is_moving() {
        assert!(poses(&mut rig).iter().all(|at| [c2, a4].contains(at)));
    }
    assert_eq!(rig.game().to_string(), "b3 b4");

    let mut rig = Rig::friends(Rules::Orbit, "b3");
    rig.act(SaveEdit::Set(Setting::Preview(false)));
    assert_eq!(hold(&mut rig), [b2]);
}
