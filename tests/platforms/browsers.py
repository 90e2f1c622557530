"""The site in Firefox and in WebKit, through WebDriver."""

import json
import os
import shutil
import socket
import time

from selenium.common.exceptions import JavascriptException
from selenium.webdriver import ActionChains, Remote
from selenium.webdriver.common.options import ArgOptions

from machine import PROJECT, Machine, kill, until

# The test stands in for the system's dialogues and its clipboard, and keeps what they are given.
STAND_INS = """
    window.given = {};
    navigator.share = async ({ text }) => (given.text = text);
    HTMLAnchorElement.prototype.click = async function () { given.file = await (await fetch(this.href)).text(); };
    HTMLInputElement.prototype.click = function () {
      given.hadGesture = navigator.userActivation.isActive;
      const chosen = new DataTransfer();
      chosen.items.add(new File([given.chosen], "backup.json"));
      this.files = chosen.files;
      this.dispatchEvent(new Event("change"));
    };
"""


class Site:
    """A subclass starts the browser."""

    def setUp(self):
        super().setUp()
        self.start_x_server("700x800")
        shutil.copytree(PROJECT / "dist/web", self.folder / "site/four")
        self.server, address = self.first_line("python3", PROJECT / "scripts/lib/serve.py", self.folder / "site", "0")
        self.url = f"{address}four/?lang=en&seed=1"
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        options = ArgOptions()
        for name, value in self.start_driver(port).items():
            options.set_capability(name, value)
        until("the driver listens", lambda: is_open(port))
        self.browser = Remote(f"http://127.0.0.1:{port}", options=options)
        self.addCleanup(self.browser.quit)
        self.browser.set_window_rect(0, 0, 500, 700)

    def page(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def status(self, part):
        try:
            status = self.page("const { dataset, textContent } = document.getElementById('status'); return { ...dataset, text: textContent };")
        except JavascriptException:
            return ""
        # A script whose page unloads under it gives nothing.
        return (status or {}).get(part) or ""

    def expect(self, part, wanted):
        until(f"the {part} has {wanted!r}", lambda: wanted in self.status(part))

    def reload(self):
        # Firefox's driver would make it a forced reload, which goes past the service worker.
        self.page("document.getElementById('status').remove(); location.reload()")
        until("the game is there", lambda: self.status("phase"))

    def press(self, *ids):
        for one in ids:
            # Any sooner, and it would be the second half of a double click.
            time.sleep(0.7)
            find = f"""return document.querySelector('[data-id="{one}"][aria-disabled="false"]')"""
            button = until(f"{one} can be pressed", lambda: self.page(find))
            ActionChains(self.browser).move_to_element(button).click().perform()

    def move(self):
        before = self.status("moves")
        self.press(self.page("""return document.querySelector('[data-id^="cell"][aria-label$="empty"]').dataset.id"""))
        until("the move is made", lambda: self.status("moves") != before)

    def save(self):
        return json.loads(json.loads(self.page("return localStorage.getItem('four-in-orbit.save')")))

    def test_the_site(self):
        self.browser.get(self.url)
        for part in (self.game_and_reload, self.friends_link, self.worker, self.backup, self.offline):
            part()
            print(f"{part.__name__} passed", flush=True)

    def game_and_reload(self):
        self.press("play-perfect")
        self.expect("phase", "turn")
        self.move()
        moves = self.status("moves")
        self.reload()
        self.expect("moves", moves)
        while until("the bot has moved", lambda: self.status("phase").replace("busy", "")) == "turn":
            self.move()
        self.assertEqual(self.save()["stats"]["orbit"]["perfect"]["losses"], 1)
        self.press("back")

    def friends_link(self):
        self.page(STAND_INS)
        self.press("invite", "cell-b2", "send-move")
        link = until("the link is shared", lambda: self.page("return given.text")).split()[-1]
        self.press("remove-game", "confirm")
        self.expect("phase", "home")
        # The save no longer knows the game, so this is what the friend sees.
        self.browser.get("about:blank")
        self.browser.get(link.replace("#", "?lang=en#"))
        self.expect("text", "Your friend plays b2, and it lands on c2")
        self.press("cell-a1")
        self.expect("text", "Now send it")

    def worker(self):
        self.page("""
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message) {
              this.addEventListener("message", ({ data }) => (window.answered ||= Boolean(data.answers)));
              post.call(this, message);
            };
            location.hash = "classic/4444443265555531";
        """)
        self.expect("text", "Best is")
        self.assertTrue(self.page("return window.answered"))

    def backup(self):
        self.page(STAND_INS + "location.hash = 'backups';")
        self.press("back-up")
        backup = json.loads(until("the file is there", lambda: self.page("return given.file")))
        self.assertEqual(backup["game"]["moves"], "b2 a1")
        old = (PROJECT / "tests/fixtures/save-v1-played.json").read_text()
        self.page("given.chosen = arguments[0]", old)
        self.press("restore", "confirm")
        self.expect("text", "Restored")
        self.assertEqual(self.save()["stats"], json.loads(old)["stats"])
        self.assertTrue(self.page("return given.hadGesture"), "a real file chooser would not open")

    def offline(self):
        is_cached = "return navigator.serviceWorker.ready.then(() => caches.match('./')).then(Boolean)"
        until("the site is cached", lambda: self.page(is_cached))
        kill(self.server)
        self.reload()
        self.page("location.hash = 'practice/orbit?moves=start&from=0&against=easy'")
        self.press("cell-b2")
        self.expect("moves", "b2 ")


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Firefox(Site, Machine):
    def start_driver(self, port):
        self.start(os.environ.get("GECKODRIVER", "geckodriver"), "--port", str(port), "--websocket-port", "0")
        # It would refuse WebGL on a software driver.
        return {"moz:firefoxOptions": {"binary": shutil.which("firefox-esr"), "prefs": {"webgl.force-enabled": True}}}


class WebKit(Site, Machine):
    def start_driver(self, port):
        self.start("WebKitWebDriver", f"--port={port}")
        return {}
