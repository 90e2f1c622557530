//! What a control does: the messages that it writes.

use std::{any::Any, fmt::Debug, sync::Arc};

use bevy::prelude::*;

/// The messages that pressing a control writes, in order. Without any, the control is disabled.
///
/// Any message will do, so a button and the system that answers it are all there is to declare.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action(Vec<Arc<dyn AnyMessage>>);

/// Sent whenever the player does something, so that notices about the previous action can be cleared.
#[derive(Message)]
pub struct ActionTaken;

trait AnyMessage: Any + Debug + Send + Sync {
    fn write(&self, world: &mut World);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<M: Message + Clone + Debug + PartialEq> AnyMessage for M {
    fn write(&self, world: &mut World) {
        world.write_message(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl PartialEq for dyn AnyMessage {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl<M: Message + Clone + Debug + PartialEq> From<M> for Action {
    fn from(message: M) -> Self {
        Self(vec![Arc::new(message)])
    }
}

impl Action {
    /// That action, or none.
    pub fn maybe(action: Option<impl Into<Self>>) -> Self {
        action.map(Into::into).unwrap_or_default()
    }

    pub fn and(self, next: impl Into<Self>) -> Self {
        Self([self.0, next.into().0].concat())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Writes its messages.
    pub fn take(self, world: &mut World) {
        world.write_message(ActionTaken);
        self.0.iter().for_each(|message| message.write(world));
    }
}
