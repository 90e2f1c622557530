"""A game played through AT-SPI alone, as a screen reader would. It needs a session bus of its own."""

import re

from gi.repository import GLib

from machine import GAME, Machine, until

LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
ENABLE = "gdbus call -e -d org.a11y.Bus -o /org/a11y/bus -m org.freedesktop.DBus.Properties.Set org.a11y.Status"


def below(node):
    for child in node:
        yield child
        yield from below(child)


class Reader(Machine):
    def setUp(self):
        super().setUp()
        self.start_x_server("400x760")
        self.env |= {"GSETTINGS_BACKEND": "memory", "XDG_RUNTIME_DIR": str(self.folder)}
        self.start(LAUNCHER, "--launch-immediately")
        self.output("gdbus", "wait", "--session", "org.a11y.Bus")
        for setting in ("IsEnabled", "ScreenReaderEnabled"):
            self.output(*ENABLE.split(), setting, "<true>")
        # It connects as it is imported.
        import pyatspi

        self.registry, self.heard = pyatspi.Registry, []
        self.registry.registerEventListener(lambda event: self.heard.append(event.any_data), "object:announcement")

    def nodes(self):
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            return [(node.name, node) for app in self.registry.getDesktop(0) for window in app for node in below(window)]
        except (GLib.Error, AttributeError, TypeError, IndexError):
            # The screen changed while it was being read.
            return []

    def press(self, pattern):
        def act(node):
            try:
                return node.queryAction().doAction(0)
            except (NotImplementedError, GLib.Error):
                return False

        return any(re.search(pattern, name) and act(node) for name, node in self.nodes())

    def has_heard(self, pattern):
        self.nodes()
        return [text for text in self.heard if re.search(pattern, text)]

    def test_a_game_and_its_review(self):
        self.start(GAME, "--data-dir", self.folder / "save", "--size", "400x760", "--lang", "en", "--seed", "1")
        until("Perfect is chosen", lambda: self.press("^Perfect"))

        def play_on():
            self.press(r"^[a-d]\d, empty")
            return self.has_heard("^Perfect wins")

        until("the game is lost", play_on)
        until("the last move is heard", lambda: self.has_heard("lands on") and "lands on" in " ".join(self.heard[-2:]))
        self.assertTrue(self.has_heard(r"You play [a-d]\d, and it lands on [a-d]\d"))
        self.assertTrue(self.has_heard(r"Perfect plays [a-d]\d, and it lands on [a-d]\d"))

        until("the lesson opens", lambda: self.press("^(Learn from it|See how)$"))
        until("the review opens", lambda: self.press("^Whole game$"))

        def step_to_the_end():
            if self.press(r"After move (\d+) of \1\."):
                return True
            self.press("^Next move$")
            return False

        until("the strip is at the end", step_to_the_end)
        for number in range(3):
            until(f"the strip is at move {number}", lambda: self.press(f"After move {number} of"))
        until("a move is judged", lambda: self.has_heard(r"Best is [a-d]\d: it|plays? [a-d]\d\. It "))
        until("the title is read first", lambda: [name for name, _ in self.nodes()][:2] == ["Review · move 4", "Back"])
