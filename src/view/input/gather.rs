//! Collects Bevy's input messages into the input queue.

use std::collections::VecDeque;

use bevy::{
    a11y::ActionRequest,
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
    },
    picking::pointer::{PointerAction, PointerButton, PointerId, PointerInput},
    prelude::*,
    window::{AppLifecycle, WindowEvent},
};

use super::{Control, Gesture, Input, InputQueue, Keystroke, UiSnapshot};

const PIXELS_PER_WHEEL_LINE: f32 = 48.0;

/// The last controls that were despawned. A screen reader's press takes a frame to arrive, and its
/// control may have been drawn anew by then.
#[derive(Resource, Default)]
pub struct RedrawnControls(VecDeque<(Entity, String)>);

pub fn remember(gone: On<Remove, Control>, controls: Query<&Control>, mut redrawn: ResMut<RedrawnControls>) {
    const KEPT: usize = 128;
    redrawn.0.truncate(KEPT);
    if let Ok(control) = controls.get(gone.entity) {
        redrawn.0.push_front((gone.entity, control.id.clone()));
    }
}

/// Reads raw pointer input, since Bevy's `Click` misses a tap that ends within its own frame.
pub fn gather(
    mut pointers: MessageReader<PointerInput>,
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    mut readers: MessageReader<ActionRequest>,
    (snapshot, redrawn): (Res<UiSnapshot>, Res<RedrawnControls>),
    mut modifiers: Local<Modifiers>,
    mut inputs: ResMut<InputQueue>,
) {
    for input in pointers.read() {
        let gesture = match input.action {
            PointerAction::Press(PointerButton::Primary) => Gesture::Press,
            PointerAction::Release(PointerButton::Primary) => Gesture::Release,
            PointerAction::Move { .. } => Gesture::Move,
            PointerAction::Cancel => Gesture::Cancel,
            PointerAction::Scroll { y, unit: MouseScrollUnit::Line, .. } => {
                Gesture::Wheel(-y * PIXELS_PER_WHEEL_LINE)
            }
            // These pixels are physical, unlike those of the other pointer input.
            PointerAction::Scroll { y, .. } => Gesture::Wheel(-y / window.scale_factor()),
            PointerAction::Press(_) | PointerAction::Release(_) => continue,
        };
        inputs.push_back(Input::Pointer(input.pointer_id, input.location.position, gesture));
    }
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => inputs.extend(modifiers.keystroke(key).map(Input::Key)),
            WindowEvent::CursorLeft(_) => {
                inputs.push_back(Input::Pointer(PointerId::Mouse, Vec2::NEG_ONE, Gesture::Move))
            }
            WindowEvent::KeyboardFocusLost(_) => *modifiers = default(),
            WindowEvent::AppLifecycle(AppLifecycle::Suspended) => inputs.push_back(Input::Interrupted),
            _ => {}
        }
    }
    for request in readers.read() {
        let shown = snapshot.controls().map(|placed| (placed.entity, &placed.item.id));
        let mut known = shown.chain(redrawn.0.iter().map(|(entity, id)| (*entity, id)));
        let Some((_, id)) = known.find(|(entity, _)| entity.to_bits() == request.target_node.0) else {
            continue;
        };
        match request.action {
            accesskit::Action::Click => inputs.push_back(Input::Activate(id.clone())),
            accesskit::Action::Focus => inputs.push_back(Input::Focus(id.clone())),
            _ => {}
        }
    }
}

/// The modifier keys, followed event by event because Shift may go down and up within one frame.
#[derive(Default)]
pub struct Modifiers {
    shift: bool,
    command: bool,
}

impl Modifiers {
    fn keystroke(&mut self, input: &KeyboardInput) -> Option<Keystroke> {
        let down = input.state.is_pressed();
        match input.logical_key {
            Key::Shift => self.shift = down,
            Key::Control | Key::Super => self.command = down,
            _ => {}
        }
        let keystroke = match Keystroke::of(&input.logical_key, place_of(input.key_code), self.shift)? {
            Keystroke::Character('v') if self.command => Keystroke::Paste,
            Keystroke::Character(_) if self.command => return None,
            keystroke => keystroke,
        };
        (down && (!input.repeat || keystroke.repeats())).then_some(keystroke)
    }
}

/// The character of that key on a US keyboard, for the keys that name a move or paste.
fn place_of(code: KeyCode) -> Option<char> {
    use KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, KeyA, KeyB, KeyC, KeyD, KeyV};
    let keys = [KeyA, KeyB, KeyC, KeyD, KeyV, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7];
    "abcdv1234567".chars().nth(keys.iter().position(|&key| key == code)?)
}
