//! Mouse and touch. A control acts when a press that began on it is let go on it.

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{Control, InputState, Picker, access::Placed, double_tap::LastTap, fingers::Fingers};
use crate::{play::Intent, view::shell::Action};

/// A press that moves no further than this has only wobbled. Further, it drags or scrolls.
const SLOP: f32 = 14.0;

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
    /// The control under the press, as it was then.
    control: Option<Control>,
    scrolling: bool,
}

#[derive(Default)]
pub struct Pointer {
    /// The press that is held. Only one finger counts at a time.
    press: Option<Press>,
    fingers: Fingers,
    mouse: Option<Vec2>,
    last_tap: Option<LastTap>,
}

impl Press {
    /// The point that the press is aimed at: its start, unless it has moved by more than `SLOP`.
    fn aim(&self) -> Vec2 {
        if self.at.distance(self.start) <= SLOP { self.start } else { self.at }
    }
}

impl Pointer {
    pub(super) fn begin_frame(&mut self, picker: &Picker) {
        self.last_tap.take_if(|tap| tap.begin_frame(picker));
    }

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
                self.fingers.lift(pointer);
                let press = self.press.take_if(|press| press.pointer == pointer)?;
                return self.release(picker, Press { at, ..press });
            }
            Gesture::Cancel => {
                self.fingers.lift(pointer);
                self.press.take_if(|press| press.pointer == pointer);
            }
            Gesture::Wheel(distance) => picker.scroll_by(distance),
        }
        None
    }

    fn press(&mut self, picker: &mut Picker, pointer: PointerId, at: Vec2) {
        picker.input_state.by_keys = false;
        let under = picker.snapshot.at(at);
        let is_alone =
            pointer.is_mouse() || self.fingers.press(pointer, under.is_some(), picker.time.elapsed());
        let is_second_tap =
            |placed: &_| self.last_tap.as_ref().is_some_and(|tap| tap.is_double_tap(at, placed));
        let control =
            under.filter(|placed| is_alone && !is_second_tap(placed)).map(|placed| placed.item.clone());
        // This replaces, and so cancels, the press of any earlier finger.
        self.press = Some(Press { pointer, start: at, at, control, scrolling: false });
    }

    fn drag(&mut self, picker: &mut Picker, pointer: PointerId, at: Vec2) {
        self.fingers.moved(pointer, picker.time.elapsed());
        let Some(press) = self.press.as_mut().filter(|press| press.pointer == pointer) else { return };
        let on_board = press.control.as_ref().is_some_and(|control| control.target.is_some());
        press.scrolling |= !on_board && !pointer.is_mouse() && (at.y - press.start.y).abs() > SLOP;
        if press.scrolling {
            picker.scroll_by(press.at.y - at.y);
        }
        press.at = at;
    }

    fn release(&mut self, picker: &Picker, press: Press) -> Option<Action> {
        if press.scrolling {
            return None;
        }
        let (at, then) = (press.aim(), press.control?);
        // The press does not count if its control has changed since it began, as happens during a spin.
        let is_same =
            |now: &Placed<&Control>| now.item.id == then.id && now.item.activate() == then.activate();
        let now = picker.snapshot.at(at);
        let end = now.as_ref().and_then(|now| now.item.target);
        let action = match (now.filter(is_same), then.activate()?) {
            (Some(Placed { item, rect, .. }), whole) => {
                let part = (at.x - rect.min.x) / rect.width() * item.parts.len() as f32;
                item.parts.get(part as usize).or(item.parts.last()).cloned().unwrap_or(whole)
            }
            (None, _) => Intent::Drag(then.target?, end).into(),
        };
        self.last_tap = Some(LastTap::new(picker, at));
        Some(action)
    }

    pub(super) fn show(&self, picker: &mut Picker) {
        let id_at = |at: Vec2| picker.snapshot.at(at).map(|placed| placed.item.id.clone());
        let press = self.press.as_ref().filter(|press| !press.scrolling);
        let grabbed = press.and_then(|press| press.control.as_ref()).map(|control| control.id.clone());
        let dragged_over = press.and_then(|press| id_at(press.aim()));
        let pressed = dragged_over.clone().filter(|id| Some(id) == grabbed.as_ref());
        let by_keys = picker.input_state.by_keys;
        let hovered = if self.press.is_none() && !by_keys { self.mouse.and_then(id_at) } else { None };
        let focused = picker.input_state.focused.clone();
        picker.input_state.set_if_neq(InputState {
            hovered,
            pressed,
            grabbed,
            dragged_over,
            focused,
            by_keys,
        });
    }
}
