//! Linux, Windows and macOS.

#[cfg(windows)]
mod console;
mod files;
mod flags;
mod sound;
mod transfer;

use std::{process::ExitCode, time::Duration};

use bevy::{
    a11y::AccessibilityRequested,
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::settings::WgpuSettings,
    window::{WindowCreated, WindowResizeConstraints, WindowTheme, WindowThemeChanged},
    winit::{WINIT_WINDOWS, WinitSettings},
};
#[cfg(feature = "dev")]
use bevy_dylib as _;
use clap::Parser;

use super::native::{
    self,
    clipboard::{self, Clipboard},
    folder::Folder,
    guard::guarded,
};
use crate::{
    app,
    model::Route,
    play::Save,
    view::shell::{Host, LaunchOptions, Reply, Request, ViewSystems},
};
use flags::Flags;

pub fn run() -> ExitCode {
    #[cfg(windows)]
    let has_console = console::attach();
    let flags = Flags::parse();
    let folder = flags.data_dir().and_then(|path| Folder::open(&path));
    let done = match (&flags.import, &flags.export) {
        (Some(file), _) => transfer::import(folder, file),
        (_, Some(file)) => transfer::export(folder, file.as_deref()),
        _ => play(flags, Save::open(folder)),
    };
    done.map_or_else(
        |message| {
            eprintln!("orbita: {message}");
            #[cfg(windows)]
            if !has_console {
                console::show_error(&message);
            }
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn play(flags: Flags, save: Save) -> Result<(), String> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(all(unix, not(target_os = "macos"))) && !has_display {
        return Err("there is no display to open a window on: DISPLAY and WAYLAND_DISPLAY are not set".into());
    }
    if let Some(error) = save.error() {
        eprintln!("orbita: {error}");
    }
    let window = Window {
        name: Some("orbita".into()),
        resolution: flags.size.into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    let options = LaunchOptions {
        language: flags.lang,
        open: flags.play.map(Route::NewGame).or_else(|| Route::in_message(&flags.open?, save.data()).ok()),
        ..default()
    };
    let launch = native::launch(window, save, flags.seed, options);
    let mut app =
        guarded(|| Ok::<_, ()>(app::windowed(launch, WgpuSettings::default()))).map_err(|cause| {
            // Replace Bevy's message, the rest of which is only a location in winit's source.
            let is_display = cause.starts_with("Failed to build event loop");
            let cause = if is_display {
                "the display that DISPLAY or WAYLAND_DISPLAY names does not answer"
            } else {
                &cause
            };
            format!("cannot open a window: {cause}")
        })?;
    app.add_plugins(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() });
    app.add_plugins(native::plugin::<rodio::MixerDeviceSink>)
        .add_systems(Update, (set_icon, follow_theme.before(ViewSystems::Pick), listen_for_screen_readers))
        .add_systems(Last, (use_clipboard, files::serve));
    if app.run().is_success() { Ok(()) } else { Err("the game stopped because of a graphics error".into()) }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let pixels = include_bytes!("../../../assets/icon/window-64.rgba");
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(winit::window::Icon::from_rgba(pixels.to_vec(), 64, 64).ok());
            }
        });
    }
}

/// Windows and macOS say which theme they have. X11 does not.
fn follow_theme(
    window: Single<&Window>,
    mut changed: MessageReader<WindowThemeChanged>,
    mut latest: Local<Option<WindowTheme>>,
    mut host: ResMut<Host>,
) {
    *latest = changed.read().last().map(|change| change.theme).or(*latest);
    let is_light = latest.or(window.window_theme) == Some(WindowTheme::Light);
    host.reborrow().map_unchanged(|host| &mut host.prefers_light).set_if_neq(is_light);
}

/// A screen reader's requests do not wake the event loop, so with one running the game polls.
fn listen_for_screen_readers(
    requested: Res<AccessibilityRequested>,
    mut listening: Local<bool>,
    mut settings: ResMut<WinitSettings>,
) {
    if requested.get() && !std::mem::replace(&mut listening, true) {
        *settings = app::wait_for_input(Duration::from_millis(200));
    }
}

/// The clipboard stays open, because on X11 copied text lasts only as long as its owner does.
#[derive(Default)]
struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn copy(&mut self, text: &str) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn paste(&mut self) -> Option<String> {
        self.open()?.get_text().ok()
    }
}

fn use_clipboard(
    mut requests: MessageReader<Request>,
    mut replies: MessageWriter<Reply>,
    mut system: Local<SystemClipboard>,
) {
    replies.write_batch(requests.read().filter_map(|request| clipboard::serve(request, &mut *system)));
}
