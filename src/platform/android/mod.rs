//! Android, as a native activity. This only passes things on: what Back, a suspension or an inset
//! does is game logic, and is tested without a phone.

mod java;

use std::{
    process::ExitCode,
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    android::{ANDROID_APP, android_activity::AndroidApp},
    log::{Level, LogPlugin},
    prelude::*,
    render::settings::{Backends, WgpuFeatures, WgpuSettings},
    window::{AppLifecycle, RequestRedraw, WindowFocused, WindowResized},
};

use super::native::{
    self,
    clipboard::{self, Clipboard},
    folder::Folder,
};
use crate::{
    app,
    model::save::SaveError,
    play::Save,
    view::shell::{Host, Insets, LaunchOptions, Reply, Request, ViewSystems},
};

#[expect(unsafe_code, reason = "android-activity finds the entry point by its name")]
#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    let _ = ANDROID_APP.set(android);
    // winit cannot make a second event loop, so the next launch needs a new process.
    let ended = std::panic::catch_unwind(crate::run);
    exit(i32::from(!matches!(ended, Ok(code) if code == ExitCode::SUCCESS)));
}

/// Runs no exit handlers, which would tear down what Java's and the driver's threads still use.
#[expect(unsafe_code, reason = "only the C library has this")]
fn exit(code: i32) -> ! {
    // SAFETY: it takes a number, and does not return.
    unsafe { libc::_exit(code) }
}

fn android() -> &'static AndroidApp {
    ANDROID_APP.get().expect("android_main has set it")
}

pub fn run() -> ExitCode {
    let path = android().internal_data_path().ok_or(SaveError::Unreachable("the app has no folder".into()));
    let store = path.and_then(|path| Folder::open(&path));
    let graphics = WgpuSettings {
        // One or the other: a Vulkan surface that is only tried would keep the window from GLES.
        backends: Some(if java::has_vulkan(android()) { Backends::VULKAN } else { Backends::GL }),
        // The UI has no use for it, and with it Bevy 0.19.1 is reported to abort on the Pixel 11.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        ..default()
    };
    let mut app = app::windowed(
        native::launch(Window::default(), Save::open(store), None, LaunchOptions::default()),
        graphics,
    );
    app.add_plugins((LogPlugin { level: Level::ERROR, filter: String::new(), ..default() }, native::plugin));
    app.add_systems(Update, (follow_size, describe_device).chain().before(ViewSystems::Pick));
    app.add_systems(Last, (serve, await_insets, exit_when_destroyed));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// winit tells of a new size only while the app is running, and the phone may be turned during a pause.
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
    let content = android().content_rect();
    let content =
        IRect { min: IVec2::new(content.left, content.top), max: IVec2::new(content.right, content.bottom) };
    host.insets = Insets::around(content.as_rect(), window.physical_size().as_vec2(), window.scale_factor());
    host.languages = android().config().language().into_iter().collect();
    if let Some((is_day, font_scale)) = java::appearance(android()) {
        (host.prefers_light, host.prefers_large_text) = (is_day, font_scale >= 1.15);
    }
}

/// The content rectangle changes a little after the window, and winit passes no word of it on.
fn await_insets(
    mut resized: MessageReader<WindowResized>,
    mut focused: MessageReader<WindowFocused>,
    mut changed_at: Local<Option<Instant>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if resized.read().count() + focused.read().count() > 0 {
        *changed_at = Some(Instant::now());
    }
    if changed_at.get_or_insert_with(Instant::now).elapsed() < Duration::from_secs(1) {
        redraw.write(RequestRedraw);
    }
}

impl Clipboard for &AndroidApp {
    fn copy(&mut self, text: &str) -> bool {
        java::copy(self, text)
    }

    fn paste(&mut self) -> Option<String> {
        java::paste(self)
    }
}

fn serve(mut requests: MessageReader<Request>, mut replies: MessageWriter<Reply>) {
    for request in requests.read() {
        replies.write_batch(match request {
            Request::Leave => {
                java::move_to_back(android());
                None
            }
            Request::Send { .. }
                if clipboard::text_of(request).is_some_and(|text| java::share(android(), &text)) =>
            {
                Some(Reply::Sent)
            }
            _ => clipboard::serve(request, &mut android()),
        });
    }
}

/// winit ignores the activity's end, while Java's main thread waits for ours to stop. That can only
/// happen once the window is gone and all is saved, so a thread looks out for it just then.
fn exit_when_destroyed(mut lifecycle: MessageReader<AppLifecycle>, mut watching: Local<Option<Sender<()>>>) {
    let Some(&state) = lifecycle.read().last() else { return };
    *watching = (state == AppLifecycle::Suspended).then(|| {
        let (keep_watching, watch) = mpsc::channel();
        thread::spawn(move || {
            while watch.recv_timeout(Duration::from_secs(1)) == Err(mpsc::RecvTimeoutError::Timeout) {
                if java::is_destroyed(android()) {
                    exit(0);
                }
            }
        });
        keep_watching
    });
}
