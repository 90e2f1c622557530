//! The keyboard: typed moves, and a focus that Tab and the arrows move.

use bevy::prelude::*;

use super::{InputState, Picker, UiSnapshot, places::Places};
use crate::{
    engine::{Cell, Target},
    play::Intent,
    view::shell::{Action, Request},
};

const SCROLL_STEP: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keystroke {
    Character(char),
    Tab {
        backwards: bool,
    },
    /// An arrow's direction, with y downwards.
    Arrow(Vec2),
    /// A page key: 1 for down, -1 for up.
    Page(f32),
    Confirm,
    Escape,
    Paste,
    /// Android's Back. Unlike Escape, it leaves the app from the home screen.
    SystemBack,
}

impl Keystroke {
    /// The keystroke of a character, or of a key's name in the W3C's list, which Bevy and browsers share.
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "ArrowLeft" => Self::Arrow(Vec2::NEG_X),
            "ArrowRight" => Self::Arrow(Vec2::X),
            "ArrowUp" => Self::Arrow(Vec2::NEG_Y),
            "ArrowDown" => Self::Arrow(Vec2::Y),
            "PageUp" => Self::Page(-1.0),
            "PageDown" => Self::Page(1.0),
            "Enter" | "Space" | " " => Self::Confirm,
            "Escape" => Self::Escape,
            "BrowserBack" | "GoBack" => Self::SystemBack,
            _ => Self::Character(name.parse::<char>().ok()?.to_ascii_lowercase()),
        })
    }

    /// Where a layout puts another alphabet on a letter's key, or a sign on a digit's, the key's
    /// place counts. `code` is that place in the W3C's list, such as `KeyB`.
    pub fn typed(name: &str, code: &str, shift: bool) -> Option<Self> {
        let typed = Self::named(name)?;
        let Self::Character(character) = typed else { return Some(typed) };
        let letter = code.strip_prefix("Key").filter(|_| !character.is_ascii());
        let digit = code.strip_prefix("Digit").filter(|_| !character.is_ascii_alphanumeric() && !shift);
        letter.or(digit).and_then(Self::named).or(Some(typed))
    }

    /// A held key may go on moving the focus, but never acts twice.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Tab { .. } | Self::Arrow(_) | Self::Page(_))
    }
}

