//! The only code that knows which platform it runs on. Each one opens the save, describes the
//! device, starts the app, and serves the game's requests.

#[cfg(not(target_family = "wasm"))]
mod native;

cfg_select! {
    _ => {
        mod desktop;
        use desktop as current;
    }
}

/// Runs the game, as the `orbita` executable does.
pub fn run() -> std::process::ExitCode {
    current::run()
}
