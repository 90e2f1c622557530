//! The native activity's entry point and its callbacks, which run on Java's main thread.
//!
//! android-activity fills the callbacks in, and winit drops some of what they report. So the
//! manifest names an entry point of ours, which then changes a few of them.
#![expect(unsafe_code, reason = "the activity is a C struct of function pointers")]

use std::{
    ffi::{c_int, c_void},
    sync::OnceLock,
};

use bevy::android::android_activity::ndk_sys::{
    ANativeActivity, ANativeActivityCallbacks, ANativeWindow, ARect,
};

use super::{device, java};

/// android-activity's own callbacks.
static ORIGINALS: OnceLock<ANativeActivityCallbacks> = OnceLock::new();

unsafe extern "C" {
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, state: *mut c_void, state_size: usize);
}

/// A callback that tells the game about the device, and then does as the original does.
macro_rules! reporting {
    ($name:ident $(, $argument:ident: $type:ty)?) => {{
        unsafe extern "C" fn callback(activity: *mut ANativeActivity $(, $argument: $type)?) {
            device::report();
            if let Some(original) = ORIGINALS.get().and_then(|originals| originals.$name) {
                // SAFETY: these are the arguments that Android gave for this very callback.
                unsafe { original(activity $(, $argument)?) }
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
        device::report();
        ANativeActivity_onCreate(activity, state, state_size);
        &mut *(*activity).callbacks
    };
    let originals = *ORIGINALS.get_or_init(|| *callbacks);
    *callbacks = ANativeActivityCallbacks {
        // winit draws only from `onResume` to `onPause`, but an activity is in sight from `onStart`
        // to `onStop`, as it is behind the share sheet.
        onStart: originals.onResume,
        onResume: None,
        onPause: None,
        onStop: originals.onPause,
        onDestroy: Some(on_destroy),
        onConfigurationChanged: reporting!(onConfigurationChanged),
        onContentRectChanged: reporting!(onContentRectChanged, rect: *const ARect),
        onNativeWindowCreated: reporting!(onNativeWindowCreated, window: *mut ANativeWindow),
        onNativeWindowResized: reporting!(onNativeWindowResized, window: *mut ANativeWindow),
        onNativeWindowRedrawNeeded: reporting!(onNativeWindowRedrawNeeded, window: *mut ANativeWindow),
        onWindowFocusChanged: reporting!(onWindowFocusChanged, has_focus: c_int),
        ..originals
    };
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
