//! The browser. The page in `web/` loads the game, forwards keys and mirrors the canvas.

mod page;
mod searches;
mod storage;

use std::{process::ExitCode, time::Duration};

use bevy::{
    input::keyboard::Key,
    platform::collections::HashMap,
    prelude::*,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        settings::WgpuSettings,
    },
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::mirror;
use crate::{
    app::{self, Launch},
    model::save::{MAX_COUNT, SaveData, TextScale},
    play::{EngineTasks, Save, Today, activities::matches::SaveChangedElsewhere},
    renderer::backdrop,
    view::{
        input::{Input, InputQueue, Keystroke},
        shell::{
            Delivery, Host, Insets, LaunchOptions, Links, Reply, Request, SAMPLE_RATE, Sound, Touch,
            ViewSystems,
        },
        style::{Language, Words},
    },
};

/// The engine's time budget for each frame. With the slice that is running when it ends, it stays within 3
/// ms.
const THINKING_PER_FRAME: Duration = Duration::from_millis(1);

#[derive(Default, Deserialize)]
struct Start {
    seed: Option<String>,
    lang: Option<String>,
    entropy: u32,
    languages: Vec<String>,
    /// What could not be saved before a reload, as [`carry_unsaved`] gave it.
    unsaved: Option<String>,
    /// Whether this is Safari, outside an app on the Home Screen.
    safari: bool,
    /// The canvas's size, in CSS pixels.
    size: [u32; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PageEvent {
    /// A key's `KeyboardEvent.key`, its `KeyboardEvent.code`, and whether Shift is down.
    Key(String, String, bool),
    Activate(String),
    Focus(String),
    /// Top, right, bottom and left.
    Insets([f32; 4]),
    Storage,
    /// Whether reduced motion is preferred.
    Calm(bool),
    Light(bool),
    Contrast(bool),
    /// Whether the device has no mouse or touchpad, and so most likely no keyboard.
    Touch(bool),
    /// How many times as large as usual the browser's own text is.
    Text(f32),
    Copied(String, bool),
    Sent,
    Declined,
    Downloaded,
    /// Whether the player should be told that the save may be lost.
    Fragile(bool),
    Link(String),
    Backup(Vec<u8>),
    History(Vec<String>),
}

/// The last request that handed a text to the page, which answers later.
#[derive(Resource, Default)]
struct Outgoing(Option<Request>);

pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::crash(&panic.to_string())));
    let start: Start = serde_json::from_str(&page::start()).unwrap_or_default();
    let mut save = Save::open(storage::open());
    if let Some(unsaved) = start.unsaved.as_deref().and_then(read_unsaved) {
        save.recover(unsaved);
    }
    let mut options = LaunchOptions::default();
    options.language =
        setting("lang", start.lang, |tag| Some(Language::find(tag)?.code), &mut options.ignored);
    let launch = Launch {
        window: Window {
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            // winit reports the size only after the first frames.
            resolution: start.size.map(|length| length.max(1)).into(),
            ..default()
        },
        save,
        seed: setting("seed", start.seed, |seed| seed.parse().ok(), &mut options.ignored)
            .unwrap_or(start.entropy.into()),
        host: Host {
            languages: start.languages,
            links: Links::Opened,
            has_site: true,
            is_safari: start.safari,
            ..default()
        },
        options,
        tasks: EngineTasks::new(Some(THINKING_PER_FRAME), Some(searches::delegate())),
    };
    let mut app = app::windowed(launch, WgpuSettings::default());
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::crash(&error.description);
        RenderErrorPolicy::StopRendering
    }));
    app.add_plugins(backdrop::skip_unchanged_frames)
        .init_resource::<Outgoing>()
        .add_systems(Startup, wake_on_events)
        .add_systems(Update, read_events.before(ViewSystems::Pick))
        .add_systems(
            Last,
            (
                serve,
                feel,
                mirror::describe.pipe(publish).run_if(mirror::has_changed),
                carry_unsaved.run_if(resource_changed::<Save>),
            ),
        );
    app.run();
    ExitCode::SUCCESS
}

/// Parses a setting from the page's address. An invalid value is added to `ignored`, so that the player is
/// told.
fn setting<T>(
    name: &'static str,
    text: Option<String>,
    parse: fn(&str) -> Option<T>,
    ignored: &mut Vec<&'static str>,
) -> Option<T> {
    let value = parse(&text?);
    ignored.extend(value.is_none().then_some(name));
    value
}

fn wake_on_events(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = event_loop.clone();
    let wake =
        Closure::<dyn Fn()>::new(move || event_loop.send_event(WinitUserEvent::WakeUp).unwrap_or_default());
    page::on_event(wake.into_js_value());
}

