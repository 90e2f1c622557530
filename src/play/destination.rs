//! What a route leads to.

use bevy::prelude::*;

use crate::model::{Record, Route, save::NoRoom};

/// The route that would reopen an activity in its current state.
#[derive(Component, PartialEq)]
pub struct Address(pub Route);

/// Tells on which routes an activity stays alive off screen, so that Back returns to it unchanged.
#[derive(Component)]
pub struct WaitsBehind(pub fn(&Route) -> bool);

/// Why the requested screen did not open, and another opened instead.
#[derive(Message, Clone, Copy)]
pub enum NotOpened {
    /// The game is no longer in the save.
    Gone,
    NoRoom(NoRoom),
    /// The friend's game was counted long ago, so only its review opens.
    Counted,
    /// That many more friends' links came in the same message. They are saved, and wait on home.
    OtherLinks(usize),
    /// That day has not come yet, so today opens.
    OtherDay,
    /// The board in a link has no forced win.
    NoWin,
}

/// What the solver has found for a screen that had to wait.
pub enum Found {
    Screen(Destination),
    /// A new game with its dealt board, which has yet to be saved.
    Game(Record),
    Nothing(NotOpened),
}

impl<T: Into<Destination>> From<T> for Found {
    fn from(destination: T) -> Self {
        Self::Screen(destination.into())
    }
}

/// A screen that is about to open.
pub struct Destination {
    pub route: Route,
    /// Inserts the components of the screen's activity. `None` if it has no activity, or that is open
    /// already.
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
