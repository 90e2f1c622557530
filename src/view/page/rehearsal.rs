//! A picture's shader is compiled when it is first drawn, and so is a letter of each size. That would stall the first
//! winning line, or the tap that opens a screen. So while the game has nothing else to do, it draws them outside
//! the window.

use bevy::{prelude::*, window::RequestRedraw};

use super::redraw::{FramesLeft, stay_awake};
use crate::view::style::{ArtValues, Layout, Role, TextSize, bold, regular};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 .,:?!+·’";

/// The sizes that nearly every screen has. Each takes a texture of a megabyte, so rare ones wait for their use.
const REGULAR: [TextSize; 3] = [TextSize::Note, TextSize::Tab, TextSize::Body];
const BOLD: [TextSize; 4] = [TextSize::Tab, TextSize::Button, TextSize::Title, TextSize::Headline];

enum Step {
    /// An entry point of the shader.
    Picture(&'static str),
    Regular(TextSize),
    Bold(TextSize),
}

/// The steps that are left.
#[derive(Component)]
struct Rehearsal(Vec<Step>);

pub fn plugin(app: &mut App) {
    let texts = REGULAR.map(Step::Regular).into_iter().chain(BOLD.map(Step::Bold));
    let steps = ArtValues::entry_points().map(Step::Picture).chain(texts).collect();
    let outside = Node {
        position_type: PositionType::Absolute,
        left: percent(101),
        width: percent(100),
        height: percent(100),
        ..default()
    };
    app.world_mut().spawn((Name::new("rehearsal"), outside, Rehearsal(steps)));
    app.add_systems(Last, rehearse.after(stay_awake).run_if(resource_equals(FramesLeft(0))));
}

/// One step in each frame, so that a tap never waits for more than one.
fn rehearse(
    rehearsal: Single<(Entity, &mut Rehearsal)>,
    layout: Res<Layout>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let (entity, mut rehearsal) = rehearsal.into_inner();
    let mut stage = commands.entity(entity);
    let Some(step) = rehearsal.0.pop() else { return stage.despawn() };
    stage.despawn_children();
    match step {
        // A new child would be despawned again before the renderer has seen it laid out.
        Step::Picture(entry_point) => stage.insert(ArtValues { entry_point, ..default() }),
        Step::Regular(size) => stage.with_child(regular(LETTERS, size.px(&layout), Role::Text)),
        Step::Bold(size) => stage.with_child(bold(LETTERS, size.px(&layout), Role::Text)),
    };
    redraw.write(RequestRedraw);
}
