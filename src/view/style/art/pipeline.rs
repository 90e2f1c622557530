//! A pipeline for each picture, so that the large ones do not pay for the others' code.

use bevy::{
    asset::uuid_handle,
    mesh::VertexBufferLayout,
    prelude::*,
    render::render_resource::{binding_types::uniform_buffer, *},
};

const SHADER: Handle<Shader> = uuid_handle!("5d0f4c1e-7a52-4b0e-9a3e-0c1b6a1f0003");
const SOURCE: &str = concat!(
    include_str!("../../../../assets/shaders/common.wgsl"),
    include_str!("../../../../assets/shaders/board.wgsl"),
    include_str!("../../../../assets/shaders/worlds.wgsl"),
    include_str!("../../../../assets/shaders/signs.wgsl"),
);

/// A picture's values, and last its size in pixels. At 256 bytes, any GPU can bind one from among many.
pub type Uniform = [Vec4; 16];

#[derive(Resource)]
pub struct ArtPipeline {
    pub layout: BindGroupLayoutDescriptor,
}

pub fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&SHADER, Shader::from_wgsl(SOURCE, "art.wgsl"))
        .expect("a UUID handle is always valid");
}

impl Default for ArtPipeline {
    fn default() -> Self {
        let uniform = uniform_buffer::<Uniform>(true);
        let entries = BindGroupLayoutEntries::single(ShaderStages::FRAGMENT, uniform);
        Self { layout: BindGroupLayoutDescriptor::new("art", &entries) }
    }
}

impl SpecializedRenderPipeline for ArtPipeline {
    type Key = (&'static str, TextureFormat);

    fn specialize(&self, (entry_point, format): Self::Key) -> RenderPipelineDescriptor {
        // WebGL has each attribute set up anew at every change of pipeline, so there is only one.
        let corner =
            VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, [VertexFormat::Float32x4]);
        let target = ColorTargetState { blend: Some(BlendState::ALPHA_BLENDING), ..format.into() };
        RenderPipelineDescriptor {
            layout: vec![self.layout.clone()],
            vertex: VertexState { shader: SHADER, buffers: vec![corner], ..default() },
            fragment: Some(FragmentState {
                shader: SHADER,
                entry_point: Some(entry_point.into()),
                targets: vec![Some(target)],
                ..default()
            }),
            ..default()
        }
    }
}
