//! A departure from stock Bevy: draws each [`Art`] with pipelines of its own, in place of [`super::material`].
//!
//! A material that changes needs a new GPU buffer and bind group, and in a spin the tray and the marbles change
//! in every frame. Here all pictures share two buffers. They still take their places among Bevy's boxes and
//! texts, and no stock component is affected. `docs/architecture.md` gives the gain.

mod cache;

use bevy::{
    ecs::system::lifetimeless::{Read, SRes},
    math::FloatOrd,
    prelude::*,
    render::{
        Extract, GpuResourceAppExt, Render, RenderApp, RenderSystems,
        render_phase::*,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        view::ExtractedView,
    },
    ui::ComputedStackIndex,
    ui_render::{TransparentUi, UiViewTarget, stack_z_offsets},
};

use super::{
    Art, PaintArt,
    values::{ArtValues, VALUES, paint},
};
use cache::{ArtPipelines, Uniform};

/// A node's two triangles, in shares of its size.
const CORNERS: [Vec2; 6] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::ZERO, Vec2::ONE, Vec2::Y];

struct ExtractedArt {
    entity: Entity,
    stack_index: u32,
    entry_point: &'static str,
    uniform: Uniform,
    /// Each corner's place in clip space, followed by its place in the picture.
    corners: [Vec4; CORNERS.len()],
}

#[derive(Resource)]
struct Arts {
    extracted: Vec<ExtractedArt>,
    corners: RawBufferVec<[Vec4; CORNERS.len()]>,
    uniforms: RawBufferVec<Uniform>,
    bind_group: Option<BindGroup>,
}

