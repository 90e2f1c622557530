//! How the last copy went, for whichever screen asked for it.

use bevy::prelude::*;

use crate::view::{
    page::Block,
    shell::{Action, Reply, Request, ViewSystems},
    style::Words,
};

/// The link or the result, and whether it was copied, until the next action.
#[derive(Resource, Default)]
pub struct Copied(pub Option<(String, bool)>);

impl Copied {
    /// What a screen says of a link, in place of its status.
    pub fn link_status(&self, words: &Words) -> Option<Vec<Block>> {
        let status = |id, detail| Block::Status { headline: words.get(id), detail };
        Some(match self.0.clone()? {
            (link, true) => vec![status("link-copied", link)],
            (link, false) => vec![status("link-not-copied", String::new()), Block::Notice(link)],
        })
    }
}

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
        requests.write_batch(match action {
            Action::Share(text) => Some(Request::Share(text.clone())),
            Action::CopyLink(link) => Some(Request::CopyLink(link.clone())),
            _ => None,
        });
    }
    copied.0 = replies.read().filter_map(Reply::as_copy).last().or(copied.0.take());
}
