//! A pipeline for each picture, so that the large ones do not pay for the others' code.
//!
//! They are not in Bevy's `PipelineCache`, whose preprocessor would read the source three times at
//! start-up to find no directive in it.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_resource::{binding_types::uniform_buffer, *},
        renderer::RenderDevice,
    },
};

use crate::view::style::art::SHADER_SOURCE;

const INPUTS: &str = include_str!("../../../../../assets/shaders/inputs/pipelines.wgsl");

/// A picture's values, and last its size in pixels. Every GPU can bind a buffer at multiples of these 256 bytes.
pub type Uniform = [Vec4; 16];

/// A picture's entry point, and the format that it is drawn in.
type Key = (&'static str, TextureFormat);

#[derive(Resource)]
pub struct ArtPipelines {
    pub layout: BindGroupLayout,
    shader: ShaderModule,
    compiled: HashMap<Key, RenderPipeline>,
}

impl FromWorld for ArtPipelines {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>();
        let entries = BindGroupLayoutEntries::single(ShaderStages::FRAGMENT, uniform_buffer::<Uniform>(true));
        let source = ShaderSource::Wgsl([INPUTS, SHADER_SOURCE].concat().into());
        let shader = ShaderModuleDescriptor { label: Some("art"), source };
        Self {
            layout: device.create_bind_group_layout("art", &entries),
            shader: device.create_and_validate_shader_module(shader),
            compiled: default(),
        }
    }
}

impl ArtPipelines {
    pub fn get(&self, key: Key) -> Option<&RenderPipeline> {
        self.compiled.get(&key)
    }

    /// Does nothing if it has been done before.
    pub fn compile(&mut self, key @ (entry_point, format): Key, device: &RenderDevice) {
        self.compiled.entry(key).or_insert_with(|| {
            let layout = PipelineLayoutDescriptor { bind_group_layouts: &[Some(&self.layout)], ..default() };
            // WebGL has each attribute set up anew at every change of pipeline, so there is only one.
            let corner = RawVertexBufferLayout {
                array_stride: size_of::<Vec4>() as u64,
                step_mode: VertexStepMode::Vertex,
                attributes: &[VertexAttribute {
                    format: VertexFormat::Float32x4,
                    offset: 0,
                    shader_location: 0,
                }],
            };
            let target = ColorTargetState { blend: Some(BlendState::ALPHA_BLENDING), ..format.into() };
            device.create_render_pipeline(&RawRenderPipelineDescriptor {
                label: Some(entry_point),
                layout: Some(&device.create_pipeline_layout(&layout)),
                vertex: RawVertexState {
                    module: &self.shader,
                    entry_point: None,
                    compilation_options: default(),
                    buffers: &[corner],
                },
                fragment: Some(RawFragmentState {
                    module: &self.shader,
                    entry_point: Some(entry_point),
                    compilation_options: default(),
                    targets: &[Some(target)],
                }),
                primitive: default(),
                depth_stencil: None,
                multisample: default(),
                multiview_mask: None,
                cache: None,
            })
        });
    }
}
