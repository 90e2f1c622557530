//! A real window on a virtual X server. Needs Xvfb, xdotool and ImageMagick, which `scripts/test`
//! installs.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::{export, orbita};

// Places in a window of 400 by 760.
const RESUME: (u32, u32) = (200, 150);
/// On the result's last button, above its words.
const NEXT_STEP: (u32, u32) = (340, 694);
const CELLS_ACROSS: [u32; 4] = [84, 161, 239, 316];
const CELLS_DOWN: [u32; 4] = [196, 274, 351, 429];

/// Killed when dropped, without a chance to tidy up.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Screen {
    display: String,
    _server: Process,
}

impl Screen {
    fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "400x760x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server }
    }

    fn start(&self, folder: &Path, flags: &[&str]) -> Process {
        let mut command = orbita(folder);
        command
            .args(["--size", "400x760", "--lang", "en"])
            .args(flags)
            .env("DISPLAY", &self.display)
            // Without a session bus there is no portal, so a `zenity` in the folder stands in for the file dialog.
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("PATH", format!("{}:{}", folder.display(), env!("PATH")))
            .env_remove("WAYLAND_DISPLAY");
        let game = Process(command.stderr(Stdio::null()).spawn().unwrap());
        wait_until("the window is drawn", || self.colour((4, 300)) != [0, 0, 0]);
        game
    }

    fn run(&self, command: &str) -> Vec<u8> {
        let (program, arguments) = command.split_once(' ').unwrap();
        Command::new(program)
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect(program)
            .stdout
    }

    fn click(&self, (x, y): (u32, u32)) {
        self.run(&format!("xdotool mousemove {x} {y} click 1"));
    }

    fn colour(&self, (x, y): (u32, u32)) -> Vec<u8> {
        self.run(&format!("import -silent -window root -crop 1x1+{x}+{y} -depth 8 rgb:-"))
    }
}

fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(180);
    while !done() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(40));
    }
}

fn saved(folder: &Path) -> Value {
    serde_json::from_str(&export(folder).unwrap()).unwrap()
}

#[test]
fn a_clicked_game_survives_a_kill_in_mid_spin_and_counts_once() {
    let (screen, folder) = (Screen::new(), tempfile::tempdir().unwrap());
    let folder = folder.path();
    // A click on a taken cell, or out of turn, does nothing, so it can go round them all.
    let mut cells = CELLS_DOWN.into_iter().flat_map(|y| CELLS_ACROSS.map(|x| (x, y))).cycle();

    let game = screen.start(folder, &["--seed", "1", "--play", "orbit/medium"]);
    assert!(export(folder).unwrap_err().contains("in use"));
    // The first byte of a move in the file shows that its write has begun.
    let holds_three_moves = || {
        let is_three_moves =
            |text: &[u8]| text.starts_with(b"\"moves\":\"") && text[11] == b' ' && text[14] == b' ';
        fs::read(folder.join("save.redb")).is_ok_and(|bytes| bytes.windows(15).any(is_three_moves))
    };
    wait_until("three moves are saved", || {
        screen.click(cells.next().unwrap());
        holds_three_moves()
    });
    sleep(Duration::from_millis(200));
    drop(game);
    let before = saved(folder)["game"]["moves"].as_str().unwrap().to_owned();
    assert!(before.split(' ').count() >= 3, "{before}");

    let game = screen.start(folder, &[]);
    screen.click(RESUME);
    wait_until("the next step is offered", || {
        screen.click(cells.next().unwrap());
        screen.colour(NEXT_STEP) == [0xff, 0x9a, 0x3d]
    });
    drop(game);
    let after = saved(folder);
    assert!(after["game"].is_null() && after["history"][0]["moves"].as_str().unwrap().starts_with(&before));
    let results = after["stats"]["orbit"]["medium"].as_object().unwrap().values().filter_map(Value::as_u64);
    assert_eq!(results.sum::<u64>(), 1);
}

#[test]
fn a_damaged_save_is_set_aside_and_a_second_window_changes_nothing() {
    let (screens, folder) = ([Screen::new(), Screen::new()], tempfile::tempdir().unwrap());
    let folder = folder.path();
    fs::write(folder.join("save.redb"), "not a database").unwrap();
    let first = screens[0].start(folder, &["--play", "orbit/two"]);
    let second = screens[1].start(folder, &["--play", "classic/two"]);
    drop((first, second));
    assert_eq!(fs::read_to_string(folder.join("damaged-1.redb")).unwrap(), "not a database");
    assert_eq!(saved(folder)["game"]["rules"], "orbit");
}

#[test]
fn a_display_whose_server_is_gone_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = orbita(folder.path());
    command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", folder.path().join("gone"));
    let complaint = crate::outcome(command.output().unwrap()).unwrap_err();
    assert!(complaint.contains("does not answer"), "{complaint}");
}

/// The relative luminance of an sRGB colour.
fn luminance(colour: &[u8]) -> f32 {
    let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2])
}

#[test]
fn every_empty_cells_rim_has_a_contrast_of_three_to_one_with_the_board() {
    let (screen, folder) = (Screen::new(), tempfile::tempdir().unwrap());
    let _game = screen.start(folder.path(), &["--play", "orbit/two"]);
    // The contrast of the lightest pixel under a cell's middle with the board just outside its rim.
    let contrast = |x: u32, y: u32| {
        let pixels =
            screen.run(&format!("import -silent -window root -crop 1x11+{x}+{} -depth 8 rgb:-", y + 20));
        let light = Vec::from_iter(pixels.chunks(3).map(luminance));
        (light.iter().copied().fold(0.0, f32::max) + 0.05) / (light[10] + 0.05)
    };
    wait_until("the board is drawn", || contrast(CELLS_ACROSS[0], CELLS_DOWN[0]) > 1.5);
    for (x, y) in CELLS_DOWN.into_iter().flat_map(|y| CELLS_ACROSS.map(|x| (x, y))) {
        assert!(contrast(x, y) >= 3.0, "{} at {x}, {y}", contrast(x, y));
    }
}

#[test]
fn a_backup_goes_to_the_file_that_the_dialog_names() {
    let (screen, folder) = (Screen::new(), tempfile::tempdir().unwrap());
    let (dialog, file) = (folder.path().join("zenity"), folder.path().join("my backup.json"));
    fs::write(&dialog, format!("#!/bin/sh\necho '{}'\n", file.display())).unwrap();
    fs::set_permissions(&dialog, fs::Permissions::from_mode(0o755)).unwrap();
    let game = screen.start(folder.path(), &["--open", "backups"]);
    wait_until("the file is written", || {
        screen.click(NEXT_STEP);
        fs::read_to_string(&file).is_ok_and(|json| json.ends_with('}'))
    });
    drop(game);
    assert_eq!(fs::read_to_string(&file).unwrap(), export(folder.path()).unwrap().trim_end());
}
