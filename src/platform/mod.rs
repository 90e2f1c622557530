//! The only code that knows which platform it runs on. Each one opens the save, describes the
//! device, starts the app, and serves the game's requests.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_family = "wasm", target_os = "android")))]
mod desktop;
#[cfg(any(test, target_family = "wasm", target_os = "android"))]
pub mod mirror;
#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(target_family = "wasm")]
mod web;

/// Runs the game, as the `orbita` executable does.
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        target_family = "wasm" => { web::run() }
        target_os = "android" => { android::run() }
        _ => { desktop::run() }
    }
}
