//! As much of Bevy's renderer as a game of UI nodes needs: one pass, straight into the window.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    core_pipeline::Core2d,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        camera::{CameraMainPassTextureFormats, CameraRenderGraph, extract_cameras},
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::{PipelineCache, PipelineDescriptor, RenderPassDescriptor},
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        settings::{RenderCreation, WgpuLimits, WgpuSettings},
        view::{ExtractedView, ExtractedWindows, ViewTarget},
    },
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    ui_render::{RenderUiSystems, TransparentUi, UiCameraView, UiRenderPlugin},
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
    let graphics = WgpuSettings { constrained_limits: Some(limits), ..graphics };
    RenderPlugin {
        render_creation: RenderCreation::Automatic(Box::new(graphics)),
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((UiRenderPlugin, skip_what_is_unused, draw_until_shaders_are_ready));
    // Bevy extracts no camera that names no graph, although this one is never run.
    app.register_required_components_with::<Camera2d, CameraRenderGraph>(|| CameraRenderGraph::new(Core2d));
    // The UI smooths its own edges.
    app.register_required_components_with::<Camera2d, Msaa>(|| Msaa::Off);
    let use_window_format =
        use_window_format.after(extract_cameras).before(RenderUiSystems::ExtractCameraViews);
    app.sub_app_mut(RenderApp)
        // All that the UI needs of the sprite renderer: word of glyph atlases that have grown.
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, (extract_sprite_events, use_window_format))
        .add_systems(RenderGraph, draw_ui.in_set(RenderGraphSystems::Render));
}

/// Bevy would make the UI's pipelines for a texture of its own, which may order its colours otherwise.
fn use_window_format(windows: Res<ExtractedWindows>, mut formats: ResMut<CameraMainPassTextureFormats>) {
    if let Some(format) = windows.values().find_map(|window| window.swap_chain_texture_view_format) {
        formats.values_mut().for_each(|of_camera| *of_camera = format);
    }
}

fn draw_ui(
    world: &World,
    camera: Single<(&ViewTarget, &UiCameraView)>,
    views: Query<&ExtractedView>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    (device, queue, ground): (Res<RenderDevice>, Res<RenderQueue>, Res<ClearColor>),
) -> Result {
    let (target, &UiCameraView(view_entity)) = *camera;
    let view = views.get(view_entity)?;
    let mut encoder = device.create_command_encoder(&default());
    let pass = encoder.begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[target.out_texture_color_attachment(Some(ground.to_linear()))],
        ..default()
    });
    let mut pass = TrackedRenderPass::new(&device, pass);
    // A new window's format is known only from its second frame on.
    let fits = target.out_texture_view_format() == Some(view.target_format);
    if let Some(phase) = phases.get(&view.retained_view_entity).filter(|_| fits) {
        phase.render(&mut pass, world, view_entity)?;
    }
    drop(pass);
    queue.submit([encoder.finish()]);
    Ok(())
}

/// These would look through every node in every frame. Take a set off the list to use what it draws.
fn skip_what_is_unused(app: &mut App) {
    use RenderUiSystems::*;
    let boxes = (ExtractBoxShadows, ExtractGradient, ExtractTextBackgrounds, ExtractCursor);
    let images = (ExtractImages, ExtractTextureSlice, ExtractViewportNodes);
    app.sub_app_mut(RenderApp).configure_sets(ExtractSchedule, (boxes, images).run_if(|| false));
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
