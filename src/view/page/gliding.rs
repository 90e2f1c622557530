//! Most frames only carry pieces along. The page would come out the same in those, so that work is left out.

use bevy::{prelude::*, ui::UiSystems};

use crate::{
    play::{EngineTasks, activities::matches::SaveChangedElsewhere},
    view::{
        board::Playback,
        input::{InputQueue, TakeSnapshot},
        shell::{ActionTaken, Host, Reply, ViewSystems},
        style::Layout,
    },
};

/// What has happened may take this many frames to show.
const FRAMES_TO_SHOW: u8 = 3;

/// The frames since anything but a piece's place last changed.
#[derive(Resource, Default)]
pub struct QuietFrames(u8);

/// A run condition.
pub fn only_pieces_move(quiet: Res<QuietFrames>) -> bool {
    quiet.0 >= FRAMES_TO_SHOW
}

pub fn plugin(app: &mut App) {
    app.init_resource::<QuietFrames>();
    app.add_systems(Update, count.after(ViewSystems::Animate).before(ViewSystems::Describe));
    app.configure_sets(Update, ViewSystems::Describe.run_if(not(only_pieces_move)));
    let for_new_nodes =
        (UiSystems::Prepare, UiSystems::Propagate, UiSystems::Content, UiSystems::Stack, TakeSnapshot);
    app.configure_sets(PostUpdate, for_new_nodes.run_if(not(only_pieces_move)));
}

fn count(
    (playback, tasks): (Res<Playback>, Res<EngineTasks>),
    (inputs, host, layout): (Res<InputQueue>, Res<Host>, Res<Layout>),
    (mut actions, mut replies): (MessageReader<ActionTaken>, MessageReader<Reply>),
    mut saves: MessageReader<SaveChangedElsewhere>,
    mut quiet: ResMut<QuietFrames>,
) {
    let has_news = actions.read().count() + replies.read().count() + saves.read().count() > 0;
    let is_stirred = has_news || inputs.is_changed() || host.is_changed() || layout.is_changed();
    quiet.0 =
        if playback.is_gliding() && !is_stirred && !tasks.is_busy() { quiet.0.saturating_add(1) } else { 0 };
}
