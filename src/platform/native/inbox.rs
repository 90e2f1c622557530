//! How other threads reach the game: they post a command, and that wakes a frame.

use std::sync::{Mutex, OnceLock, PoisonError};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use crate::view::shell::{Reply, ViewSystems};

/// Statics, since Android can post before there is an app.
static POSTED: Mutex<Vec<Box<dyn FnOnce(&mut World) + Send>>> = Mutex::new(Vec::new());
static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

pub fn plugin(app: &mut App) {
    EVENT_LOOP.get_or_init(|| EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>()));
    app.add_systems(Update, deliver.before(ViewSystems::Pick));
}

pub fn wake() {
    EVENT_LOOP.get().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
}

pub fn post(command: impl FnOnce(&mut World) + Send + 'static) {
    POSTED.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(command));
    wake();
}

pub fn reply(reply: Reply) {
    post(|world| _ = world.write_message(reply));
}

fn deliver(mut commands: Commands) {
    POSTED
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .drain(..)
        .for_each(|command| commands.queue(command));
}
