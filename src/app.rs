//! The list of plugins: the game's own, and only those of Bevy's that it needs.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    app::{TaskPoolOptions, TaskPoolThreadAssignmentPolicy},
    picking::{PickingPlugin, input::PointerInputPlugin},
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        render_resource::{PipelineCache, PipelineDescriptor},
        settings::{RenderCreation, WgpuLimits, WgpuSettings},
    },
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    time::TimeReceiver,
    window::RequestRedraw,
    winit::{UpdateMode, WinitPlugin, WinitSettings},
};

use crate::{
    engine::Chance,
    play::{self, EngineTasks, Save, activities::matches::GameRng},
    view,
    view::shell::{Host, LaunchOptions},
};

/// Long, but finite: an endless wait overflows the event loop's clock.
pub const IDLE_WAIT: Duration = Duration::from_secs(3600);

/// What a platform decides before the game starts.
pub struct Launch {
    pub window: Window,
    pub save: Save,
    pub seed: u64,
    pub host: Host,
    pub options: LaunchOptions,
    pub tasks: EngineTasks,
}

/// The whole game without an event loop or a GPU, as the tests run it.
#[cfg(test)]
pub fn headless(launch: Launch) -> App {
    build(launch, |app| {
        // As the renderer does.
        let (sender, receiver) = bevy::time::create_time_channels();
        let send_time = move || _ = sender.0.try_send(bevy::platform::time::Instant::now());
        app.insert_resource(receiver).add_systems(Last, send_time);
    })
}

/// The game in a real window.
pub fn windowed(launch: Launch, graphics: WgpuSettings) -> App {
    // With three storage buffers Bevy builds a compute pipeline that the game never uses, and that
    // is too large for a GPU with Vulkan's least limits.
    let limits = WgpuLimits {
        max_storage_buffers_per_shader_stage: 2,
        max_texture_dimension_2d: u32::MAX,
        ..default()
    };
    let graphics = WgpuSettings { constrained_limits: Some(limits), ..graphics };
    let mut app = build(launch, |app| {
        app.add_plugins((
            WinitPlugin::default(),
            RenderPlugin {
                render_creation: RenderCreation::Automatic(Box::new(graphics)),
                synchronous_pipeline_compilation: true,
                ..default()
            },
        ));
    });
    app.add_plugins((
        bevy::core_pipeline::CorePipelinePlugin,
        bevy::ui_render::UiRenderPlugin,
        view::style::render_plugin,
        draw_until_shaders_are_ready,
    ));
    // All that the UI needs of the sprite renderer: word of glyph atlases that have grown.
    app.sub_app_mut(RenderApp)
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events);
    // The UI smooths its own edges, and multisampling would only cost battery.
    app.register_required_components_with::<Camera2d, Msaa>(|| Msaa::Off);
    app.insert_resource(wait_for_input(IDLE_WAIT));
    app
}

/// Draws a frame only for input, for a request, or after `wait`.
pub fn wait_for_input(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

/// `add_renderer` runs at the point in the order where Bevy expects the renderer.
fn build(launch: Launch, add_renderer: impl FnOnce(&mut App)) -> App {
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin { task_pool_options: task_pools() },
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(launch.window), ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
    ));
    add_renderer(&mut app);
    // The renderer would hand each frame the instant at which the last one was drawn, however long ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_plugins((
        ImagePlugin::default(),
        bevy::image::TextureAtlasPlugin,
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        PickingPlugin,
        PointerInputPlugin,
    ));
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

/// Shaders load in the background and wake nothing, which would leave the first screen blank.
fn draw_until_shaders_are_ready(app: &mut App) {
    let waiting = Arc::new(AtomicBool::new(true));
    let seen = waiting.clone();
    let note = move |cache: Res<PipelineCache>| {
        // On WebGL2 one of Bevy's compute pipelines has no shader, and waits for ever.
        let draws = |id| {
            matches!(
                cache.pipelines().nth(id).map(|cached| &cached.descriptor),
                Some(PipelineDescriptor::RenderPipelineDescriptor(_))
            )
        };
        waiting.store(cache.waiting_pipelines().any(draws), Ordering::Relaxed)
    };
    app.sub_app_mut(RenderApp).add_systems(Render, note.in_set(RenderSystems::Cleanup));
    app.add_systems(Last, move |mut redraw: MessageWriter<RequestRedraw>| {
        redraw.write_batch(seen.load(Ordering::Relaxed).then_some(RequestRedraw));
    });
}
