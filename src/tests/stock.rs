//! What the Bevy book describes works in this app too. `drawing.rs` has what needs a renderer.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};

use super::rig::Rig;

#[test]
fn button_input_follows_the_keys() {
    let mut rig = Rig::new();
    let (key_code, logical_key, state) = (KeyCode::F1, Key::F1, ButtonState::Pressed);
    let press = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: rig.window };
    rig.app.world_mut().write_message(press);
    rig.frame();
    assert!(rig.get::<ButtonInput<KeyCode>>().just_pressed(KeyCode::F1));
}

#[test]
fn fixed_update_runs() {
    #[derive(Resource, Default)]
    struct Ticks(u32);
    let mut rig = Rig::new();
    rig.app.init_resource::<Ticks>().add_systems(FixedUpdate, |mut ticks: ResMut<Ticks>| ticks.0 += 1);
    rig.frame();
    assert!(rig.get::<Ticks>().0 >= 3, "a frame of 50 ms has three ticks at 64 Hz");
}
