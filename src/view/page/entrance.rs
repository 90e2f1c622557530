//! A picture that grows into place when it appears, as the planet of a new rank does.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use crate::view::{
    board::{BoardCue, Tempo},
    shell::ViewSystems,
    style::Layout,
};

const SWELL: Duration = Duration::from_millis(450);

#[derive(Component)]
pub struct Entrance;

struct Swell;

impl Lens<UiTransform> for Swell {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        transform.scale = Vec2::splat(ratio);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, begin.after(ViewSystems::Draw));
}

/// Starts the animation for new pictures, except those that were only redrawn because the layout changed.
fn begin(
    (cue, layout): (Res<BoardCue>, Res<Layout>),
    new: Query<Entity, Added<Entrance>>,
    mut commands: Commands,
) {
    if cue.tempo == Tempo::Reduced || layout.is_changed() {
        return;
    }
    for entity in &new {
        let swell = TweenAnim::new(Tween::new(EaseFunction::BackOut, SWELL, Swell));
        commands.entity(entity).insert((UiTransform::from_scale(Vec2::splat(0.01)), swell));
    }
}
