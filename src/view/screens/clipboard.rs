//! How the last copy went, for whichever screen asked for it.

use bevy::prelude::*;

use crate::view::shell::{Action, Reply, Request, ViewSystems};

/// The link or the result, and whether it was copied, until the next action.
#[derive(Resource, Default)]
pub struct Copied(pub Option<(String, bool)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Copied>().add_systems(Update, act.in_set(ViewSystems::Act));
}

fn act(
    (mut actions, mut replies): (MessageReader<Action>, MessageReader<Reply>),
    mut copied: ResMut<Copied>,
    mut requests: MessageWriter<Request>,
) {
    for action in actions.read() {
        copied.0 = None;
        if let Action::Share(text) = action {
            requests.write(Request::Share(text.clone()));
        }
    }
    copied.0 = replies.read().filter_map(Reply::as_copy).last().or(copied.0.take());
}
