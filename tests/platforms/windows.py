"""The Windows package under Wine."""

import json
import shutil

from machine import CELLS, PROJECT, Machine, kill, until


class Windows(Machine):
    def setUp(self):
        super().setUp()
        self.start_x_server("500x860")
        shutil.unpack_archive(max((PROJECT / "dist").glob("*-windows-*.zip"), key=lambda file: file.stat().st_mtime), self.folder)
        [self.exe] = self.folder.glob("*/orbita.exe")
        self.game = ("wine", self.exe, "--data-dir", f"Z:{self.folder}/save")
        self.env |= {"WINEPREFIX": str(self.folder / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        # Wine 8.0 offers Direct3D 12, but cannot compile its shaders.
        self.env["WGPU_BACKEND"] = "vulkan"
        self.addCleanup(self.stop_wine)
        self.start("wineboot", "--init").wait()
        # Xvfb's modes have no refresh rate, which Windows always gives and winit insists on.
        self.start("wine", "reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", "UseXRandR", "/d", "N", "/f").wait()
        self.output("wineserver", "-w")
        library = self.folder / "wine/drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            self.output("x86_64-w64-mingw32-gcc", "-shared", "-o", library, PROJECT / "tests/platforms/process_prng.c")

    def stop_wine(self):
        self.output("wineserver", "-k", check=False)
        self.output("wineserver", "-w")

    def type_until(self, what, keys, saved):
        def press():
            self.output("xdotool", "search", "--onlyvisible", "--name", "Four in Orbit", "windowfocus", check=False)
            self.output("xdotool", "type", keys)
            return self.has_saved(saved)

        until(what, press)

    def test_the_package(self):
        headers = self.output("x86_64-w64-mingw32-objdump", "-p", self.exe)
        self.assertRegex(headers, r"Subsystem\s+\w+\s+\(Windows GUI\)")
        self.assertRegex(headers, r"Entry: ID: 0x0+e,", "it has no group of icons")
        self.assertNotRegex(headers, r"DLL Name: lib", "it needs a library of MinGW's")

        old = PROJECT / "tests/fixtures/save-v1-played.json"
        self.output(*self.game, "--import", f"Z:{old}")
        self.assertEqual(self.export(*self.game)["stats"], json.loads(old.read_text())["stats"])
        shutil.rmtree(self.folder / "save")

        flags = ("--size", "400x760", "--lang", "en", "--seed", "1")
        running = self.start(*self.game, *flags, "--play", "orbit/perfect")
        self.type_until("a move is saved", "b4", " b4")
        kill(running)
        begun = self.export(*self.game)["game"]["moves"]
        self.assertIn("b4", begun)

        running = self.start(*self.game, *flags, "--open", "game/1")
        self.type_until("the game is lost", "".join(CELLS), '"losses":1')
        kill(running)
        self.assertTrue(self.export(*self.game)["history"][0]["moves"].startswith(begun))
