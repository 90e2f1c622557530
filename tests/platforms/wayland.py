"""The game under Sway, without a screen and without XWayland. Its seat has a keyboard, but no pointer."""

import os
import shutil

from machine import CELLS, GAME, Machine, kill, until


class Wayland(Machine):
    def setUp(self):
        super().setUp()
        config = self.folder / "sway"
        config.write_text("xwayland disable\ndefault_border none\noutput * resolution 400x760\n")
        self.env |= {"XDG_RUNTIME_DIR": str(self.folder), "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        # Sway does not run as root.
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(self.folder, user)
        self.start("sway", "--config", config, user=user, group=user and "nogroup")
        self.env["WAYLAND_DISPLAY"] = until("Sway listens", lambda: list(self.folder.glob("wayland-?")))[0].name
        # The seat would lose its keyboard between two calls of wtype.
        self.start("wtype", "-s", "600000")
        self.game = (GAME, "--data-dir", self.folder / "save")

    def keys_until(self, what, keys, look):
        return until(what, lambda: self.output("wtype", "-s", "300", *keys, "-s", "300") or look())

    def test_a_game(self):
        game = self.start(*self.game, "--seed", "1", "--play", "orbit/perfect")
        self.keys_until("the game is lost", ["".join(CELLS)], lambda: self.has_saved('"losses":1'))
        picture = self.folder / "screen.png"
        self.output("grim", picture)
        self.assertGreater(int(self.output("identify", "-format", "%k", picture)), 1000, "few colours are drawn")
        kill(game)
        self.assertEqual(len(self.export(*self.game)["history"]), 1)

    def test_paste_and_copy(self):
        self.start("wl-copy", "--foreground", "new/nudge-friend")
        self.start(*self.game, "--lang", "en")
        self.keys_until("the link is pasted", ["-P", "Control_L", "v", "-p", "Control_L"], lambda: self.has_saved('"friend"'))
        self.keys_until("the move is made", ["b2"], lambda: self.has_saved('"moves":"b2"'))
        pasted = lambda: "friend/nudge-b2/" in self.output("wl-paste", check=False)
        self.keys_until("the link is copied", ["-k", "Return"], pasted)