impl Default for Arts {
    fn default() -> Self {
        Self {
            extracted: Vec::new(),
            corners: RawBufferVec::new(BufferUsages::VERTEX),
            uniforms: RawBufferVec::new(BufferUsages::UNIFORM),
            bind_group: None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.register_required_components::<Art, ArtValues>();
    app.add_systems(PostUpdate, paint.in_set(PaintArt));
    app.sub_app_mut(RenderApp)
        .init_gpu_resource::<ArtPipelines>()
        .init_gpu_resource::<Arts>()
        .add_render_command::<TransparentUi, DrawArt>()
        .add_systems(ExtractSchedule, extract)
        .add_systems(Render, queue.in_set(RenderSystems::Queue))
        .add_systems(Render, (batch, upload).chain().in_set(RenderSystems::PrepareResources));
}

fn extract(
    nodes: Extract<
        Query<(
            (Entity, &ArtValues, &InheritedVisibility, &ComputedStackIndex),
            (&ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>, &ComputedUiRenderTargetInfo),
        )>,
    >,
    mut arts: ResMut<Arts>,
) {
    arts.extracted.clear();
    for ((entity, art, visibility, stack_index), (node, transform, clip, target)) in &nodes {
        let corners = corners(
            node.size,
            art.ink,
            transform,
            clip.map(|clip| clip.clip),
            target.physical_size().as_vec2(),
        );
        if visibility.get()
            && let Some(corners) = corners
        {
            let mut uniform = [node.size.xyxy(); _];
            uniform[..VALUES].copy_from_slice(&art.values);
            let (stack_index, entry_point) = (stack_index.0, art.entry_point);
            arts.extracted.push(ExtractedArt { entity, stack_index, entry_point, uniform, corners });
        }
    }
}

/// The part of a node's ink that its clip leaves, if any. No node that is turned is also clipped.
fn corners(
    size: Vec2,
    ink: Option<Rect>,
    transform: &UiGlobalTransform,
    clip: Option<Rect>,
    window: Vec2,
) -> Option<[Vec4; 6]> {
    let mut part = Rect::from_center_size(Vec2::ZERO, size);
    if let Some(Rect { min, max }) = ink {
        part = part.intersect(Rect { min: min * size, max: max * size });
    }
    if let Some(Rect { min, max }) = clip {
        let scale = transform.matrix2.diagonal();
        let [min, max] = [min, max].map(|corner| (corner - transform.translation) / scale);
        part = part.intersect(Rect { min, max });
    }
    let corner = |share: Vec2| {
        let local = part.min + share * part.size();
        let at = transform.transform_point2(local) / window;
        Vec4::from((vec2(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y), local / size + 0.5))
    };
    (!part.is_empty()).then(|| CORNERS.map(corner))
}

fn queue(
    arts: Res<Arts>,
    view: Single<&ExtractedView, With<UiViewTarget>>,
    (device, functions): (Res<RenderDevice>, Res<DrawFunctions<TransparentUi>>),
    mut pipelines: ResMut<ArtPipelines>,
    mut phases: ResMut<ViewSortedRenderPhases<TransparentUi>>,
) {
    let Some(phase) = phases.get_mut(&view.retained_view_entity) else { return };
    let draw_function = functions.read().id::<DrawArt>();
    for (index, art) in arts.extracted.iter().enumerate() {
        pipelines.compile((art.entry_point, view.target_format), &device);
        phase.add_transient(TransparentUi {
            sort_key: FloatOrd(art.stack_index as f32 + stack_z_offsets::MATERIAL),
            entity: (Entity::PLACEHOLDER, art.entity.into()),
            pipeline: CachedRenderPipelineId::INVALID,
            draw_function,
            batch_range: 0..0,
            extra_index: PhaseItemExtraIndex::None,
            index,
            indexed: false,
        });
    }
}

/// Pictures that are alike and follow one another are drawn in one call, by the first of them.
fn batch(
    mut arts: ResMut<Arts>,
    functions: Res<DrawFunctions<TransparentUi>>,
    mut phases: ResMut<ViewSortedRenderPhases<TransparentUi>>,
) {
    let (Arts { extracted, corners, uniforms, .. }, ours) = (&mut *arts, functions.read().id::<DrawArt>());
    corners.clear();
    uniforms.clear();
    let mut first: Option<&mut TransparentUi> = None;
    for item in phases.values_mut().flat_map(|phase| phase.items.values_mut()) {
        if item.draw_function != ours {
            first = None;
            continue;
        }
        let art = &extracted[item.index];
        let place = corners.push(art.corners) as u32;
        let is_alike =
            |other: &ExtractedArt| other.entry_point == art.entry_point && other.uniform == art.uniform;
        match &mut first {
            Some(first) if is_alike(&extracted[first.index]) => first.batch_range.end += 1,
            _ => {
                let offset = uniforms.push(art.uniform) * size_of::<Uniform>();
                item.extra_index = PhaseItemExtraIndex::DynamicOffset(offset as u32);
                item.batch_range = place..place + 1;
                first = Some(item);
            }
        }
    }
}

fn upload(
    mut arts: ResMut<Arts>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    pipelines: Res<ArtPipelines>,
) {
    let has_grown = arts.uniforms.len() > arts.uniforms.capacity();
    arts.corners.write_buffer(&device, &queue);
    arts.uniforms.write_buffer(&device, &queue);
    if has_grown && let Some(buffer) = arts.uniforms.buffer() {
        let one = BufferBinding { buffer, offset: 0, size: Some(Uniform::min_size()) };
        arts.bind_group =
            Some(device.create_bind_group("art", &pipelines.layout, &BindGroupEntries::single(one)));
    }
}

struct DrawArt;

impl RenderCommand<TransparentUi> for DrawArt {
    type Param = (SRes<Arts>, SRes<ArtPipelines>);
    type ViewQuery = Read<ExtractedView>;
    type ItemQuery = ();

    fn render<'w>(
        item: &TransparentUi,
        view: &ExtractedView,
        _: Option<()>,
        (arts, pipelines): (Res<'w, Arts>, Res<'w, ArtPipelines>),
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        let arts = arts.into_inner();
        let pipeline =
            pipelines.into_inner().get((arts.extracted[item.index].entry_point, view.target_format));
        let (Some(pipeline), Some(bind_group), Some(corners), PhaseItemExtraIndex::DynamicOffset(offset)) =
            (pipeline, &arts.bind_group, arts.corners.buffer(), &item.extra_index)
        else {
            return RenderCommandResult::Failure("a picture was not prepared");
        };
        let vertex = |picture: u32| picture * CORNERS.len() as u32;
        pass.set_render_pipeline(pipeline);
        pass.set_bind_group(0, bind_group, &[*offset]);
        pass.set_vertex_buffer(0, corners.slice(..));
        pass.draw(vertex(item.batch_range.start)..vertex(item.batch_range.end), 0..1);
        RenderCommandResult::Success
    }
}

#[test]
fn a_clip_cuts_a_picture_and_does_not_squeeze_it() {
    let (size, window) = (vec2(20.0, 10.0), vec2(200.0, 100.0));
    let twice_as_large =
        bevy::math::Affine2::from_scale_angle_translation(Vec2::splat(2.0), 0.0, window / 2.0);
    let ends = |clip| {
        corners(size, None, &twice_as_large.into(), clip, window).map(|corners| [corners[0], corners[2]])
    };
    let is = |clip, ends_wanted: [Vec4; 2]| {
        ends(clip).unwrap().iter().zip(ends_wanted).all(|(end, wanted)| end.abs_diff_eq(wanted, 1e-6))
    };
    let below = |y| Some(Rect { min: vec2(f32::NEG_INFINITY, y), max: Vec2::INFINITY });
    assert!(is(None, [vec4(-0.2, 0.2, 0.0, 0.0), vec4(0.2, -0.2, 1.0, 1.0)]));
    assert!(is(below(55.0), [vec4(-0.2, -0.1, 0.0, 0.75), vec4(0.2, -0.2, 1.0, 1.0)]));
    assert_eq!(ends(below(60.0)), None);
}
