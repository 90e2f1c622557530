//! Shaders load in the background and wake nothing, which would leave the first screen blank. So this asks for
//! frames until they are ready.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PipelineCache, PipelineDescriptor},
    },
    window::RequestRedraw,
};

pub fn plugin(app: &mut App) {
    let waiting = Arc::new(AtomicBool::new(true));
    let seen = waiting.clone();
    let note = move |cache: Res<PipelineCache>| waiting.store(is_compiling(&cache), Ordering::Relaxed);
    app.sub_app_mut(RenderApp).add_systems(Render, note.in_set(RenderSystems::Cleanup));
    app.add_systems(Last, move |mut redraw: MessageWriter<RequestRedraw>| {
        redraw.write_batch(seen.load(Ordering::Relaxed).then_some(RequestRedraw));
    });
}

/// Whether something cannot be drawn yet.
pub fn is_compiling(cache: &PipelineCache) -> bool {
    // On WebGL2 one of Bevy's compute pipelines has no shader, and waits for ever.
    cache.waiting_pipelines().any(|id| {
        matches!(
            cache.pipelines().nth(id).map(|cached| &cached.descriptor),
            Some(PipelineDescriptor::RenderPipelineDescriptor(_))
        )
    })
}
