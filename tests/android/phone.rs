//! One run of the app: the host's commands, and the game's mirror of its screen.

use std::{
    env, fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, ChildStdout, Command, Stdio},
    thread,
};

use serde::Deserialize;

use crate::{picture::Picture, storage::Storage};

/// What the host has seen. `host/state.h` describes each field.
#[derive(Debug, Deserialize)]
pub struct State {
    pub frames: u64,
    pub frame_width: u32,
    pub frame_height: u32,
    pub polls: u64,
    pub attaches: u64,
    pub java_calls: u64,
    pub local_refs: u64,
    pub global_refs: u64,
    pub threads: u64,
    pub faults: u64,
    pub panics: u64,
    pub zone_file_opens: u64,
    pub api: String,
    pub api_version: String,
    pub moved_to_back: u64,
    pub light_bars: bool,
    pub haptics: u64,
    pub last_haptic: i32,
    pub clipboard: Option<String>,
    pub shared: Option<String>,
    pub picker: Option<String>,
    pub audio_opened: u64,
    pub audio_open: bool,
    pub audio_low_latency: bool,
    pub audio_buffer_ms: f32,
    pub audible_samples: u64,
}

/// What the game says that it shows.
#[derive(Debug, Deserialize)]
pub struct Screen {
    pub language: String,
    pub phase: String,
    pub moves: String,
    pub trail: Option<Vec<String>>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Item {
    pub role: String,
    pub id: Option<String>,
    pub label: Option<String>,
    pub disabled: bool,
    pub clipped: bool,
    /// Left, top, width and height, in logical pixels.
    pub rect: [f32; 4],
}

impl Item {
    pub fn centre(&self) -> [f32; 2] {
        let [left, top, width, height] = self.rect;
        [left + width / 2.0, top + height / 2.0]
    }
}

impl Screen {
    pub fn find(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.id.as_deref() == Some(id))
    }

    pub fn address(&self) -> &str {
        self.trail.iter().flatten().last().map_or("home", String::as_str)
    }

    pub fn says(&self, words: &str) -> bool {
        self.items.iter().flat_map(|item| &item.label).any(|label| label.contains(words))
    }

    /// The board's cells, with their labels.
    pub fn cells(&self) -> impl Iterator<Item = (&Item, &str)> {
        let cells =
            self.items.iter().filter(|item| item.id.as_ref().is_some_and(|id| id.starts_with("cell-")));
        cells.map(|cell| (cell, cell.label.as_deref().unwrap()))
    }

    /// The left, top, right and bottom of all that can be seen.
    pub fn bounds(&self) -> [f32; 4] {
        let rects = self.items.iter().filter(|item| !item.clipped).map(|item| item.rect);
        let edges = rects.map(|[x, y, width, height]| [x, y, x + width, y + height]);
        let around_both = |one: [f32; 4], other: [f32; 4]| {
            [one[0].min(other[0]), one[1].min(other[1]), one[2].max(other[2]), one[3].max(other[3])]
        };
        edges.reduce(around_both).expect("the screen is empty")
    }
}

/// Dropping it kills the app, and fails the test if the host saw a fault or the game panicked.
pub struct Phone {
    host: Child,
    answers: BufReader<ChildStdout>,
    mirror: PathBuf,
    /// Where this test's log and pictures go.
    output: PathBuf,
    scale: f32,
    last_tap: Option<[f32; 2]>,
}

