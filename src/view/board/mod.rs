//! The one board that every screen uses. It is handed a game, its targets and its marks, and
//! knows no rule.

mod geometry;
mod marks;
pub mod pieces;
mod playback;
mod stage;
mod targets;
mod tray;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use super::{ViewSystems, shapes};
pub use marks::Mark;
pub use playback::StepShown;
pub use stage::{Stage, Subject};
pub use targets::target_id;
pub use tray::thumbnail;

pub fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin).init_resource::<Stage>().add_message::<StepShown>();
    app.configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(ViewSystems::Animate));
    app.add_systems(
        Update,
        (
            (playback::follow_subject, playback::advance, playback::show_draft)
                .chain()
                .in_set(ViewSystems::Animate)
                .before(AnimationSystem::AnimationUpdate),
            (tray::draw, pieces::draw, marks::draw, targets::draw).in_set(ViewSystems::Draw),
        ),
    );
}

/// Layers from back to front. Everything in them is sized in percent, so a resize in mid-spin
/// needs no work.
pub fn widget() -> impl Bundle {
    let layer = || shapes::centred(100.0, 100.0);
    (
        Node::default(),
        LayoutConfig { use_rounding: false },
        children![
            (tray::TrayLayer::default(), layer()),
            (pieces::PieceLayer, layer()),
            (marks::MarkLayer::default(), layer()),
            (targets::TargetLayer::default(), layer()),
        ],
    )
}
