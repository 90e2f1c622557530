//! The app, and all the plugins that it is made of.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityPlugin,
    app::{Plugins, TaskPoolOptions, TaskPoolThreadAssignmentPolicy},
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    mesh::skinning::SkinnedMeshInverseBindposes,
    picking::{input::PointerInputPlugin, pointer::PointerInput},
    prelude::*,
    render::settings::WgpuSettings,
    text::TextPlugin,
    time::{TimePlugin, TimeReceiver},
    ui::UiPlugin,
    winit::{UpdateMode, WinitPlugin, WinitSettings},
};

use crate::{
    engine::Chance,
    play::{self, EngineTasks, Save, activities::matches::GameRng},
    renderer,
    view::{
        self, page,
        shell::{Host, LaunchOptions},
        style,
    },
};

/// What a platform decides before the game starts.
pub struct Launch {
    pub window: Window,
    pub save: Save,
    pub seed: u64,
    pub host: Host,
    pub options: LaunchOptions,
    pub tasks: EngineTasks,
}

/// The game in a real window.
pub fn windowed(launch: Launch, graphics: WgpuSettings) -> App {
    let mut app = build(launch, (WinitPlugin::default(), renderer::device(graphics)));
    app.add_plugins((
        // Faster than `CorePipelinePlugin`, which can take its place.
        renderer::one_pass::plugin,
        renderer::plugin,
        // Only saves work, and can be left out.
        renderer::backdrop::plugin,
        // Faster than `style::material::plugin`, which can take its place.
        style::pipelines::plugin,
        page::rehearsal::plugin,
    ));
    // For any shorter wait, winit would cancel and set a browser's timer at every event.
    app.insert_resource(wait_for_input(Duration::MAX));
    app
}

/// Draws a frame only for input, for a request, or after `wait`.
pub fn wait_for_input(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

/// The whole game, but for what draws it. `backend` is the event loop and the GPU, which the tests do without.
///
/// It lists Bevy's plugins one by one, since `DefaultPlugins` would add to the download what the game never uses.
pub fn build<Marker>(launch: Launch, backend: impl Plugins<Marker>) -> App {
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin { task_pool_options: task_pools() },
        FrameCountPlugin,
        TimePlugin,
        InputPlugin,
        WindowPlugin { primary_window: Some(launch.window), ..default() },
        AccessibilityPlugin,
        AssetPlugin::default(),
        backend,
        ImagePlugin::default(),
        CameraPlugin,
        TextPlugin,
        UiPlugin,
        PointerInputPlugin,
    ));
    // The plugins above ask for these, which come from plugins that the game does not need.
    app.init_asset::<TextureAtlasLayout>()
        .init_asset::<Mesh>()
        .init_asset::<SkinnedMeshInverseBindposes>()
        .add_message::<PointerInput>();
    // The renderer would give each frame the instant at which the last one was drawn, which after a still screen
    // is long ago.
    app.world_mut().remove_resource::<TimeReceiver>();

    app.insert_resource(launch.save)
        .insert_resource(GameRng(Chance::new(launch.seed)))
        .insert_resource(launch.tasks)
        .insert_resource(launch.host)
        .insert_resource(launch.options)
        .add_plugins((play::plugin, view::plugin));
    app
}

/// Two thinking threads even on a small phone, so that one long search never holds up another.
fn task_pools() -> TaskPoolOptions {
    let options = TaskPoolOptions::default();
    let async_compute = TaskPoolThreadAssignmentPolicy { min_threads: 2, ..options.async_compute.clone() };
    TaskPoolOptions { async_compute, ..options }
}
