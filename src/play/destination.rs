//! What a route leads to.

use bevy::prelude::*;

use crate::model::{Route, save::NoRoom};

/// The route that leads to an activity as it stands now.
#[derive(Component, PartialEq)]
pub struct Address(pub Route);

/// The screens behind which an activity is kept, for Back to return to it as it was.
#[derive(Component)]
pub struct WaitsBehind(pub fn(&Route) -> bool);

/// Why another screen opens than the one that was asked for.
#[derive(Message, Clone, Copy)]
pub enum NotOpened {
    /// The game is no longer in the save.
    Gone,
    NoRoom(NoRoom),
    /// The friend's game was counted long ago, so only its review opens.
    Counted,
    /// That day's puzzle is not on offer, so today's opens.
    OtherDay,
}

/// A screen that is about to open.
pub struct Destination {
    pub route: Route,
    /// The components of its activity, unless it has none or that is open already.
    pub activity: Option<Box<dyn FnOnce(&mut EntityCommands) + Send + Sync>>,
}

impl Destination {
    pub fn activity(route: Route, components: impl Bundle) -> Self {
        Self { route, activity: Some(Box::new(|entity| _ = entity.insert(components))) }
    }
}

impl From<Route> for Destination {
    fn from(route: Route) -> Self {
        Self { route, activity: None }
    }
}