/// What the keyboard needs to know of the page.
#[derive(Resource, Default)]
pub struct KeyHints {
    /// The control that the focus starts from.
    pub focus: String,
    /// The controls that left and right press until the focus is in use, and while it is on the strip.
    pub sideways: Option<[&'static str; 2]>,
    pub escape: Action,
    /// Whether the page is only there to be read.
    pub is_prose: bool,
}

#[derive(Default)]
pub struct Keyboard {
    /// The first half of a typed cell.
    letter: Option<char>,
}

impl Keyboard {
    pub(super) fn handle(&mut self, picker: &mut Picker, key: Keystroke) -> Option<Action> {
        let letter = self.letter.take();
        let focused = picker.input_state.visible_focus().map(str::to_owned);
        let activate_id = |id: &str| picker.snapshot.find(id)?.item.activate();
        match (key, focused) {
            (Keystroke::Escape | Keystroke::SystemBack, _) => return Some(picker.hints.escape.clone()),
            (Keystroke::Paste, _) => return Some(Request::Paste.into()),
            (Keystroke::Character(digit @ '0'..='9'), _) => {
                let id = letter.map_or(format!("column-{digit}"), |letter| format!("cell-{letter}{digit}"));
                let control = picker.snapshot.find(&id)?.item;
                let index = digit as u8 - b'1';
                let cell = |letter| Target::Cell(Cell::new(letter as u8 - b'a', index));
                return control
                    .activate()
                    .or(Some(Intent::TypeAhead(letter.map_or(Target::Column(index), cell)).into()));
            }
            (Keystroke::Character(sign @ ('+' | '=' | '-')), _) => {
                let stop =
                    |spins: i32| picker.snapshot.find(&format!("ahead-{spins}")).map(|placed| placed.item);
                let chosen = (0..).map_while(stop).position(|stop| stop.chosen == Some(true))?;
                return stop(chosen as i32 + if sign == '-' { -1 } else { 1 })?.activate();
            }
            (Keystroke::Character(typed), _) => {
                self.letter = picker.snapshot.find(&format!("cell-{typed}1")).map(|_| typed)
            }
            (Keystroke::Page(direction), _) => picker.scroll_by(direction * 4.0 * SCROLL_STEP),
            (Keystroke::Arrow(way), focused)
                if way.y == 0.0
                    && focused.as_ref().is_none_or(|id| id == "strip")
                    && let Some([left, right]) = picker.hints.sideways =>
            {
                return activate_id(if way.x < 0.0 { left } else { right });
            }
            // The first key only shows where the focus is.
            (_, None) => {
                let start = picker.input_state.focused.clone()?;
                focus(picker, &start);
            }
            (Keystroke::Confirm, Some(id)) => return activate_id(&id),
            (Keystroke::Tab { backwards }, Some(id)) => {
                let next = next_in_order(&picker.snapshot, &id, backwards)?;
                focus(picker, &next);
            }
            (Keystroke::Arrow(direction), Some(id)) => match nearest(&picker.snapshot, &id, direction) {
                // A page of text has nothing to focus, and is read by scrolling.
                Some(next) if direction.y == 0.0 || !picker.hints.is_prose => focus(picker, &next),
                _ => picker.scroll_by(direction.y * SCROLL_STEP),
            },
        }
        None
    }
}

pub(super) fn focus(picker: &mut Picker, id: &str) {
    let Some(placed) = picker.snapshot.find(id) else { return };
    picker.input_state.focused = Some(id.to_owned());
    picker.input_state.by_keys = true;
    let hidden_below = (placed.rect.max.y - placed.window.max.y).max(0.0);
    let hidden_above = (placed.window.min.y - placed.rect.min.y).max(0.0);
    picker.scroll_by(hidden_below - hidden_above);
}

/// Puts the focus where the page wants it, when the page is new or the focused control is gone. After Back it
/// is where it was.
pub fn keep_focus(
    hints: Res<KeyHints>,
    places: Res<Places>,
    snapshot: Res<UiSnapshot>,
    mut input_state: ResMut<InputState>,
    mut last_wanted: Local<String>,
) {
    let gone = input_state.focused.as_ref().is_none_or(|id| snapshot.find(id).is_none());
    if gone || places.is_changed() || *last_wanted != hints.focus {
        let earlier =
            if places.is_changed() { places.last().and_then(|place| place.focus.as_ref()) } else { None };
        let wanted = earlier.into_iter().chain([&hints.focus]).find_map(|id| snapshot.find(id));
        let wanted = wanted.or_else(|| snapshot.controls().next());
        input_state.focused = wanted.map(|placed| placed.item.id.clone());
        last_wanted.clone_from(&hints.focus);
    }
}

fn next_in_order(snapshot: &UiSnapshot, id: &str, backwards: bool) -> Option<String> {
    let ids: Vec<&String> = snapshot.controls().map(|placed| &placed.item.id).collect();
    let index = ids.iter().position(|other| *other == id)?;
    Some(ids[(index + if backwards { ids.len() - 1 } else { 1 }) % ids.len()].clone())
}

/// The closest control that lies wholly in that direction, preferring those straight ahead.
fn nearest(snapshot: &UiSnapshot, id: &str, direction: Vec2) -> Option<String> {
    let from = snapshot.find(id)?.rect;
    let cost = |to: Rect| {
        let (offset, reach) = (to.center() - from.center(), to.half_size() + from.half_size());
        let ahead = offset.dot(direction) - reach.dot(direction.abs());
        let aside = offset.perp_dot(direction).abs();
        let clear_aside = (aside - reach.dot(direction.perp().abs()) + 2.0).max(0.0);
        (ahead > -2.0).then_some(ahead + 8.0 * clear_aside + 0.1 * aside)
    };
    let ahead = snapshot.controls().filter_map(|placed| Some((cost(placed.rect)?, placed.item)));
    ahead.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, control)| control.id.clone())
}
