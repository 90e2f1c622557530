//! The one board that every screen uses. It is handed a game, its targets and its marks, and
//! knows no rule.

mod animation;
pub mod ending;
mod geometry;
mod marks;
pub mod pieces;
mod playback;
mod rings;
mod showcase;
mod stage;
mod targets;
mod tray;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use crate::{
    engine::Target,
    view::{
        input::Control,
        shell::ViewSystems,
        style::{Layout, shapes},
    },
};
pub use animation::StepShown;
#[cfg(test)]
pub use marks::Rides;
pub use marks::{Mark, Sign};
pub use playback::{BoardCue, Playback, PlaybackClock, ShownGame, Tempo};
pub use showcase::Showcase;
pub use targets::target_id;

/// What lies over the pieces. The pieces themselves follow the [`Playback`].
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct BoardOverlay {
    pub targets: Vec<(Target, Control)>,
    pub marks: Vec<Mark>,
    /// Whether a win is celebrated with sparks and a fanfare.
    pub celebrate: bool,
    /// The decoration round a board that is only a picture, as on the home screen.
    pub showcase: Option<Showcase>,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin)
        .init_resource::<BoardCue>()
        .init_resource::<Playback>()
        .init_resource::<PlaybackClock>()
        .init_resource::<BoardOverlay>()
        .add_message::<animation::StepShown>();
    app.configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(ViewSystems::Animate));
    let animate = (
        animation::follow_cue,
        animation::advance,
        animation::show_draft,
        animation::show_ahead,
        ending::sweep_up,
        stage::remove_lifted,
    )
        .chain();
    app.add_systems(Update, animate.in_set(ViewSystems::Animate).before(AnimationSystem::AnimationUpdate));
    let has_changed = resource_changed::<BoardOverlay>
        .or_eager(resource_changed::<Playback>)
        .or_eager(resource_changed::<Layout>);
    let draw = ((tray::draw, targets::draw, showcase::draw).run_if(has_changed), marks::draw);
    app.add_systems(Update, draw.in_set(ViewSystems::Draw));
    app.add_systems(Update, (tray::turn_disc, pieces::draw, marks::ride).chain().in_set(ViewSystems::Follow));
}

/// Layers from back to front. Everything in them is sized in percent, so a resize in mid-spin
/// needs no work.
pub fn widget() -> impl Bundle {
    let layer = |name| (Name::new(name), shapes::centred(100.0, 100.0));
    (
        Name::new("board"),
        Node::default(),
        LayoutConfig { use_rounding: false },
        children![
            (showcase::ShowcaseLayer::default(), layer("showcase")),
            (tray::TrayLayer::default(), layer("tray")),
            (
                layer("moving parts"),
                // In front of the whole page, which can then be drawn once for all the frames of a move.
                GlobalZIndex(-1),
                children![
                    (tray::DiscLayer, layer("disc")),
                    (pieces::PieceLayer, layer("pieces")),
                    (tray::FrameLayer, layer("frame")),
                    (ending::EndingLayer, layer("ending")),
                    (marks::MarkLayer::default(), layer("marks")),
                    (targets::TargetLayer::default(), layer("targets")),
                ],
            ),
        ],
    )
}
