//! Output, and a progress line that keeps out of its way.

use std::{
    cell::Cell,
    fmt::Display,
    future::poll_fn,
    io::{self, IsTerminal, Write},
    pin::pin,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use orbita::engine::finish;

/// How long output must be silent before the progress line shows. Frequent output shows progress by itself.
const QUIET_FOR: Duration = Duration::from_millis(400);

/// A line of progress on standard error, if that is a terminal, once the screen has been quiet for a while.
pub struct Progress {
    bar: ProgressBar,
    done: Cell<u64>,
    last_seen: Cell<Instant>,
    prints_to_terminal: bool,
}

impl Progress {
    pub fn new(unit: &str, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => format!("{{bar:30}} {{human_pos}} of {{human_len}} {unit}, {{elapsed}}"),
            None => format!("{{spinner}} {{human_pos}} {unit} answered, {{elapsed}}"),
        };
        let bar =
            total.map_or_else(ProgressBar::no_length, ProgressBar::new).with_finish(ProgressFinish::AndClear);
        bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
        Self {
            bar,
            done: Cell::new(0),
            last_seen: Cell::new(Instant::now()),
            prints_to_terminal: io::stdout().is_terminal(),
        }
    }

    pub fn advance(&self) {
        self.done.set(self.done.get() + 1);
        self.show();
    }

    /// Runs the engine to its answer, and keeps the line alive between slices.
    pub fn think<T>(&self, thinking: impl Future<Output = T>) -> T {
        let mut thinking = pin!(thinking);
        finish(poll_fn(|context| {
            let poll = thinking.as_mut().poll(context);
            if poll.is_pending() {
                self.show();
            }
            poll
        }))
    }

    /// Writes a line of output at once.
    pub fn print(&self, line: impl Display) -> io::Result<()> {
        if self.prints_to_terminal {
            self.bar.finish_and_clear();
            self.last_seen.set(Instant::now());
        }
        io::stdout().write_all(format!("{line}\n").as_bytes())
    }

    fn show(&self) {
        if !self.bar.is_hidden() && self.last_seen.get().elapsed() > QUIET_FOR {
            if self.bar.is_finished() {
                self.bar.reset();
            }
            self.bar.set_position(self.done.get());
        }
    }
}
