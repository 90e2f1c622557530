//! Things that can be pressed.

use bevy::prelude::*;

use crate::{
    engine::Target,
    play::Intent,
    view::{shell::Action, style::plain},
};

/// One thing to press, by pointer, key or screen reader.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Control {
    /// A name that is unique on its page and the same in every language: the web page's `data-id`.
    pub id: String,
    /// What a screen reader says.
    pub label: String,
    pub action: Action,
    /// Actions that replace `action` for a pointer. The control is split into equal parts from left to right,
    /// and the part where the pointer is released acts.
    pub parts: Vec<Action>,
    /// For one of several choices, whether it is selected. `None` for other controls.
    pub chosen: Option<bool>,
    /// The control's cell or column, while the board is open for a move. A tap there goes to `play` even if
    /// the control is disabled, so that `play` can say why it is refused.
    pub target: Option<Target>,
    pub shortcut: Option<Shortcut>,
}

/// Keys that press a control without its having the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    /// The name of a cell or a column, such as `b2` or `4`.
    Name(Target),
    Plus,
    Minus,
    /// An arrow key. Once the player navigates by keyboard focus, the arrows move the focus instead.
    Left,
    Right,
}

impl Control {
    pub fn new(id: impl Into<String>, label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { id: id.into(), label: label.into(), action: action.into(), ..default() }
    }

    pub fn is_enabled(&self) -> bool {
        !self.action.is_empty()
    }

    /// What pressing it asks for.
    pub(super) fn activate(&self) -> Option<Action> {
        self.is_enabled()
            .then(|| self.action.clone())
            .or(self.target.map(|target| Intent::Tap(target).into()))
    }

    pub(super) fn describe(&self, node: &mut accesskit::Node) {
        node.set_role(accesskit::Role::Button);
        node.set_author_id(self.id.as_str());
        node.set_label(plain(&self.label));
        node.add_action(accesskit::Action::Focus);
        // Offered even while disabled, because AT-SPI clients ask only once what can be pressed.
        node.add_action(accesskit::Action::Click);
        if self.is_enabled() {
            node.clear_disabled();
        } else {
            node.set_disabled();
        }
        self.chosen.into_iter().for_each(|chosen| node.set_toggled(chosen.into()));
    }
}
