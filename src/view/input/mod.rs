//! Input picking: pointers, keys and screen readers all end in one `Action`.
//!
//! Input waits in a queue, and a frame stops reading at its first action. What follows is then
//! judged against the screen which that action made, however slow the frame was.

mod access;
mod control;
mod double_tap;
mod fingers;
mod gather;
mod keys;
mod keystroke;
mod places;
mod pointer;
mod scroll;

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, picking::pointer::PointerId, prelude::*};

use crate::view::shell::{Navigation, Request, ViewSystems};
#[cfg(test)]
pub use access::Item;
pub use access::{AccessibleText, UiRoot, UiSnapshot};
pub use control::{Control, Shortcut};
pub use keys::KeyHints;
pub use keystroke::Keystroke;
pub use pointer::Gesture;
pub use scroll::{ScrollBy, Thumb};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A gesture at a place in logical pixels.
    Pointer(PointerId, Vec2, Gesture),
    Key(Keystroke),
    /// A screen reader pressed the control with this id.
    Activate(String),
    /// A screen reader, or the browser's Tab, moved to the control with this id.
    Focus(String),
    /// The app was suspended, so no release will come for whatever is held down.
    Interrupted,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue(VecDeque<Input>);

/// Marks the node that scrolls: the page's body.
#[derive(Component)]
pub struct Scroller;

/// The controls that the player's pointer and keys are on, by id.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct InputState {
    pub hovered: Option<String>,
    pub pressed: Option<String>,
    /// The control on which the held press began. `dragged_over` is the control that it is over now.
    pub grabbed: Option<String>,
    pub dragged_over: Option<String>,
    focused: Option<String>,
    /// Whether keys were used since the last press of a pointer.
    pub by_keys: bool,
}

impl InputState {
    pub fn visible_focus(&self) -> Option<&str> {
        if self.by_keys { self.focused.as_deref() } else { None }
    }

    /// The control that would act next.
    pub fn aim(&self) -> Option<&str> {
        self.pressed.as_deref().or(self.hovered.as_deref()).or(self.visible_focus())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<InputState>()
        .add_message::<bevy::a11y::ActionRequest>();
    app.init_resource::<gather::RedrawnControls>().add_observer(gather::remember);
    app.init_resource::<KeyHints>().add_plugins((access::plugin, places::plugin, scroll::plugin));
    app.add_systems(
        Update,
        (gather::gather, keys::keep_focus, take_action).chain().in_set(ViewSystems::Pick),
    );
}

/// What pointers and keys both work with.
#[derive(SystemParam)]
struct Picker<'w> {
    snapshot: Res<'w, UiSnapshot>,
    hints: Res<'w, KeyHints>,
    navigation: Res<'w, Navigation>,
    time: Res<'w, Time<Real>>,
    input_state: ResMut<'w, InputState>,
    scroll: MessageWriter<'w, ScrollBy>,
}

impl Picker<'_> {
    fn scroll_by(&mut self, distance: f32) {
        self.scroll.write(ScrollBy(distance));
    }
}

/// Reads the queue up to the first input that does something.
fn take_action(
    mut inputs: ResMut<InputQueue>,
    mut picker: Picker,
    mut pointer: Local<pointer::Pointer>,
    mut keyboard: Local<keys::Keyboard>,
    mut commands: Commands,
) {
    pointer.begin_frame(&picker);
    while let Some(input) = inputs.pop_front() {
        let action = match input {
            Input::Pointer(id, at, gesture) => pointer.handle(&mut picker, id, at, gesture),
            Input::Key(Keystroke::SystemBack) if picker.navigation.is_empty() => Some(Request::Leave.into()),
            Input::Key(key) => keyboard.handle(&mut picker, key),
            Input::Activate(id) => picker.snapshot.find(&id).and_then(|placed| placed.item.activate()),
            Input::Focus(id) => {
                keys::focus(&mut picker, &id);
                None
            }
            Input::Interrupted => {
                *pointer = default();
                None
            }
        };
        if let Some(action) = action {
            commands.queue(|world: &mut World| action.take(world));
            break;
        }
    }
    pointer.show(&mut picker);
}
