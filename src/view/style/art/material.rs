//! Draws each [`Art`] in Bevy's ordinary way, as a `UiMaterial`.

use bevy::{
    asset::{AssetEventSystems, uuid_handle},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor},
    shader::ShaderRef,
};

use super::{
    Art, PaintArt, SHADER_SOURCE,
    values::{ArtValues, VALUES, paint},
};

const SHADER: Handle<Shader> = uuid_handle!("5d0f4c1e-7a52-4b0e-9a3e-0c1b6a1f0003");
const INPUTS: &str = include_str!("../../../../assets/shaders/inputs/material.wgsl");

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(EntryPoint)]
struct ArtMaterial {
    entry_point: &'static str,
    #[uniform(0)]
    values: [Vec4; VALUES],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct EntryPoint(&'static str);

impl From<&ArtMaterial> for EntryPoint {
    fn from(material: &ArtMaterial) -> Self {
        Self(material.entry_point)
    }
}

impl UiMaterial for ArtMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn specialize(descriptor: &mut RenderPipelineDescriptor, key: UiMaterialKey<Self>) {
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(key.bind_group_data.0.into());
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(UiMaterialPlugin::<ArtMaterial>::default());
    let shader = Shader::from_wgsl([INPUTS, SHADER_SOURCE].concat(), "art.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders.insert(&SHADER, shader).expect("a UUID handle is always valid");
    app.register_required_components::<Art, ArtValues>();
    app.add_systems(PostUpdate, (paint, make_materials).chain().in_set(PaintArt).before(AssetEventSystems));
}

fn make_materials(
    changed: Query<(Entity, &ArtValues), Changed<ArtValues>>,
    mut materials: ResMut<Assets<ArtMaterial>>,
    mut commands: Commands,
) {
    for (entity, &ArtValues { entry_point, values, .. }) in &changed {
        commands.entity(entity).try_insert(MaterialNode(materials.add(ArtMaterial { entry_point, values })));
    }
}
