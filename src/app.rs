//! The list of plugins: the game's own, and only those of Bevy's that it needs.

use std::time::Duration;

use bevy::{
    app::{MainScheduleOrder, TaskPoolOptions, TaskPoolThreadAssignmentPolicy},
    camera::visibility::VisibilitySystems,
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::ScheduleLabel,
    },
    input::{
        gestures::{DoubleTapGesture, PanGesture, PinchGesture, RotationGesture},
        keyboard::{KeyboardFocusLost, KeyboardInput},
        mouse::{MouseButtonInput, MouseMotion, MouseWheel},
    },
    picking::{input::PointerInputPlugin, pointer::PointerInput},
    prelude::*,
    render::settings::WgpuSettings,
    text::EditableTextSystems,
    time::TimeReceiver,
    ui::UiSystems,
    winit::{UpdateMode, WinitPlugin, WinitSettings},
};

use crate::{
    engine::Chance,
    play::{self, EngineTasks, Save, activities::matches::GameRng},
    renderer, view,
    view::shell::{Host, LaunchOptions},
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
    let mut app =
        build(launch, |app| _ = app.add_plugins((WinitPlugin::default(), renderer::device(graphics))));
    app.add_plugins((renderer::plugin, view::style::render_plugin));
    // For any shorter wait, winit would cancel and set a browser's timer at every event.
    app.insert_resource(wait_for_input(Duration::MAX));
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
        raw_input,
        WindowPlugin { primary_window: Some(launch.window), ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
    ));
    add_renderer(&mut app);
    // The renderer would hand each frame the instant at which the last one was drawn, however long ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_plugins((
        ImagePlugin::default(),
        bevy::camera::CameraPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        PointerInputPlugin,
        skip_what_is_unused,
    ));
    // The game has none of these, but the UI and the renderer ask for them.
    app.init_asset::<TextureAtlasLayout>().init_asset::<Mesh>();
    app.insert_resource(launch.save)
        .insert_resource(GameRng(Chance::new(launch.seed)))
        .insert_resource(launch.tasks)
        .insert_resource(launch.host)
        .insert_resource(launch.options)
        .add_plugins((play::plugin, view::plugin));
    app
}

/// The messages that winit and the pointers write. The game reads them in order, and needs no state of any button.
fn raw_input(app: &mut App) {
    app.add_message::<KeyboardInput>().add_message::<KeyboardFocusLost>();
    app.add_message::<MouseButtonInput>().add_message::<MouseMotion>().add_message::<MouseWheel>();
    app.add_message::<PinchGesture>().add_message::<RotationGesture>().add_message::<DoubleTapGesture>();
    app.add_message::<PanGesture>().add_message::<TouchInput>().add_message::<PointerInput>();
}

/// There is no mesh to cull and no text to edit, and the game picks its controls by itself.
fn skip_what_is_unused(app: &mut App) {
    use VisibilitySystems::{
        CalculateBounds, CheckVisibility, MarkNewlyHiddenEntitiesInvisible, UpdateFrusta,
    };
    let never = || false;
    let culling = (CalculateBounds, UpdateFrusta, CheckVisibility, MarkNewlyHiddenEntitiesInvisible);
    // Nothing runs at a fixed rate, so old messages need not wait for that to be dropped.
    let unused = [RunFixedMainLoop.intern(), SpawnScene.intern()];
    app.world_mut().resource_mut::<MainScheduleOrder>().labels.retain(|label| !unused.contains(label));
    app.world_mut().resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
    app.configure_sets(PreUpdate, UiSystems::Focus.run_if(never));
    app.configure_sets(PostUpdate, (culling, EditableTextSystems).run_if(never));
}

/// Two thinking threads even on a small phone, so that one long search never holds up another.
fn task_pools() -> TaskPoolOptions {
    let options = TaskPoolOptions::default();
    let async_compute = TaskPoolThreadAssignmentPolicy { min_threads: 2, ..options.async_compute.clone() };
    TaskPoolOptions { async_compute, ..options }
}
