//! A departure from stock Bevy: draws the UI straight into the window, in place of `CorePipelinePlugin`.
//!
//! Bevy's own passes prepare for 3D, draw into a texture with a depth buffer, and copy that to the window. A game
//! made of UI nodes needs none of this. `docs/architecture.md` gives the gain.

use bevy::{
    core_pipeline::Core2d,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        camera::{CameraMainPassTextureFormats, CameraRenderGraph, extract_cameras},
        gpu_readback::Readback,
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::{PipelineCache, RenderPassDescriptor},
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        view::{ExtractedView, ExtractedWindow, ExtractedWindows, ViewTarget, screenshot::Screenshot},
    },
    ui_render::{RenderUiSystems, TransparentUi, UiCameraView},
};

pub fn plugin(app: &mut App) {
    // Bevy extracts no camera that names no graph, although this one is never run.
    app.register_required_components_with::<Camera2d, CameraRenderGraph>(|| CameraRenderGraph::new(Core2d));
    let use_window_format =
        use_window_format.after(extract_cameras).before(RenderUiSystems::ExtractCameraViews);
    app.sub_app_mut(RenderApp)
        .add_systems(ExtractSchedule, use_window_format)
        .add_systems(RenderGraph, draw_ui.in_set(RenderGraphSystems::Render));
    app.add_plugins(one_submit);
    #[cfg(debug_assertions)]
    app.add_observer(refuse_what_is_not_ui);
}

/// Whether the GPU is to hand something back in this frame, such as a screenshot.
#[derive(Resource, Default, PartialEq)]
pub struct ReadsBack(pub bool);

/// Bevy ends each frame with a second submit, for what is read back, and every submit flushes WebGL. So Bevy's
/// end of a frame runs only when something is to be read back, and a shorter one runs otherwise.
fn one_submit(app: &mut App) {
    let note = |wanted: Extract<Query<(), Or<(With<Screenshot>, With<Readback>)>>>,
                mut reads: ResMut<ReadsBack>| {
        reads.0 = !wanted.is_empty();
    };
    let compile_pipelines = |mut cache: ResMut<PipelineCache>| cache.process_queue();
    let short_end = (compile_pipelines, draw_ui, present).chain().run_if(resource_equals(ReadsBack(false)));
    app.sub_app_mut(RenderApp)
        .init_resource::<ReadsBack>()
        .add_systems(ExtractSchedule, note)
        .configure_sets(Render, RenderSystems::Render.run_if(resource_equals(ReadsBack(true))))
        .add_systems(Render, short_end.after(RenderSystems::Render).before(RenderSystems::Cleanup));
}

fn present(targets: Query<&ViewTarget>, mut windows: ResMut<ExtractedWindows>) {
    if targets.iter().any(ViewTarget::needs_present) {
        windows.values_mut().for_each(ExtractedWindow::present);
    }
}

/// Otherwise these would compile, and draw nothing.
#[cfg(debug_assertions)]
fn refuse_what_is_not_ui(add: On<Add, (Sprite, Text2d, Mesh2d, Mesh3d, Camera3d)>) {
    panic!(
        "{} is a sprite, a Text2d, a mesh or a 3D camera, but renderer::one_pass draws only UI nodes. \
         In app.rs, put CorePipelinePlugin in its place, and add Bevy's plugins for that component.",
        add.entity
    );
}

/// Bevy would make the UI's pipelines for a texture of its own, which may order its colours otherwise.
fn use_window_format(windows: Res<ExtractedWindows>, mut formats: ResMut<CameraMainPassTextureFormats>) {
    if let Some(format) = windows.values().find_map(|window| window.swap_chain_texture_view_format) {
        formats.values_mut().for_each(|of_camera| *of_camera = format);
    }
}

fn draw_ui(
    world: &World,
    cameras: Query<(&ViewTarget, &UiCameraView)>,
    views: Query<&ExtractedView>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    (device, queue, ground): (Res<RenderDevice>, Res<RenderQueue>, Res<ClearColor>),
) -> Result {
    let mut encoder = device.create_command_encoder(&default());
    for (target, &UiCameraView(view_entity)) in &cameras {
        let view = views.get(view_entity)?;
        // Without a pass nothing is presented, and the window keeps what it shows.
        let Some(phase) = phases.get(&view.retained_view_entity).filter(|phase| !phase.items.is_empty())
        else {
            continue;
        };
        let pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[target.out_texture_color_attachment(Some(ground.to_linear()))],
            ..default()
        });
        // A new window's format is known only from its second frame on.
        if target.out_texture_view_format() == Some(view.target_format) {
            phase.render(&mut TrackedRenderPass::new(&device, pass), world, view_entity)?;
        }
    }
    queue.submit([encoder.finish()]);
    Ok(())
}
