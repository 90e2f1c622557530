//! As much of Bevy's renderer as a game of UI nodes needs: one pass, straight into the window.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    core_pipeline::Core2d,
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderPlugin, RenderStartup, RenderSystems,
        camera::{CameraMainPassTextureFormats, CameraRenderGraph, extract_cameras},
        render_phase::{
            AddRenderCommand, DrawFunctions, TrackedRenderPass, ViewSortedRenderPhases, sort_phase_system,
        },
        render_resource::{
            LoadOp, Operations, PipelineCache, PipelineDescriptor, RenderPassColorAttachment,
            RenderPassDescriptor, SpecializedRenderPipelines, StoreOp,
        },
        renderer::{RenderDevice, RenderQueue},
        settings::{RenderCreation, WgpuLimits, WgpuSettings},
        view::{ExtractedView, ExtractedWindow, ExtractedWindows},
    },
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    ui_render::{self as ui, TransparentUi},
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
    app.add_plugins((boxes_and_texts, one_pass, draw_until_shaders_are_ready));
    // Bevy extracts no camera that names no graph, although this one is never run.
    app.register_required_components_with::<Camera2d, CameraRenderGraph>(|| CameraRenderGraph::new(Core2d));
    // The UI smooths its own edges.
    app.register_required_components_with::<Camera2d, Msaa>(|| Msaa::Off);
}

/// Bevy would make the UI's pipelines for a texture of its own, which may order its colours otherwise.
fn use_window_format(windows: Res<ExtractedWindows>, mut formats: ResMut<CameraMainPassTextureFormats>) {
    if let Some(format) = windows.values().find_map(|window| window.swap_chain_texture_view_format) {
        formats.values_mut().for_each(|of_camera| *of_camera = format);
    }
}

/// Bevy's own end of a frame submits a second time, for screenshots, and each submit flushes WebGL.
fn one_pass(app: &mut App) {
    let frame = (compile_pipelines, draw_ui, present).chain();
    app.sub_app_mut(RenderApp)
        .configure_sets(
            Render,
            (RenderSystems::PrepareResourcesFlush, RenderSystems::Render).run_if(|| false),
        )
        .add_systems(Render, frame.after(RenderSystems::Render).before(RenderSystems::Cleanup));
}

fn compile_pipelines(mut cache: ResMut<PipelineCache>) {
    cache.process_queue();
}

fn draw_ui(
    world: &World,
    views: Query<(Entity, &ExtractedView), With<ui::UiViewTarget>>,
    (windows, phases): (Res<ExtractedWindows>, Res<ViewSortedRenderPhases<TransparentUi>>),
    (device, queue, ground): (Res<RenderDevice>, Res<RenderQueue>, Res<ClearColor>),
) -> Result {
    let mut encoder = device.create_command_encoder(&default());
    for window in windows.values() {
        let Some(texture) = window.swap_chain_texture_view.as_deref() else { continue };
        let ops = Operations { load: LoadOp::Clear(ground.to_linear().into()), store: StoreOp::Store };
        let target =
            RenderPassColorAttachment { view: texture, depth_slice: None, resolve_target: None, ops };
        let pass = encoder
            .begin_render_pass(&RenderPassDescriptor { color_attachments: &[Some(target)], ..default() });
        let mut pass = TrackedRenderPass::new(&device, pass);
        for (entity, view) in &views {
            // A new window's format is known only from its second frame on.
            let fits = window.swap_chain_texture_view_format == Some(view.target_format);
            if let Some(phase) = phases.get(&view.retained_view_entity).filter(|_| fits) {
                phase.render(&mut pass, world, entity)?;
            }
        }
    }
    queue.submit([encoder.finish()]);
    Ok(())
}

fn present(mut windows: ResMut<ExtractedWindows>) {
    windows.values_mut().for_each(ExtractedWindow::present);
}

/// `UiRenderPlugin` without its shadows, gradients and images, which work in every frame even if none is shown.
fn boxes_and_texts(app: &mut App) {
    // Without a render world, the plugin only loads its shader.
    let mut render_app = app.remove_sub_app(RenderApp).expect("the device comes first");
    app.add_plugins(ui::UiRenderPlugin);
    let extract = (
        // All that the UI needs of the sprite renderer: word of glyph atlases that have grown.
        extract_sprite_events,
        use_window_format.after(extract_cameras),
        ui::extract_ui_camera_view,
        ui::extract_uinode_background_colors,
        ui::extract_uinode_borders,
        ui::extract_text_shadows,
        ui::extract_text_sections,
    );
    render_app
        .init_gpu_resource::<SpecializedRenderPipelines<ui::UiPipeline>>()
        .init_gpu_resource::<ui::ImageNodeBindGroups>()
        .init_gpu_resource::<ui::UiMeta>()
        .init_resource::<SpriteAssetEvents>()
        .init_resource::<ui::ExtractedUiNodes>()
        .init_resource::<DrawFunctions<TransparentUi>>()
        .init_resource::<ViewSortedRenderPhases<TransparentUi>>()
        .add_render_command::<TransparentUi, ui::DrawUi>()
        .add_systems(RenderStartup, ui::init_ui_pipeline)
        .add_systems(ExtractSchedule, extract.chain())
        .add_systems(Render, ui::queue_uinodes.in_set(RenderSystems::Queue))
        .add_systems(Render, sort_phase_system::<TransparentUi>.in_set(RenderSystems::PhaseSort))
        .add_systems(Render, ui::prepare_uinodes.in_set(RenderSystems::PrepareBindGroups));
    app.insert_sub_app(RenderApp, render_app);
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
