//! A departure from stock Bevy: draws what stands still only once, and copies it into each frame after that.
//!
//! The backdrop is the rearmost tree of UI nodes, which is the page. The board's moving parts have a
//! `GlobalZIndex`, which makes them a tree of their own in front of it. `docs/architecture.md` gives the gain.

mod changes;
mod picture;

use bevy::{
    ecs::system::lifetimeless::SRes,
    math::FloatOrd,
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderSystems,
        render_phase::*,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        view::ExtractedView,
    },
    ui_render::{TransparentUi, UiViewTarget},
};

use super::{one_pass::ReadsBack, shaders::is_compiling};
use changes::Changed;
use picture::Picture;

#[derive(Resource, Default)]
struct Backdrop {
    /// While the backdrop itself changes, as in a scroll, it is drawn in the ordinary way.
    changed: Changed,
    /// How many nodes of the `UiStack` it has, from the back.
    nodes: usize,
    /// The size and the format of what the camera draws into.
    target: Option<(UVec2, TextureFormat)>,
    picture: Option<Picture>,
    /// Whether the picture shows the backdrop as it is now.
    is_kept: bool,
}

pub fn plugin(app: &mut App) {
    let is_kept = |backdrop: Res<Backdrop>| backdrop.is_kept;
    app.sub_app_mut(RenderApp)
        .init_gpu_resource::<Backdrop>()
        .add_render_command::<TransparentUi, CopyBackdrop>()
        .add_systems(ExtractSchedule, changes::find.pipe(note_changes))
        .add_systems(
            Render,
            (
                queue_copy.in_set(RenderSystems::Queue),
                leave_out.run_if(is_kept).after(RenderSystems::PhaseSort).before(RenderSystems::Prepare),
                (draw_picture, leave_out)
                    .chain()
                    .run_if(not(is_kept))
                    .after(RenderSystems::Prepare)
                    .before(RenderSystems::Render),
            ),
        );
}

/// Draws nothing in a frame that would look like the last, as while the bot thinks. Only a browser can do without
/// such frames: elsewhere, it is the drawing that keeps them to the screen's pace. It needs [`super::one_pass`].
#[allow(dead_code, reason = "only the browser uses it")]
pub fn skip_unchanged_frames(app: &mut App) {
    let is_unchanged =
        |backdrop: Option<Res<Backdrop>>| backdrop.is_some_and(|it| it.changed == Changed::Nothing);
    let empty = |mut phases: ResMut<ViewSortedRenderPhases<TransparentUi>>| {
        phases.values_mut().for_each(SortedRenderPhase::clear);
    };
    let empty = empty.run_if(is_unchanged).run_if(resource_exists_and_equals(ReadsBack(false)));
    app.sub_app_mut(RenderApp)
        .add_systems(Render, empty.after(RenderSystems::Queue).before(RenderSystems::PhaseSort));
}

fn note_changes(In((changed, nodes)): In<(Changed, usize)>, mut backdrop: ResMut<Backdrop>) {
    backdrop.changed = changed;
    backdrop.nodes = nodes;
    backdrop.is_kept &= changed != Changed::Backdrop;
}

/// Puts the copy between the backdrop's items and those in front. That also keeps Bevy from batching the two.
fn queue_copy(
    mut backdrop: ResMut<Backdrop>,
    view: Single<&ExtractedView, With<UiViewTarget>>,
    (device, pipelines): (Res<RenderDevice>, Res<PipelineCache>),
    functions: Res<DrawFunctions<TransparentUi>>,
    mut phases: ResMut<ViewSortedRenderPhases<TransparentUi>>,
) {
    let target = (view.viewport.zw(), view.target_format);
    if backdrop.target != Some(target) {
        *backdrop = Backdrop { target: Some(target), ..default() };
    }
    // Whatever has no pipeline yet would be missing from the picture.
    if is_compiling(&pipelines) {
        backdrop.changed = Changed::Backdrop;
        backdrop.is_kept = false;
    }
    if backdrop.changed != Changed::Backdrop
        && let Some(phase) = phases.get_mut(&view.retained_view_entity)
    {
        backdrop.picture.get_or_insert_with(|| Picture::new(&device, target));
        phase.add_transient(TransparentUi {
            // A node's items lie within a tenth of its index.
            sort_key: FloatOrd(backdrop.nodes as f32 - 0.5),
            entity: (Entity::PLACEHOLDER, Entity::PLACEHOLDER.into()),
            pipeline: CachedRenderPipelineId::INVALID,
            draw_function: functions.read().id::<CopyBackdrop>(),
            batch_range: 0..1,
            extra_index: PhaseItemExtraIndex::None,
            index: 0,
            indexed: false,
        });
    }
}

/// The place of the copy among the sorted items, which is the number of the backdrop's own.
fn place_of_copy(phase: &SortedRenderPhase<TransparentUi>) -> Option<usize> {
    phase.items.get_index_of(&(Entity::PLACEHOLDER, Entity::PLACEHOLDER.into()))
}

fn draw_picture(
    world: &World,
    view: Single<(Entity, &ExtractedView), With<UiViewTarget>>,
    (backdrop, phases): (Res<Backdrop>, Res<ViewSortedRenderPhases<TransparentUi>>),
    (device, queue, ground): (Res<RenderDevice>, Res<RenderQueue>, Res<ClearColor>),
) -> Result {
    let (view_entity, view) = *view;
    if let Some(phase) = phases.get(&view.retained_view_entity)
        && let (Some(picture), Some(copy)) = (&backdrop.picture, place_of_copy(phase))
    {
        let mut encoder = device.create_command_encoder(&default());
        let pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(picture.cleared_to(ground.to_linear()))],
            ..default()
        });
        phase.render_range(&mut TrackedRenderPass::new(&device, pass), world, view_entity, ..copy)?;
        queue.submit([encoder.finish()]);
    }
    Ok(())
}

/// Drops the items that the picture holds.
fn leave_out(mut backdrop: ResMut<Backdrop>, mut phases: ResMut<ViewSortedRenderPhases<TransparentUi>>) {
    for phase in phases.values_mut() {
        if let Some(copy) = place_of_copy(phase) {
            phase.items.drain(..copy);
            backdrop.is_kept = true;
        }
    }
}

struct CopyBackdrop;

impl RenderCommand<TransparentUi> for CopyBackdrop {
    type Param = SRes<Backdrop>;
    type ViewQuery = ();
    type ItemQuery = ();

    fn render<'w>(
        _: &TransparentUi,
        _: (),
        _: Option<()>,
        backdrop: Res<'w, Backdrop>,
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        let Some(picture) = &backdrop.into_inner().picture else {
            return RenderCommandResult::Failure("the backdrop has no picture");
        };
        picture.copy_into(pass);
        RenderCommandResult::Success
    }
}
