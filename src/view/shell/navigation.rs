//! Which screen is shown, and the way back. It asks `play` for each screen, and follows the answer.

use bevy::prelude::*;

use super::{Action, LaunchOptions, ViewSystems};
use crate::{
    model::{Matchup, Opponent, Route, Seat},
    play::{Demo, Editor, Intent, Open, Opened, PlaySystems, Review, Save, Session},
};

/// The screens opened since home. A stack rather than a Bevy state, since Back retraces it, and
/// since a change must show in the frame that made it, before the next queued key is read.
#[derive(Resource, Debug, Default, Deref)]
pub struct Navigation(Vec<Route>);

impl Navigation {
    pub fn current(&self) -> &Route {
        self.last().unwrap_or(&Route::Home)
    }

    fn without_last(&self, count: usize) -> Vec<Route> {
        self[..self.len().saturating_sub(count)].to_vec()
    }
}

/// The screens that will lie behind the one asked for, until `play` has answered.
#[derive(Resource, Default)]
pub struct WayBack(pub Option<Vec<Route>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Navigation>().init_resource::<WayBack>().add_systems(Startup, open_first_screen);
    app.add_systems(Update, ask.after(ViewSystems::Act).before(PlaySystems::Open));
    app.add_systems(Update, follow.after(PlaySystems::Save).before(ViewSystems::Cue));
}

/// A run condition.
pub fn on(route: Route) -> impl Fn(Res<Navigation>) -> bool + Clone {
    move |navigation| *navigation.current() == route
}

fn open_first_screen(options: Res<LaunchOptions>, mut save: ResMut<Save>, mut open: MessageWriter<Open>) {
    let latest = save.data().unfinished.first().filter(|_| save.data().reopen);
    let route = options.open.clone().or(latest.map(|record| Route::Game(record.id.number)));
    open.write_batch(route.map(Open::Route));
    if save.data().reopen {
        save.update(|data| data.reopen = false);
    }
}

fn ask(
    mut actions: MessageReader<Action>,
    navigation: Res<Navigation>,
    (session, review, demo): (Option<Res<Session>>, Option<Res<Review>>, Option<Res<Demo>>),
    mut way_back: ResMut<WayBack>,
    (mut open, mut intents): (MessageWriter<Open>, MessageWriter<Intent>),
) {
    let can_cancel = demo.is_some()
        || match navigation.current() {
            Route::Review(..) => review.is_some_and(|review| review.is_trying()),
            route => route.is_play() && session.is_some_and(|session| session.can_cancel()),
        };
    for action in actions.read().cloned() {
        let mut trail = match action {
            Action::Escape if can_cancel => {
                intents.write(Intent::Cancel);
                continue;
            }
            Action::Play(intent) => {
                intents.write(intent);
                continue;
            }
            Action::StartOver(matchup) => {
                open.write(Open::StartOver(matchup));
                way_back.0 = Some(navigation.without_last(1));
                continue;
            }
            Action::NewMatch(rules) => {
                open.write(Open::StartOver(Matchup { rules, opponent: Opponent::Seat(Seat::Local) }));
                way_back.0 = Some(navigation.without_last(2));
                continue;
            }
            Action::Back | Action::Escape | Action::ResetStats | Action::Restore => {
                navigation.without_last(1)
            }
            Action::Remove(_) => Vec::new(),
            Action::Open(route) => [navigation.to_vec(), vec![route]].concat(),
            Action::Replace(route) => [navigation.without_last(1), vec![route]].concat(),
            Action::Revisit(trail) => trail,
            _ => continue,
        };
        trail.dedup();
        open.write(Open::Route(trail.pop().unwrap_or(Route::Home)));
        way_back.0 = Some(trail);
    }
}

fn follow(
    mut opened: MessageReader<Opened>,
    (session, review, editor): (Option<Res<Session>>, Option<Res<Review>>, Option<Res<Editor>>),
    (mut navigation, mut way_back): (ResMut<Navigation>, ResMut<WayBack>),
) {
    for Opened(route) in opened.read() {
        let behind = way_back.0.take().filter(|_| *route != Route::Home);
        navigation.0 = behind.into_iter().flatten().chain([route.clone()]).collect();
        navigation.0.retain(|route| *route != Route::Home);
        // A friend's reply opens the game that it was pasted into.
        navigation.0.dedup();
    }
    // These addresses hold the position, which changes while the screen stays the same.
    let route = session.map(|session| session.route()).or(review.map(|review| review.route()));
    if let Some(current @ (Route::Practice(..) | Route::Review(..) | Route::SetUp(_))) =
        navigation.bypass_change_detection().0.last_mut()
        && let Some(route) = route.or(editor.map(|editor| Route::SetUp(editor.setup)))
    {
        *current = route;
    }
}
