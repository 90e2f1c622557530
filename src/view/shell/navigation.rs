//! Which screen is shown, and the way back. It asks `play` for each screen, and follows the answer.

use bevy::prelude::*;

use super::{Action, LaunchOptions, ViewSystems};
use crate::{
    model::Route,
    play::{Intent, Open, Opened, PlaySystems, Review, Save, Session},
};

/// The screens opened since home. A stack rather than a Bevy state, since Back retraces it, and
/// since a change must show in the frame that made it, before the next queued key is read.
#[derive(Resource, Debug, Default, Deref)]
pub struct Navigation(pub Vec<Route>);

impl Navigation {
    pub fn current(&self) -> &Route {
        self.last().unwrap_or(&Route::Home)
    }

    fn previous(&self) -> Route {
        self.iter().nth_back(1).cloned().unwrap_or(Route::Home)
    }

    fn arrive(&mut self, route: Route) {
        // A game that is left is closed, so there is no way back to it.
        let leaves_play = !matches!(route, Route::Rules(_) | Route::NewGame(_));
        let kept = match route {
            Route::Home | Route::Game(_) => Some(0),
            _ => self.iter().position(|earlier| *earlier == route || (leaves_play && earlier.is_play())),
        };
        self.0.truncate(kept.unwrap_or(self.len()));
        self.0.extend((route != Route::Home).then_some(route));
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Navigation>().add_systems(Startup, open_first_screen);
    app.add_systems(Update, ask.in_set(ViewSystems::Act));
    app.add_systems(Update, follow.after(PlaySystems::Save).before(ViewSystems::Cue));
}

/// A run condition.
pub fn on(route: Route) -> impl Fn(Res<Navigation>) -> bool + Clone {
    move |navigation| *navigation.current() == route
}

fn open_first_screen(options: Res<LaunchOptions>, mut save: ResMut<Save>, mut open: MessageWriter<Open>) {
    let latest = save.data().unfinished.first().filter(|_| options.resume || save.data().reopen);
    let route = options.open.clone().or(latest.map(|record| Route::Game(record.id.number)));
    open.write_batch(route.map(Open::Route));
    if save.data().reopen {
        save.update(|data| data.reopen = false);
    }
}

fn ask(
    mut actions: MessageReader<Action>,
    navigation: Res<Navigation>,
    session: Option<Res<Session>>,
    mut open: MessageWriter<Open>,
    mut intents: MessageWriter<Intent>,
) {
    let can_cancel = navigation.current().is_play() && session.is_some_and(|session| session.can_cancel());
    for action in actions.read() {
        match *action {
            Action::Escape if can_cancel => _ = intents.write(Intent::Cancel),
            Action::Play(intent) => _ = intents.write(intent),
            Action::Back | Action::Escape | Action::ResetStats => {
                _ = open.write(Open::Route(navigation.previous()))
            }
            Action::Open(ref route) => _ = open.write(Open::Route(route.clone())),
            Action::StartOver(matchup) => _ = open.write(Open::StartOver(matchup)),
            _ => {}
        }
    }
}

fn follow(
    mut opened: MessageReader<Opened>,
    (session, review): (Option<Res<Session>>, Option<Res<Review>>),
    mut navigation: ResMut<Navigation>,
) {
    for Opened(route) in opened.read() {
        navigation.arrive(route.clone());
    }
    // These addresses hold the position, which changes while the screen stays the same.
    if let Some(current @ (Route::Practice(..) | Route::Review(..))) =
        navigation.bypass_change_detection().0.last_mut()
        && let Some(route) = session.map(|session| session.route()).or(review.map(|review| review.route()))
    {
        *current = route;
    }
}
