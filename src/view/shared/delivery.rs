//! What became of the last text that was shared, copied or downloaded, for the screen that sent it.

use bevy::prelude::*;

use crate::{
    play::{Save, SaveEdit},
    view::{
        page::{Block, Button},
        shell::{ActionTaken, Delivery, Reply, Request, ViewSystems},
        style::Words,
    },
};

/// The last request that handed a text over, and what became of it, until the next action.
#[derive(Resource, Default)]
pub struct LastDelivery(pub Option<(Request, Delivery)>);

impl LastDelivery {
    /// What a screen says of a link, in place of its status.
    pub fn link_status(&self, words: &Words) -> Option<Vec<Block>> {
        let status = |id, detail| Block::Status { headline: words.get(id), detail };
        match self.0.clone()? {
            (Request::CopyLink(_), Delivery::Copied(link)) => Some(vec![status("link-copied", link)]),
            (Request::CopyLink(_), Delivery::NotCopied(link)) => {
                Some(vec![status("link-not-copied", String::new()), Block::Notice(link)])
            }
            _ => None,
        }
    }

    pub fn is_copied(&self) -> bool {
        matches!(self.0, Some((_, Delivery::Copied(_))))
    }

    /// A button that copies the text instead, offered after the player has closed the share sheet.
    pub fn copy_button(&self, words: &Words) -> Option<Button> {
        let (request, _) = self.0.clone().filter(|(_, delivery)| *delivery == Delivery::Declined)?;
        Some(Button::named(words, "copy-text", Request::Copy(request.into())))
    }

    /// The sentence about a move or a result, and the text itself if it could not be copied.
    pub fn status(&self, words: &Words) -> Option<(String, Option<Block>)> {
        let (request, delivery) = self.0.as_ref()?;
        let what = if matches!(request, Request::Send { .. }) { "move" } else { "result" };
        match delivery {
            Delivery::Shared | Delivery::Downloaded | Delivery::Saved => None,
            Delivery::Declined => Some((words.get("not-shared"), None)),
            Delivery::Copied(_) => Some((words.get(&format!("{what}-copied")), None)),
            Delivery::NotCopied(text) => {
                Some((words.get(&format!("{what}-not-copied")), Some(Block::Notice(text.clone()))))
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LastDelivery>()
        .add_systems(Update, (follow, settle_move).chain().in_set(ViewSystems::Act));
}

/// A move stands from the moment that its link is handed over, since the app may be killed behind a share sheet.
/// It can be changed again if the sheet says that nothing was shared.
fn settle_move(
    (mut requests, mut replies): (MessageReader<Request>, MessageReader<Reply>),
    save: Res<Save>,
    mut edits: MessageWriter<SaveEdit>,
    mut was_changeable: Local<bool>,
) {
    for request in requests.read() {
        let request = if let Request::Copy(inner) = request { inner } else { request };
        if let &Request::Send { game, .. } = request {
            *was_changeable = save.data().changeable.contains(&game);
            edits.write(SaveEdit::SetChangeable(game, false));
        }
    }
    for reply in replies.read() {
        if let &Reply::Delivered(Request::Send { game, .. }, Delivery::Declined) = reply {
            edits.write(SaveEdit::SetChangeable(game, std::mem::take(&mut was_changeable)));
        }
    }
}

pub fn follow(
    (mut actions, mut replies): (MessageReader<ActionTaken>, MessageReader<Reply>),
    mut last: ResMut<LastDelivery>,
    mut edits: MessageWriter<SaveEdit>,
) {
    if actions.read().count() > 0 {
        last.0 = None;
    }
    for reply in replies.read() {
        let Reply::Delivered(request, delivery) = reply else { continue };
        if let (&Request::Send { game, .. }, Delivery::Shared | Delivery::Copied(_)) = (request, delivery) {
            edits.write(SaveEdit::NoteSent(game));
        }
        last.0 = Some((request.clone(), delivery.clone()));
    }
}
