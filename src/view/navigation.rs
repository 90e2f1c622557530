//! Which screen is shown, and the way back.

use bevy::prelude::*;

use super::{Action, ViewSystems};
use crate::{
    engine::Rules,
    play::{Matchup, Session},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Home,
    /// Asks before the saved game is given up for this one.
    GiveUp(Matchup),
    Play,
    Rules(Rules),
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
        self.0.push(screen);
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
    app.add_systems(Update, close_session.after(ViewSystems::Act).before(crate::play::PlaySystems::Choose));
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
            Action::Escape if session.as_mut().is_some_and(|session| session.drop_draft()) => {}
            Action::Back | Action::Escape => trail.back(),
            Action::Open(screen) => trail.open(screen),
            _ => {}
        }
    }
}

fn close_session(trail: Res<Trail>, _open: If<Res<Session>>, mut commands: Commands) {
    if !trail.passes(Screen::Play) {
        commands.remove_resource::<Session>();
    }
}
