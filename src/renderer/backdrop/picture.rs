//! The texture that keeps the backdrop, and the pipeline that copies it.

use bevy::{
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::{
            binding_types::{sampler, texture_2d},
            *,
        },
        renderer::RenderDevice,
    },
};

const SHADER: &str = include_str!("../../../assets/shaders/backdrop.wgsl");

pub struct Picture {
    texture: TextureView,
    bind_group: BindGroup,
    pipeline: RenderPipeline,
}

impl Picture {
    pub fn new(device: &RenderDevice, (size, format): (UVec2, TextureFormat)) -> Self {
        let label = Some("backdrop");
        let texture = device.create_texture(&TextureDescriptor {
            label,
            size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let texture = texture.create_view(&default());
        let kinds = (
            texture_2d(TextureSampleType::Float { filterable: false }),
            sampler(SamplerBindingType::NonFiltering),
        );
        let layout = device.create_bind_group_layout(
            label,
            &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, kinds),
        );
        let source = ShaderSource::Wgsl(SHADER.into());
        let module = &device.create_and_validate_shader_module(ShaderModuleDescriptor { label, source });
        let pipeline_layout = PipelineLayoutDescriptor { bind_group_layouts: &[Some(&layout)], ..default() };
        let pipeline = device.create_render_pipeline(&RawRenderPipelineDescriptor {
            label,
            layout: Some(&device.create_pipeline_layout(&pipeline_layout)),
            vertex: RawVertexState {
                module,
                entry_point: None,
                compilation_options: default(),
                buffers: &[],
            },
            fragment: Some(RawFragmentState {
                module,
                entry_point: None,
                compilation_options: default(),
                targets: &[Some(format.into())],
            }),
            primitive: default(),
            depth_stencil: None,
            multisample: default(),
            multiview_mask: None,
            cache: None,
        });
        let nearest = device.create_sampler(&default());
        let bind_group =
            device.create_bind_group(label, &layout, &BindGroupEntries::sequential((&texture, &nearest)));
        Self { texture, bind_group, pipeline }
    }

    /// The picture as the target of a pass.
    pub fn cleared_to(&self, ground: LinearRgba) -> RenderPassColorAttachment<'_> {
        RenderPassColorAttachment {
            view: &self.texture,
            depth_slice: None,
            resolve_target: None,
            ops: Operations { load: LoadOp::Clear(ground.into()), store: StoreOp::Store },
        }
    }

    pub fn copy_into<'a>(&'a self, pass: &mut TrackedRenderPass<'a>) {
        pass.set_render_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bind_group, &[]);
        pass.draw(0..3, 0..1);
    }
}
