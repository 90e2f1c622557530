//! The keyboard: typed moves, and a focus that Tab and the arrows move.

use bevy::prelude::*;

use super::{Control, InputState, Keystroke, Picker, Shortcut, UiSnapshot, places::Places};
use crate::{
    engine::Target,
    play::Intent,
    view::shell::{Action, Request},
};

const SCROLL_STEP: f32 = 64.0;

/// What the keyboard needs to know of the page.
#[derive(Resource, Default)]
pub struct KeyHints {
    /// The control that the focus starts from.
    pub focus: String,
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
        let snapshot = &*picker.snapshot;
        let with_shortcut = |wanted| snapshot.controls().find(|placed| placed.item.shortcut == Some(wanted));
        match (key, focused) {
            (Keystroke::Escape | Keystroke::SystemBack, _) => return Some(picker.hints.escape.clone()),
            (Keystroke::Paste, _) => return Some(Request::Paste.into()),
            (Keystroke::Character(digit @ '0'..='9'), _) => {
                let name = String::from_iter(letter.into_iter().chain([digit]));
                let (target, control) =
                    named_targets(snapshot).find(|(target, _)| target.to_string() == name)?;
                return control.activate().or(Some(Intent::TypeAhead(target).into()));
            }
            (Keystroke::Character('+' | '='), _) => return with_shortcut(Shortcut::Plus)?.item.activate(),
            (Keystroke::Character('-'), _) => return with_shortcut(Shortcut::Minus)?.item.activate(),
            (Keystroke::Character(typed), _) => {
                let begins_a_name =
                    named_targets(snapshot).any(|(target, _)| target.to_string().starts_with(typed));
                self.letter = begins_a_name.then_some(typed);
            }
            (Keystroke::Page(direction), _) => picker.scroll_by(direction * 4.0 * SCROLL_STEP),
            (Keystroke::Arrow(way), focused)
                if way.y == 0.0
                    && focused.as_ref().is_none_or(|id| is_a_slider(snapshot, id))
                    && let Some(arrow) =
                        with_shortcut(if way.x < 0.0 { Shortcut::Left } else { Shortcut::Right }) =>
            {
                return arrow.item.activate();
            }
            // The first key only shows where the focus is.
            (_, None) => {
                let start = picker.input_state.focused.clone()?;
                focus(picker, &start);
            }
            (Keystroke::Confirm, Some(id)) => return snapshot.find(&id)?.item.activate(),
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

/// The board's cells or columns, with their controls.
fn named_targets(snapshot: &UiSnapshot) -> impl Iterator<Item = (Target, &Control)> {
    snapshot.controls().filter_map(|placed| match placed.item.shortcut {
        Some(Shortcut::Name(target)) => Some((target, placed.item)),
        _ => None,
    })
}

/// Whether the control is split into parts from left to right, as a review's strip is.
fn is_a_slider(snapshot: &UiSnapshot, id: &str) -> bool {
    snapshot.find(id).is_some_and(|placed| !placed.item.parts.is_empty())
}

pub(super) fn focus(picker: &mut Picker, id: &str) {
    let Some(placed) = picker.snapshot.find(id) else { return };
    picker.input_state.focused = Some(id.to_owned());
    picker.input_state.by_keys = true;
    let hidden_below = (placed.rect.max.y - placed.window.max.y).max(0.0);
    let hidden_above = (placed.window.min.y - placed.rect.min.y).max(0.0);
    picker.scroll_by(hidden_below - hidden_above);
}

/// Moves the focus to the page's preferred control, when the page is new or the focused control is gone.
/// After Back, the focus returns to where it was on that page.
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
        let flipped = input_state.focused.as_deref().and_then(flipped_switch);
        let wanted =
            earlier.into_iter().chain(&flipped).chain([&hints.focus]).find_map(|id| snapshot.find(id));
        let wanted = wanted.or_else(|| snapshot.controls().next());
        let wanted = wanted.map(|placed| placed.item.id.clone());
        input_state.reborrow().map_unchanged(|state| &mut state.focused).set_if_neq(wanted);
        last_wanted.clone_from(&hints.focus);
    }
}

/// The id that a switch has once it is pressed, since its id says what pressing it does.
fn flipped_switch(id: &str) -> Option<String> {
    match id.rsplit_once('-')? {
        (name, "on") => Some(format!("{name}-off")),
        (name, "off") => Some(format!("{name}-on")),
        _ => None,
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
