//! The game's executable, on the desktop and in the browser.

fn main() -> std::process::ExitCode {
    orbita::run()
}
