"""What every platform's test needs: processes that end with it, a display, and patience."""

import json
import os
import pathlib
import signal
import subprocess
import tempfile
import time
import unittest

PROJECT = pathlib.Path(__file__).resolve().parents[2]
GAME = str(pathlib.Path(os.environ.get("TARGET_DIR", PROJECT / "target")) / "debug/orbita")
PATIENCE_S = 120
# Out of turn, or on a cell that is taken, a key does nothing.
CELLS = [column + row for column in "abcd" for row in "1234"]


def until(what, look):
    """The first answer of `look` that is not empty."""
    deadline = time.monotonic() + PATIENCE_S
    while not (seen := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting until {what}")
        time.sleep(0.1)
    return seen


def kill(process):
    """With all that it has started, and without a chance to tidy up."""
    try:
        os.killpg(process.pid, signal.SIGKILL)
    except ProcessLookupError:
        pass
    process.communicate()


class Machine(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="orbita-", ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.env = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}

    def start(self, *command, **options):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(command, env=self.env, start_new_session=True, **(quiet | options))
        self.addCleanup(lambda: process.returncode is None and kill(process))
        return process

    def output(self, *command, check=True):
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=PATIENCE_S)
        self.assertFalse(check and done.returncode, f"{command}: {done.stderr}")
        return done.stdout

    def first_line(self, *command):
        """Starts a server, which says where it listens."""
        server = self.start(*command, stdout=subprocess.PIPE, text=True)
        return server, server.stdout.readline().strip()

    def start_x_server(self, size):
        _, number = self.first_line("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24")
        self.env["DISPLAY"] = f":{number}"

    def export(self, *game):
        return json.loads(self.output(*game, "--export"))

    def has_saved(self, text):
        """Looks into the database while the game holds it."""
        file = self.folder / "save/save.redb"
        return file.exists() and text.encode() in file.read_bytes()
