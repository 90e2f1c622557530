//! bevy_pkv and Bevy's start-up report what they cannot open by panicking.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

/// Runs `work`, and returns either its error or its panic as text. The panic is not printed.
#[allow(clippy::missing_const_for_thread_local, reason = "it is const, but clippy misses that for Android")]
pub fn guarded<T, E: std::fmt::Debug>(work: impl FnOnce() -> Result<T, E>) -> Result<T, String> {
    thread_local!(static EXPECTING_PANIC: Cell<bool> = const { Cell::new(false) });
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !EXPECTING_PANIC.get() {
                report(info);
            }
        }));
    });
    EXPECTING_PANIC.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    EXPECTING_PANIC.set(false);
    match result {
        Ok(result) => result.map_err(|error| format!("{error:?}")),
        Err(payload) => Err(payload
            .downcast_ref::<String>()
            .cloned()
            .unwrap_or_else(|| "it failed without a reason".into())),
    }
}
