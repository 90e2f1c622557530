//! The native activity's entry point and its callbacks, which run on Java's main thread.
//!
//! android-activity fills the callbacks in, and winit drops some of what they report. So the
//! manifest names an entry point of ours, which then changes a few of them.
#![expect(unsafe_code, reason = "the activity is a C struct of function pointers")]

use std::{
    cell::RefCell,
    ffi::{c_int, c_void},
    sync::OnceLock,
};

use bevy::android::android_activity::ndk_sys::{
    AInputQueue, ANativeActivity, ANativeActivityCallbacks, ANativeWindow, ARect,
};

use super::{device, intents, java};

/// android-activity's own callbacks.
static ORIGINALS: OnceLock<ANativeActivityCallbacks> = OnceLock::new();

unsafe extern "C" {
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, state: *mut c_void, state_size: usize);
}

thread_local! {
    /// The callbacks held back until the game has started, or `None` once it has. The originals block until
    /// the game's thread answers, which would stall Java's main thread for the whole of start-up.
    static HELD: RefCell<Option<Vec<Box<dyn FnOnce()>>>> = RefCell::new(Some(Vec::new()));
}

/// Makes the calls that were held back, in order. Call it only on Java's main thread.
pub fn release() {
    HELD.take().into_iter().flatten().for_each(|call| call());
}

/// Makes the call now, or holds it back until the game has started. Its arguments must stay valid until a
/// callback that goes through `at_once`, which makes the held calls first.
fn when_started(call: impl FnOnce() + 'static) {
    device::report();
    match HELD.take() {
        Some(mut held) => {
            held.push(Box::new(call));
            HELD.set(Some(held));
        }
        None => call(),
    }
}

/// Makes the held calls and then this one. For callbacks that take something away, such as the window, which
/// the game must have let go of before they return.
fn at_once(call: impl FnOnce()) {
    release();
    call();
}

/// Reports the device's state and makes the call. For callbacks that do not wait for the game's thread.
fn reporting(call: impl FnOnce()) {
    device::report();
    call();
}

/// Makes a callback that calls android-activity's callback `$name` by way of `$when`, one of the three
/// functions above.
macro_rules! through {
    ($when:ident, $name:ident $(, $argument:ident: $type:ty)?) => {{
        unsafe extern "C" fn callback(activity: *mut ANativeActivity $(, $argument: $type)?) {
            if let Some(original) = ORIGINALS.get().and_then(|originals| originals.$name) {
                // SAFETY: Android gave these arguments for this very callback, and has not taken them away.
                $when(move || unsafe { original(activity $(, $argument)?) })
            }
        }
        Some(callback)
    }};
}

/// # Safety
///
/// The arguments must be those of `ANativeActivity_onCreate`.
#[unsafe(no_mangle)]
unsafe extern "C" fn orbita_on_create(activity: *mut ANativeActivity, state: *mut c_void, state_size: usize) {
    // winit cannot make a second event loop. Android starts a new process for the activity.
    if ORIGINALS.get().is_some() {
        exit(0);
    }
    // SAFETY: Android keeps the activity, its VM and its callbacks valid until `onDestroy` returns,
    // which here it never does. It reads the callbacks on this thread only.
    let callbacks = unsafe {
        java::init((*activity).vm.cast(), (*activity).clazz.cast());
        _ = device::SDK.set((*activity).sdkVersion);
        device::report();
        ANativeActivity_onCreate(activity, state, state_size);
        &mut *(*activity).callbacks
    };
    let originals = *ORIGINALS.get_or_init(|| *callbacks);
    *callbacks = ANativeActivityCallbacks {
        // winit draws only from `onResume` to `onPause`, but an activity is in sight from `onStart`
        // to `onStop`, as it is behind the share sheet.
        onStart: through!(when_started, onResume),
        onResume: Some(on_resume),
        onPause: None,
        onStop: through!(at_once, onPause),
        onDestroy: Some(on_destroy),
        onConfigurationChanged: through!(reporting, onConfigurationChanged),
        onContentRectChanged: through!(reporting, onContentRectChanged, rect: *const ARect),
        onInputQueueCreated: through!(when_started, onInputQueueCreated, queue: *mut AInputQueue),
        onInputQueueDestroyed: through!(at_once, onInputQueueDestroyed, queue: *mut AInputQueue),
        onNativeWindowCreated: through!(when_started, onNativeWindowCreated, window: *mut ANativeWindow),
        onNativeWindowResized: through!(when_started, onNativeWindowResized, window: *mut ANativeWindow),
        onNativeWindowRedrawNeeded: through!(when_started, onNativeWindowRedrawNeeded, window: *mut ANativeWindow),
        onNativeWindowDestroyed: through!(at_once, onNativeWindowDestroyed, window: *mut ANativeWindow),
        onWindowFocusChanged: through!(when_started, onWindowFocusChanged, has_focus: c_int),
        ..originals
    };
}

/// Android calls this after it has handed the activity a new intent or a result.
extern "C" fn on_resume(_: *mut ANativeActivity) {
    intents::collect();
}

/// The original waits for the event loop to end, and winit never ends it. All is saved by now.
extern "C" fn on_destroy(_: *mut ANativeActivity) {
    exit(0);
}

/// Ends the process without exit handlers, which would tear down what Java's and the driver's
/// threads still use.
pub fn exit(code: i32) -> ! {
    // SAFETY: it takes a number, and does not return.
    unsafe { libc::_exit(code) }
}
