//! Mouse and touch. A control acts when a press that began on it is let go on it.

use std::time::Duration;

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{Picker, access::Placed, activate};
use crate::{play::Intent, view::shell::Action};

/// A press that moves further than this over a list scrolls it instead.
const SLOP: f32 = 12.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    Move,
    Release,
    Cancel,
    /// Logical pixels, towards the end of the page.
    Wheel(f32),
}

struct Press {
    pointer: PointerId,
    start: Vec2,
    at: Vec2,
    /// The control under the press, and what it would have done then.
    control: Option<(String, Option<Action>)>,
    scrolling: bool,
}

#[derive(Default)]
pub struct Pointer {
    /// Only one finger counts at a time.
    press: Option<Press>,
    mouse: Option<Vec2>,
    /// When and where a control last acted, and which.
    last_click: Option<(Duration, Vec2, String)>,
}

impl Pointer {
    pub(super) fn handle(
        &mut self,
        picker: &mut Picker,
        pointer: PointerId,
        at: Vec2,
        gesture: Gesture,
    ) -> Option<Action> {
        self.mouse = pointer.is_mouse().then_some(at);
        match gesture {
            Gesture::Press => self.press(picker, pointer, at),
            Gesture::Move => self.drag(picker, pointer, at),
            Gesture::Release => {
                let press = self.press.take_if(|press| press.pointer == pointer)?;
                return self.release(picker, press, at);
            }
            Gesture::Cancel => drop(self.press.take_if(|press| press.pointer == pointer)),
            Gesture::Wheel(distance) => picker.scroll_by(distance),
        }
        None
    }

    fn press(&mut self, picker: &mut Picker, pointer: PointerId, at: Vec2) {
        picker.input_state.by_keys = false;
        // The second half of a double click must not press what the first half brought up.
        let is_echo = |id: &str| {
            self.last_click.as_ref().is_some_and(|(when, place, clicked)| {
                picker.time.elapsed() < *when + DOUBLE_CLICK && place.distance(at) < SLOP && clicked != id
            })
        };
        let control = picker.snapshot.at(at).filter(|control| !is_echo(&control.id));
        let control = control.map(|control| (control.id.clone(), control.action.clone()));
        // The newest finger wins, so a resting palm or a lost release never blocks the next tap.
        self.press = Some(Press { pointer, start: at, at, control, scrolling: false });
    }

    fn drag(&mut self, picker: &mut Picker, pointer: PointerId, at: Vec2) {
        let Some(press) = self.press.as_mut().filter(|press| press.pointer == pointer) else { return };
        let on_board = matches!(press.control, Some((_, Some(Action::Play(Intent::Tap(_))))));
        press.scrolling |= !on_board && !pointer.is_mouse() && (at.y - press.start.y).abs() > SLOP;
        if press.scrolling {
            picker.scroll_by(press.at.y - at.y);
        }
        press.at = at;
    }

    fn release(&mut self, picker: &mut Picker, press: Press, at: Vec2) -> Option<Action> {
        let (id, action_then) = press.control.filter(|_| !press.scrolling)?;
        let control = picker.snapshot.at(at)?;
        let action = match (action_then, control.action.clone()) {
            // A press made during a spin stays void, even if it is let go after it.
            (then, now) if control.id == id && then == now => activate(&mut picker.input_state, control)?,
            (Some(Action::Play(Intent::Tap(from))), Some(Action::Play(Intent::Tap(to)))) if from != to => {
                Action::Play(Intent::Drag(from, to))
            }
            _ => return None,
        };
        let action = match (action, picker.snapshot.find(&id)) {
            (Action::Scrub(_), Some(Placed { rect, .. })) => {
                Action::Scrub((at.x - rect.min.x) / rect.width())
            }
            (action, _) => action,
        };
        self.last_click = Some((picker.time.elapsed(), at, id));
        Some(action)
    }

    pub(super) fn show(&self, picker: &mut Picker) {
        let id_at = |at: Vec2| picker.snapshot.at(at).map(|control| control.id.clone());
        let press = self.press.as_ref().filter(|press| !press.scrolling);
        let grabbed = press.and_then(|press| press.control.as_ref()).map(|(id, _)| id.clone());
        let dragged_over = press.and_then(|press| id_at(press.at));
        let pressed = dragged_over.clone().filter(|id| Some(id) == grabbed.as_ref());
        let hovered =
            self.mouse.filter(|_| self.press.is_none() && !picker.input_state.by_keys).and_then(id_at);
        let input_state = &mut *picker.input_state;
        (input_state.grabbed, input_state.dragged_over) = (grabbed, dragged_over);
        (input_state.pressed, input_state.hovered) = (pressed, hovered);
    }
}
