//! Which screen is shown, and the way back.

use bevy::prelude::*;

use super::{Action, ViewSystems};
use crate::{
    engine::Rules,
    play::{Matchup, Review, Session},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Home,
    /// Asks before the saved game is given up for this one.
    GiveUp(Matchup),
    Play,
    Rules(Rules),
    Review,
    Games,
    Lessons,
    GoodToKnow,
    Puzzles,
    Settings,
    /// Asks before the stats are reset.
    ResetStats,
}

/// The screens opened since home. A stack rather than a Bevy state, since Back retraces it, and
/// since a change must show in the frame that made it, before the next queued key is read.
#[derive(Resource, Debug, Default)]
pub struct Trail(Vec<Screen>);

impl Trail {
    pub fn screen(&self) -> Screen {
        self.0.last().copied().unwrap_or(Screen::Home)
    }

    /// Opens a screen, or returns to it if it is on the way back.
    pub fn open(&mut self, screen: Screen) {
        if let Some(index) = self.0.iter().position(|&earlier| earlier == screen) {
            self.0.truncate(index);
        }
        match screen {
            Screen::Home => self.0.clear(),
            _ => self.0.push(screen),
        }
    }

    pub fn back(&mut self) {
        self.0.pop();
    }

    pub fn passes(&self, screen: Screen) -> bool {
        self.0.contains(&screen)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>();
    app.add_systems(Update, navigate.in_set(ViewSystems::Act));
    app.add_systems(
        Update,
        (close_behind::<Session>(Screen::Play), close_behind::<Review>(Screen::Review))
            .after(ViewSystems::Act)
            .before(crate::play::PlaySystems::Choose),
    );
}

/// A run condition.
pub fn on(screen: Screen) -> impl Fn(Res<Trail>) -> bool + Clone {
    move |trail| trail.screen() == screen
}

pub fn navigate(
    mut actions: MessageReader<Action>,
    mut trail: ResMut<Trail>,
    session: Option<ResMut<Session>>,
) {
    let mut session = session.filter(|_| trail.screen() == Screen::Play);
    for action in actions.read() {
        match *action {
            Action::Escape if session.as_mut().is_some_and(|session| session.cancel()) => {}
            Action::Back | Action::Escape => trail.back(),
            Action::Open(screen) => trail.open(screen),
            _ => {}
        }
    }
}

/// A system that drops a screen's resource, and any thinking in it, once the screen is left.
fn close_behind<R: Resource>(screen: Screen) -> impl Fn(Res<Trail>, If<Res<R>>, Commands) {
    move |trail, _open, mut commands| {
        if !trail.passes(screen) {
            commands.remove_resource::<R>();
        }
    }
}
