//! Which UI nodes look different from the last frame.

use bevy::{
    app::{Inherited, Propagate},
    ecs::{archetype::ArchetypeId, component::Components, system::SystemChangeTick},
    prelude::*,
    render::Extract,
    ui::{ComputedStackIndex, UiStack},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Changed {
    /// The backdrop, and perhaps more.
    #[default]
    Backdrop,
    /// Only what lies in front of it.
    Front,
    Nothing,
}

/// What has changed, and how many nodes the backdrop has. Every component counts, so there is no list to keep of
/// those that can be seen.
pub fn find(
    nodes: Extract<Query<(EntityRef, Option<&ComputedStackIndex>), Or<(With<Node>, With<TextSpan>)>>>,
    (stack, components, ticks): (Extract<Res<UiStack>>, Extract<&Components>, Extract<SystemChangeTick>),
    mut images: Extract<MessageReader<AssetEvent<Image>>>,
    (mut were_behind, mut were_in_front): (Local<Vec<ArchetypeId>>, Local<Vec<ArchetypeId>>),
) -> (Changed, usize) {
    let count = stack.partition.first().map_or(0, |rearmost| rearmost.end);
    let (mut behind, mut in_front) = (Vec::new(), Vec::new());
    for (node, index) in &nodes {
        if index.is_none_or(|index| (index.0 as usize) < count) {
            behind.push(node)
        } else {
            in_front.push(node)
        }
    }
    // Bevy writes these to a root in every frame. A new value would change the component that they carry, too.
    let rewritten = [
        components.component_id::<Propagate<ComputedUiTargetCamera>>(),
        components.component_id::<Inherited<ComputedUiTargetCamera>>(),
        components.component_id::<Propagate<ComputedUiRenderTargetInfo>>(),
        components.component_id::<Inherited<ComputedUiRenderTargetInfo>>(),
    ];
    let is_changed = |node: &EntityRef| {
        node.archetype().iter_components().any(|id| {
            let change = node.get_change_ticks_by_id(id);
            change.is_some_and(|change| change.is_changed(ticks.last_run(), ticks.this_run()))
                && !rewritten.contains(&Some(id))
        })
    };
    let has_new_image = images.read().count() > 0;
    let behind_has_lost = has_other_archetypes(&behind, &mut were_behind);
    let front_has_lost = has_other_archetypes(&in_front, &mut were_in_front);
    let changed = if has_new_image || behind_has_lost || behind.iter().any(is_changed) {
        Changed::Backdrop
    } else if front_has_lost || in_front.iter().any(is_changed) {
        Changed::Front
    } else {
        Changed::Nothing
    };
    (changed, count)
}

/// A component that is removed leaves no tick, but moves its entity to another archetype.
fn has_other_archetypes(nodes: &[EntityRef], last: &mut Vec<ArchetypeId>) -> bool {
    let now = Vec::from_iter(nodes.iter().map(|node| node.archetype().id()));
    std::mem::replace(last, now) != *last
}
