//! What Android says of the device. It is read on Java's main thread when something changes, so that no frame
//! has to call Java for it.

use std::sync::{Mutex, OnceLock};

use bevy::{prelude::*, window::WindowResized};

use super::{
    android,
    java::{self, Device},
};
use crate::{
    model::save::{TextScale, Theme},
    platform::native::inbox,
    view::{
        shell::{Host, Insets, ViewSystems},
        style::Palette,
    },
};

static LATEST: Mutex<Option<Device>> = Mutex::new(None);
/// The phone's API level.
pub static SDK: OnceLock<i32> = OnceLock::new();

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_size, describe_device).before(ViewSystems::Pick));
    app.add_systems(Last, colour_bar_icons.run_if(resource_changed::<Palette>));
}

/// Reads the device, and wakes the game if that has changed.
pub fn report() {
    let (Some(device), Ok(mut latest)) = (SDK.get().copied().and_then(java::device), LATEST.lock()) else {
        return;
    };
    if latest.as_ref() != Some(&device) {
        *latest = Some(device);
        inbox::wake();
    }
}

/// Keeps the window's size current: winit does not report it when Android replaces the native window.
fn follow_size(window: Single<(Entity, &mut Window)>, mut resized: MessageWriter<WindowResized>) {
    let (entity, mut window) = window.into_inner();
    let Some(surface) = android().native_window() else { return };
    // An error is a negative length.
    let size = IVec2::new(surface.width(), surface.height()).max(IVec2::ZERO).as_uvec2();
    if size.min_element() > 0 && size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
        resized.write(WindowResized { window: entity, width: window.width(), height: window.height() });
    }
}

fn describe_device(window: Single<&Window>, mut host: ResMut<Host>) {
    let Some(device) = LATEST.lock().ok().and_then(|latest| latest.clone()) else { return };
    let [left, top, right, bottom] = device.insets.map(|pixels| pixels as f32 / window.scale_factor());
    let described = Host {
        languages: device.languages.split(',').map(String::from).collect(),
        insets: Insets { top, right, bottom, left },
        prefers_light: !device.is_night,
        prefers_reduced_motion: !device.has_animations,
        prefers_high_contrast: device.has_high_contrast,
        text_size: TextScale::like(device.font_scale),
        ..host.clone()
    };
    host.set_if_neq(described);
}

/// The game paints behind the system bars, so their icons must suit its theme and not the system's.
fn colour_bar_icons(palette: Res<Palette>) {
    let is_light = palette.theme == Theme::Light;
    android().run_on_java_main_thread(Box::new(move || java::set_light_bars(is_light)));
}
