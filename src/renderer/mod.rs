//! The GPU, and the parts of Bevy's renderer that draw UI nodes.

pub mod backdrop;
pub mod one_pass;
mod shaders;

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        settings::{MemoryHints, PowerPreference, RenderCreation, WgpuLimits, WgpuSettings},
    },
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    ui_render::UiRenderPlugin,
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
    app.add_plugins((UiRenderPlugin, shaders::plugin));
    // The UI learns of a glyph atlas that has grown through these events. It needs nothing else of the sprites.
    app.sub_app_mut(RenderApp)
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events);
    // The UI smooths its own edges.
    app.register_required_components_with::<Camera2d, Msaa>(|| Msaa::Off);
}
