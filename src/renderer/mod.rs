//! The GPU, and the parts of Bevy's renderer that draw UI nodes.

pub mod one_pass;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        render_resource::{PipelineCache, PipelineDescriptor},
        settings::{MemoryHints, PowerPreference, RenderCreation, WgpuLimits, WgpuSettings},
    },
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    ui_render::UiRenderPlugin,
    window::RequestRedraw,
};

/// The GPU and the render world.
pub fn device(graphics: WgpuSettings) -> RenderPlugin {
    // With three storage buffers Bevy builds a compute pipeline that the game never uses, and that
    // is too large for a GPU with Vulkan's least limits.
    let limits = WgpuLimits {
        max_storage_buffers_per_shader_stage: 2,
        max_texture_dimension_2d: u32::MAX,
        ..default()
    };
    let graphics = WgpuSettings {
        constrained_limits: Some(limits),
        // The default reserves blocks of 64 MB and more, for which a phone would kill the app in the background.
        memory_hints: MemoryHints::MemoryUsage,
        // The default wakes a laptop's discrete GPU.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        ..graphics
    };
    RenderPlugin {
        render_creation: RenderCreation::Automatic(Box::new(graphics)),
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

/// Needs the [`device`], and either [`one_pass`] or Bevy's `CorePipelinePlugin`.
pub fn plugin(app: &mut App) {
    app.add_plugins((UiRenderPlugin, draw_until_shaders_are_ready));
    // The UI learns of a glyph atlas that has grown through these events. It needs nothing else of the sprites.
    app.sub_app_mut(RenderApp)
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events);
    // The UI smooths its own edges.
    app.register_required_components_with::<Camera2d, Msaa>(|| Msaa::Off);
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
