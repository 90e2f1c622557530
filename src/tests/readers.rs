//! What a screen reader hears.

use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input::keyboard::Key,
    prelude::*,
};

use super::{
    coach::opening,
    games::{before_the_end, game_ending},
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Rules, Step},
    play::activities::review::Review,
    view::input::{Input, InputQueue, UiRoot, UiSnapshot},
};

#[test]
fn each_move_is_heard_with_where_it_landed() {
    for (rules, before, mv, heard) in [
        (Rules::Orbit, "b2", "a1", "Blue plays a1, and it lands on b1."),
        (Rules::Nudge, "b2", "c2d2c2", "Blue plays c2, and it lands on c3. Slide from c2 to d2"),
        (Rules::Classic, "44", "4", "Orange plays column 4, and it lands in row 3."),
    ] {
        let mut rig = Rig::friends(rules, before);
        rig.play(mv);
        rig.says(heard);
    }
}

#[test]
fn a_piece_is_followed_through_the_final_spins() {
    let spins = |steps: &[Step]| steps.iter().filter(|step| matches!(step, Step::Spun { .. })).count();
    let (game, last) = before_the_end(&game_ending(Rules::Orbit, |steps| spins(steps) == 3));
    let mut rig = Rig::friends(Rules::Orbit, &game.to_string());
    rig.play(&last);
    let placed = game.position().placed_on(game.position().moves()[0]).unwrap();
    let cell = (0..3).fold(placed, |cell, _| Rules::Orbit.grid().after_spin(cell));
    rig.says(&format!("plays {last}, and it lands on {cell}."));
}

#[test]
fn the_strip_steps_through_a_review_by_enter_and_by_the_arrows() {
    let mut rig = opening(&Memory::default(), "orbit/b2-c3-a1?move=2");
    rig.app.world_mut().resource_mut::<InputQueue>().push_back(Input::Focus("strip".into()));
    rig.settle();
    for (key, cursor) in
        [(Key::Enter, 2), (Key::ArrowLeft, 1), (Key::ArrowRight, 2), (Key::Enter, 3), (Key::Enter, 0)]
    {
        rig.key(key);
        rig.settle();
        assert_eq!(rig.front::<Review>().cursor(), cursor);
        rig.says(&format!("After move {cursor} of 3"));
        assert_eq!(rig.text().contains("Blue plays c3, and it lands on b3"), cursor == 2);
    }
}

#[test]
fn the_accessibility_tree_is_in_reading_order_on_every_screen() {
    let mut rig = Rig::new();
    for id in ["play-two", "cell-b2", "back", "study", "back", "settings"] {
        rig.click(id);
        let world = rig.app.world_mut();
        let mut stack = vec![world.query_filtered::<Entity, With<UiRoot>>().single(world).unwrap()];
        let mut read = Vec::new();
        // Like Bevy, it stops at an entity that is no node.
        while let Some(entity) = stack.pop() {
            let Some(node) = world.get::<AccessibilityNode>(entity) else { continue };
            read.extend(node.label().map(String::from));
            stack.extend(world.get::<Children>(entity).into_iter().flatten().rev());
        }
        assert_eq!(read.join(" | "), rig.text());
    }
}

#[test]
fn a_press_counts_although_its_control_was_drawn_anew_while_it_was_on_its_way() {
    let mut rig = opening(&Memory::default(), "orbit/b2-c3-a1?move=1");
    let pressed = rig.get::<UiSnapshot>().find("strip").unwrap().entity;
    rig.click("next-move");
    rig.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node: accesskit::NodeId(pressed.to_bits()),
        data: None,
    }));
    rig.settle();
    assert_eq!(rig.front::<Review>().cursor(), 2);
}