fn read_events(
    mut inputs: ResMut<InputQueue>,
    (mut host, mut today): (ResMut<Host>, ResMut<Today>),
    mut changed: MessageWriter<SaveChangedElsewhere>,
    (outgoing, mut replies): (Res<Outgoing>, MessageWriter<Reply>),
) {
    let delivered = |delivery| outgoing.0.clone().map(|request| Reply::Delivered(request, delivery));
    today.set_if_neq(Today(MAX_COUNT.min(page::today() as u32)));
    for event in serde_json::from_str::<Vec<PageEvent>>(&page::take_events()).unwrap_or_default() {
        match event {
            PageEvent::Key(name, code, shift) => {
                inputs.extend(keystroke(&name, &code, shift).map(Input::Key))
            }
            PageEvent::Activate(id) => inputs.push_back(Input::Activate(id)),
            PageEvent::Focus(id) => inputs.push_back(Input::Focus(id)),
            PageEvent::Insets([top, right, bottom, left]) => {
                host.insets = Insets { top, right, bottom, left }
            }
            PageEvent::Calm(preferred) => host.prefers_reduced_motion = preferred,
            PageEvent::Light(preferred) => host.prefers_light = preferred,
            PageEvent::Contrast(preferred) => host.prefers_high_contrast = preferred,
            PageEvent::Touch(is_touch_only) => host.is_touch_only = is_touch_only,
            PageEvent::Text(factor) => host.text_size = TextScale::like(factor),
            PageEvent::Storage => _ = changed.write(SaveChangedElsewhere),
            PageEvent::Copied(link, worked) => {
                _ = replies.write_batch(delivered(Delivery::by_copy(link, worked)))
            }
            PageEvent::Sent => _ = replies.write_batch(delivered(Delivery::Shared)),
            PageEvent::Declined => _ = replies.write_batch(delivered(Delivery::Declined)),
            PageEvent::Downloaded => _ = replies.write_batch(delivered(Delivery::Downloaded)),
            PageEvent::Fragile(is_fragile) => host.may_lose_save = is_fragile,
            PageEvent::Backup(bytes) => _ = replies.write(Reply::Backup(bytes)),
            PageEvent::History(trail) => _ = replies.write(Reply::History(trail)),
            PageEvent::Link(text) => _ = replies.write(Reply::Link(text)),
        }
    }
}

/// `name` and `code` are those of the browser's `KeyboardEvent`, such as `b` and `KeyB`.
fn keystroke(name: &str, code: &str, shift: bool) -> Option<Keystroke> {
    let key = match name {
        "ArrowLeft" => Key::ArrowLeft,
        "ArrowRight" => Key::ArrowRight,
        "ArrowUp" => Key::ArrowUp,
        "ArrowDown" => Key::ArrowDown,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Enter" => Key::Enter,
        " " => Key::Space,
        "Escape" => Key::Escape,
        "BrowserBack" => Key::BrowserBack,
        "GoBack" => Key::GoBack,
        _ => Key::Character(name.into()),
    };
    let place = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    Keystroke::of(&key, place.and_then(|place| place.to_ascii_lowercase().parse().ok()), shift)
}

fn publish(In(mirror): In<Option<String>>) {
    if let Some(json) = mirror {
        page::mirror(&json);
    }
}

fn carry_unsaved(save: Res<Save>) {
    page::carry(save.unsaved().map(|saves| saves.map(SaveData::to_stored).join("\n")));
}

fn read_unsaved(text: &str) -> Option<[SaveData; 2]> {
    let (last_read, unsaved) = text.split_once('\n')?;
    Some([SaveData::from_stored(last_read).ok()?, SaveData::from_stored(unsaved).ok()?])
}

fn feel(mut touches: MessageReader<Touch>) {
    for touch in touches.read() {
        page::vibrate(match touch {
            Touch::Placed => &[12],
            Touch::Refused => &[15, 70, 15],
            Touch::Won => &[20, 70, 20, 70, 45],
        });
    }
}

fn serve(
    mut requests: MessageReader<Request>,
    words: Res<Words>,
    mut outgoing: ResMut<Outgoing>,
    mut samples: Local<HashMap<Sound, Vec<f32>>>,
) {
    for request in requests.read() {
        let (request, by_copy) =
            if let Request::Copy(inner) = request { (&**inner, true) } else { (request, false) };
        if matches!(
            request,
            Request::CopyLink(_) | Request::Share { .. } | Request::Send { .. } | Request::BackUp(_)
        ) {
            outgoing.0 = Some(request.clone());
        }
        match request {
            Request::CopyLink(link) => page::copy_link(link),
            Request::Share { message, link } | Request::Send { message, link, .. } if by_copy => {
                page::copy_message(message, link)
            }
            Request::Share { message, link } => page::share(message, link),
            Request::Send { message, link, .. } => page::send_link(message, link),
            Request::BackUp(json) if by_copy => page::copy_backup(json),
            Request::BackUp(json) => page::download_backup(json),
            Request::NoteWarned => page::note_warned(),
            Request::ReadBackup { from_file: true } => page::choose_backup(),
            Request::ReadBackup { from_file: false } => page::paste_backup(&words.get("paste-backup")),
            Request::Paste => page::paste(&words.get("paste-link")),
            Request::Sound(sound) => {
                page::play_sound(samples.entry(*sound).or_insert_with(|| sound.samples()), SAMPLE_RATE)
            }
            Request::Leave | Request::Copy(_) => {}
        }
    }
}