impl Phone {
    /// A process in which no activity has been created. Only pictures are shaded, which is what takes time.
    pub fn switch_on(storage: &Storage) -> Self {
        let rig = PathBuf::from(env::var_os("ORBITA_RIG").expect("run this with `scripts/test android`"));
        let output = rig.join("output").join(thread::current().name().unwrap().replace("::", "-"));
        fs::create_dir_all(&output).unwrap();
        let mirror = storage.file("mirror.json");
        fs::write(&mirror, "").unwrap();
        let mut host = Command::new(rig.join("run"))
            .arg(rig.join("liborbita.so"))
            .arg("orbita_on_create")
            .arg(storage.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(fs::File::create(output.join("log.txt")).unwrap())
            .spawn()
            .unwrap();
        let answers = BufReader::new(host.stdout.take().unwrap());
        let mut phone = Self { host, answers, mirror, output, scale: 1.0, last_tap: None };
        phone.send("set draw 0");
        phone
    }

    /// The app at its first screen, upright, after the host's `set_up` commands.
    pub fn launch(storage: &Storage, set_up: &str) -> Self {
        let mut phone = Self::switch_on(storage);
        phone.send(set_up);
        phone.run("launch 360 780");
        phone
    }

    /// The answer to one command, or `None` if the process ended instead.
    fn ask(&mut self, command: &str) -> Option<String> {
        writeln!(self.host.stdin.as_mut()?, "{command}").ok()?;
        (&mut self.answers).lines().next()?.ok()
    }

    fn demand(&mut self, command: &str) -> String {
        let answer = self.ask(command).unwrap_or_else(|| panic!("the app ended at `{command}`"));
        answer.strip_prefix("ok").unwrap_or_else(|| panic!("`{command}`: {answer}")).into()
    }

    /// Sends commands with semicolons between, and does not wait for the game.
    pub fn send(&mut self, commands: &str) {
        commands.split_terminator(';').for_each(|command| _ = self.demand(command.trim()));
    }

    /// Sends commands, and waits until the game asks for no more frames.
    pub fn run(&mut self, commands: &str) {
        self.send(commands);
        self.send("idle 0.1");
    }

    /// Checks that the command ends the process, and without a fault.
    pub fn end_with(mut self, command: &str) {
        assert_eq!(self.ask(command), None, "the app outlived `{command}`");
        assert_eq!(self.host.wait().unwrap().code(), Some(0));
    }

    pub fn set_density(&mut self, dots_per_inch: u16) {
        self.scale = f32::from(dots_per_inch) / 160.0;
        self.send(&format!("set density {dots_per_inch}"));
    }

    pub fn set_clipboard(&mut self, text: &str) {
        self.demand(&format!("clipboard {}", serde_json::Value::from(text)));
    }

    pub fn state(&mut self) -> State {
        serde_json::from_str(&self.demand("state")).unwrap()
    }

    pub fn screen(&mut self) -> Screen {
        // In an animation the file may be caught half written.
        for _ in 0..100 {
            if let Ok(screen) = serde_json::from_slice(&fs::read(&self.mirror).unwrap()) {
                return screen;
            }
            self.send("sleep 0.05");
        }
        panic!("the game shows nothing")
    }

    /// Shades one frame, and keeps it under that name.
    pub fn look(&mut self, name: &str) -> Picture {
        let path = self.output.join(name).with_extension("ppm");
        self.demand(&format!("look {}", path.display()));
        Picture::read(&path, self.scale)
    }

    pub fn touch(&mut self, gesture: &str, [x, y]: [f32; 2]) {
        self.send(&format!("{gesture} {} {}", x * self.scale, y * self.scale));
    }

    /// Taps a control, after swiping up until it is in view, and does not wait for the game.
    pub fn tap(&mut self, id: &str) {
        for _ in 0..5 {
            let screen = self.screen();
            let item = screen.find(id).unwrap_or_else(|| panic!("no {id} on {}", screen.address()));
            assert!(!item.disabled, "{id} is disabled");
            if !item.clipped {
                let [x, y] = item.centre();
                // A second tap in the same place would be ignored as half of a double tap.
                if self.last_tap.replace([x, y]).is_some_and(|last| (x - last[0]).hypot(y - last[1]) < 50.0) {
                    self.send("sleep 0.35");
                }
                return self.touch("tap", [x, y]);
            }
            let [_, top, right, bottom] = screen.bounds();
            for (gesture, share) in [("down", 0.7), ("move", 0.6), ("move", 0.4), ("up", 0.4)] {
                self.touch(gesture, [right / 2.0, top + share * (bottom - top)]);
                self.run("");
            }
        }
        panic!("{id} does not scroll into view")
    }

    /// Taps controls with spaces between, each once the game has come to rest.
    pub fn press(&mut self, ids: &str) {
        for id in ids.split(' ') {
            self.tap(id);
            self.run("");
        }
    }

    /// Plays the first free cell.
    pub fn play_any(&mut self) {
        let screen = self.screen();
        let (free, _) = screen.cells().find(|(cell, _)| !cell.disabled).expect("a free cell");
        self.press(free.id.as_ref().unwrap());
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        let is_running = matches!(self.host.try_wait(), Ok(None));
        let last = (is_running && !thread::panicking()).then(|| self.state());
        _ = self.host.kill();
        _ = self.host.wait();
        let log = self.output.join("log.txt");
        let is_trouble =
            |line: &&str| ["FAULT", "logcat E", "RustStdoutStderr"].iter().any(|word| line.contains(word));
        let trouble =
            fs::read_to_string(&log).unwrap().lines().filter(is_trouble).collect::<Vec<_>>().join("\n");
        if thread::panicking() {
            return eprintln!("{trouble}\nThe host's log is {}", log.display());
        }
        assert_eq!(trouble, "", "in {}", log.display());
        assert!(last.is_none_or(|state| state.faults + state.panics == 0), "see {}", log.display());
    }
}
