//! Most frames only carry pieces along. The game and the page would come out the same in those, so
//! that work is left out.

use bevy::{
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    ecs::message::MessageUpdateSystems,
    prelude::*,
    ui::UiSystems,
    window::AppLifecycle,
};

use crate::{
    play::{EngineTasks, PlaySystems, activities::matches::SaveChangedElsewhere},
    view::{
        board::Playback,
        input::{InputQueue, TakeSnapshot},
        shell::{ActionTaken, Host, Reply, ViewSystems},
    },
};

/// Whether nothing has happened in the last frame, nor so far in this one. A change may take both to show.
#[derive(Resource, Default)]
pub struct Quiet(bool);

/// A run condition.
pub fn only_pieces_move(quiet: Res<Quiet>, playback: Res<Playback>) -> bool {
    quiet.0 && playback.is_gliding()
}

pub fn plugin(app: &mut App) {
    use PlaySystems::{CatchUp, Choose, DetectWin, Edit, Open, Place};
    use UiSystems::{Content, PostLayout, Prepare, Propagate, Stack};
    use ViewSystems::{Act, Cue, Describe, Draw, Pick};
    app.init_resource::<Quiet>().add_systems(Update, listen.after(Pick).before(Act));
    let has_work = || not(only_pieces_move);
    // No message is dropped while its reader is left out.
    app.configure_sets(First, MessageUpdateSystems.run_if(has_work()));
    app.configure_sets(Update, (Act, Edit, Open, Choose, CatchUp, Place, DetectWin, Cue).run_if(has_work()));
    // A step that begins in this frame is described in it.
    app.configure_sets(Update, (Describe, Draw).run_if(has_work()));
    let for_nodes = (Prepare, Propagate, Content, Stack, PostLayout, TakeSnapshot);
    let for_the_view = (CameraUpdateSystems, VisibilitySystems::VisibilityPropagate);
    app.configure_sets(PostUpdate, (for_nodes, for_the_view).run_if(has_work()));
}

fn listen(
    (playback, tasks): (Res<Playback>, Res<EngineTasks>),
    (inputs, host, window): (Res<InputQueue>, Res<Host>, Single<Ref<Window>>),
    (mut actions, mut replies): (MessageReader<ActionTaken>, MessageReader<Reply>),
    (mut saves, mut lifecycle): (MessageReader<SaveChangedElsewhere>, MessageReader<AppLifecycle>),
    mut was_stirred: Local<bool>,
    mut quiet: ResMut<Quiet>,
) {
    let has_news =
        actions.read().count() + replies.read().count() + saves.read().count() + lifecycle.read().count() > 0;
    let is_stirred =
        has_news || inputs.is_changed() || host.is_changed() || window.is_changed() || tasks.is_busy();
    quiet.0 = playback.is_gliding() && !is_stirred && !*was_stirred;
    *was_stirred = is_stirred;
}
