//! The game's executable, on the desktop and in the browser.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    orbita::run()
}
