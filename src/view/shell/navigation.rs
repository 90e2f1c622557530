//! Which screen is shown, and the way back. It asks `play` for each screen, and follows the answer.

use bevy::prelude::*;

use super::{LaunchOptions, ViewSystems};
use crate::{
    model::Route,
    play::{Address, OnScreen, Open, Opened, PlaySystems, Save, SaveEdit},
};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Navigate {
    Back,
    /// Opens a screen, from which Back returns to the current one.
    To(Route),
    /// Opens a screen in place of the current one, which Back then skips.
    Replace(Route),
    /// Replaces the whole stack with these screens, and opens the last.
    Along(Vec<Route>),
}

/// The screens opened since home. A stack rather than a Bevy state, since Back retraces it, and
/// since a change must show in the frame that made it, before the next queued key is read.
#[derive(Resource, Debug, Default, Deref)]
pub struct Navigation(Vec<Route>);

impl Navigation {
    pub fn current(&self) -> &Route {
        self.last().unwrap_or(&Route::Home)
    }

    /// The stack with `route` in place of the last game and of every screen opened from that game.
    pub fn after_game(&self, route: Route) -> Vec<Route> {
        let game = self.iter().rposition(|route| matches!(route, Route::Game(_)));
        self.replacing(game.map_or(1, |index| self.len() - index), route)
    }

    /// The stack with `route` in place of the last `count` screens.
    pub fn replacing(&self, count: usize, route: Route) -> Vec<Route> {
        [&self[..self.len().saturating_sub(count)], &[route]].concat()
    }
}

/// The stack that will lie under the requested screen. It is held here until `play` answers the request.
#[derive(Resource, Default)]
pub struct WayBack(pub Option<Vec<Route>>);

pub fn plugin(app: &mut App) {
    app.add_message::<Navigate>().init_resource::<Navigation>().init_resource::<WayBack>();
    app.add_systems(Startup, open_first_screen);
    app.add_systems(Update, ask.after(ViewSystems::Act).before(PlaySystems::Edit));
    app.add_systems(Update, follow.after(PlaySystems::Save).before(ViewSystems::Cue));
}

/// A run condition: true while `route` is the current screen.
pub fn on(route: Route) -> impl Fn(Res<Navigation>) -> bool + Clone {
    move |navigation| *navigation.current() == route
}

fn open_first_screen(
    options: Res<LaunchOptions>,
    save: Res<Save>,
    (mut open, mut edits): (MessageWriter<Open>, MessageWriter<SaveEdit>),
) {
    let latest = if save.data().reopen { save.data().unfinished.first() } else { None };
    open.write_batch(options.open.clone().or(latest.map(|record| Route::Game(record.id.number))).map(Open));
    edits.write_batch(save.data().reopen.then_some(SaveEdit::NoteReopened));
}

fn ask(
    mut requests: MessageReader<Navigate>,
    navigation: Res<Navigation>,
    mut way_back: ResMut<WayBack>,
    mut open: MessageWriter<Open>,
) {
    let Some(request) = requests.read().last().cloned() else { return };
    let mut trail = match request {
        Navigate::Back => navigation[..navigation.len().saturating_sub(1)].to_vec(),
        Navigate::To(route) => navigation.replacing(0, route),
        Navigate::Replace(route) => navigation.replacing(1, route),
        Navigate::Along(trail) => trail,
    };
    trail.dedup();
    open.write(Open(trail.pop().unwrap_or(Route::Home)));
    way_back.0 = Some(trail);
}

fn follow(
    mut opened: MessageReader<Opened>,
    address: Option<Single<&Address, With<OnScreen>>>,
    (mut navigation, mut way_back): (ResMut<Navigation>, ResMut<WayBack>),
) {
    for Opened(route) in opened.read() {
        let mut trail = way_back.0.take().unwrap_or_default();
        if *route == Route::Home {
            trail.clear();
        }
        // No screen is in the stack twice, however often links lead to it.
        trail.retain(|earlier| earlier != route);
        trail.push(route.clone());
        trail.retain(|route| *route != Route::Home);
        navigation.0 = trail;
    }
    // Some addresses include the position. Keep them current without change detection: it is the same screen.
    if let (Some(current), Some(address)) = (navigation.bypass_change_detection().0.last_mut(), address) {
        current.clone_from(&address.0);
    }
}
