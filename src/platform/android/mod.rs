//! Android, as a native activity. This only passes things on: what Back, a suspension or an inset
//! does is game logic.

mod activity;
mod device;
mod intents;
mod java;
mod sound;

use std::{path::PathBuf, process::ExitCode};

use bevy::{
    android::{ANDROID_APP, android_activity::AndroidApp},
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::settings::{Backends, WgpuFeatures, WgpuSettings},
    tasks::block_on,
};

use super::{
    mirror,
    native::{
        self,
        clipboard::{self, Clipboard},
        folder::Folder,
    },
};
use crate::{
    app,
    model::save::SaveError,
    play::Save,
    view::shell::{Delivery, LaunchOptions, Reply, Request, Touch},
};

#[expect(unsafe_code, reason = "android-activity finds the game's thread by its name")]
#[unsafe(no_mangle)]
fn android_main(android: AndroidApp) {
    let _ = ANDROID_APP.set(android);
    // winit cannot make a second event loop, so the next launch needs a new process.
    let ended = std::panic::catch_unwind(crate::run);
    activity::exit(i32::from(!matches!(ended, Ok(code) if code == ExitCode::SUCCESS)));
}

fn android() -> &'static AndroidApp {
    ANDROID_APP.get().expect("android_main has set it")
}

pub fn run() -> ExitCode {
    let path = android().internal_data_path().ok_or(SaveError::Unreachable("the app has no folder".into()));
    let store = path.clone().and_then(|path| Folder::open(&path));
    let graphics = WgpuSettings {
        // Choose one backend: merely trying a Vulkan surface would stop GLES from using the window.
        backends: Some(if vulkan_works() { Backends::VULKAN } else { Backends::GL }),
        // The UI does not need this feature, and with it Bevy 0.19.1 is reported to abort on the Pixel 11.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        ..default()
    };
    let mut app = app::windowed(
        native::launch(Window::default(), Save::open(store), None, LaunchOptions::default()),
        graphics,
    );
    app.add_plugins((
        LogPlugin { level: Level::ERROR, filter: String::new(), ..default() },
        native::plugin::<sound::Stream>,
        device::plugin,
    ));
    let release = || android().run_on_java_main_thread(Box::new(activity::release));
    app.add_systems(Last, (serve, feel, release.run_if(run_once)));
    if let Ok(path) = path {
        keep_mirror(&mut app, path.join("mirror.json"));
    }
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Some devices claim Vulkan, and then offer no GPU that wgpu accepts.
fn vulkan_works() -> bool {
    let only_vulkan = wgpu::InstanceDescriptor {
        backends: Backends::VULKAN,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    };
    java::has_vulkan() && block_on(wgpu::Instance::new(only_vulkan).request_adapter(&default())).is_ok()
}

/// Writes the mirror to `file`, where tests find the controls, but only if the file exists at start-up. The
/// folder is private to the app, so on a player's phone it never does.
fn keep_mirror(app: &mut App, file: PathBuf) {
    if file.exists() {
        let write = move |In(json): In<Option<String>>| _ = json.map(|json| std::fs::write(&file, json));
        app.add_systems(Last, mirror::describe.pipe(write).run_if(mirror::has_changed));
    }
}

struct SystemClipboard;

impl Clipboard for SystemClipboard {
    fn copy(&mut self, text: &str) -> bool {
        java::copy(text)
    }

    fn paste(&mut self) -> Option<String> {
        java::paste()
    }
}

fn feel(mut touches: MessageReader<Touch>) {
    for &touch in touches.read() {
        android().run_on_java_main_thread(Box::new(move || java::feel(touch)));
    }
}

/// Answers the game's requests. `NonSendMarker` keeps it on the game's only thread that is attached to Java.
fn serve(
    mut requests: MessageReader<Request>,
    mut replies: MessageWriter<Reply>,
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        let share = |game| clipboard::text_of(request).is_some_and(|text| intents::share(&text, game));
        replies.write_batch(match request {
            Request::Leave => {
                java::move_to_back();
                None
            }
            &Request::Send { game, .. } if share(Some(game)) => None,
            Request::Share { .. } if share(None) => Some(Reply::Delivered(request.clone(), Delivery::Shared)),
            Request::BackUp(_) | Request::ReadBackup { from_file: true } => {
                let request = request.clone();
                android().run_on_java_main_thread(Box::new(move || intents::pick(&request)));
                None
            }
            _ => clipboard::serve(request, &mut SystemClipboard),
        });
    }
}
