// A served copy of dist/web, a real Chromium, and a player to drive it.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 900, height: 600 } };
export const SMALL = { viewport: { width: 320, height: 568 } };

// As in src/view/input/double_tap.rs, with a margin.
const DOUBLE_TAP_MS = 400;
const FINGER_WIDTH = 50;
// Enough for the game to take an input, lay out what follows and mirror it.
const FRAMES_TO_ANSWER = 6;

// Runs in the page. Waits for that many frames, or if `idle` for so many in a row in which the game asks for none.
async function countFrames([count, idle]) {
  const [request, deadline] = [window.requestAnimationFrame, performance.now() + 120_000];
  let left = count;
  if (idle) window.requestAnimationFrame = (draw) => ((left = count), request.call(window, draw));
  try {
    while (left-- > 0) {
      if (performance.now() > deadline) throw new Error("the game goes on drawing");
      // The game asks for its next frame in a task after this one's callbacks.
      await new Promise((resolve) => request.call(window, () => setTimeout(resolve)));
    }
  } finally {
    window.requestAnimationFrame = request;
  }
}

// The site lies in a sub-folder, to show that it can.
export async function serve(built = inProject("dist/web")) {
  const root = mkdtempSync(join(tmpdir(), "orbita-site-"));
  const folder = join(root, "games/four");
  cpSync(built, folder, { recursive: true });
  const server = spawn("python3", [inProject("scripts/lib/serve.py"), root, "0"]);
  const [address] = await once(server.stdout, "data");
  const stop = () => (server.kill(), rmSync(root, { recursive: true, force: true }));
  return { url: `${String(address).trim()}games/four/`, folder, stop };
}

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(execSync("command -v chromium || command -v chromium-browser")).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic"],
  });

// For a test file. Gives `visit`, whose page closes with its test, and fails that on a console
// error or a request to another host.
export async function setUp() {
  const [shared, browser] = await Promise.all([serve(), launch()]);
  after(async () => (await browser.close(), shared.stop()));

  return async function visit(t, device, { address = "?seed=1", site = shared, prepare, expectErrors = false, keepsStorage = true } = {}) {
    const context = await browser.newContext({ locale: "en-GB", colorScheme: "dark", ...device });
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    t.after(async () => {
      await context.close();
      if (!expectErrors) assert.deepEqual(faults, []);
    });
    // The warning comes a moment after home, and would move the controls under a test's finger.
    if (keepsStorage) await context.addInitScript(() => globalThis.StorageManager && (StorageManager.prototype.persist = async () => true));
    await prepare?.(context);
    const player = await Player.open(context, site.url + address, device);
    if (!expectErrors) await player.phase(/./);
    return player;
  };
}

export class Player {
  static async open(context, url, device) {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(url);
    return Object.assign(new Player(), { page, device, status: page.locator("#status") });
  }

  async secondTab() {
    const other = await Player.open(this.page.context(), this.page.url(), this.device);
    await other.phase(/home/);
    return other;
  }

  async until(attribute, pattern) {
    const matches = ([attribute, source]) => {
      const status = document.getElementById("status");
      const value = attribute ? status?.getAttribute(attribute) : status?.textContent;
      return new RegExp(source).test(value ?? "") && value;
    };
    return (await this.page.waitForFunction(matches, [attribute, pattern.source], { polling: 30 })).jsonValue();
  }

  phase = (pattern) => this.until("data-phase", pattern);
  says = (pattern) => this.until(null, pattern);
  moves = () => this.status.getAttribute("data-moves");
  button = (id) => this.page.locator(`[data-id="${id}"]`);
  save = () => this.page.evaluate(() => JSON.parse(JSON.parse(localStorage.getItem("four-in-orbit.save"))));

  frames = () => this.page.evaluate(countFrames, [FRAMES_TO_ANSWER, false]);
  // The game draws for as long as it has input, motion or thinking left, so after this it has done all that it will.
  still = () => this.page.evaluate(countFrames, [FRAMES_TO_ANSWER, true]);
  // The one wait by the clock, since the game's own rule goes by it. It counts from when the game has had the tap.
  outlastDoubleTap = () => this.page.waitForTimeout(DOUBLE_TAP_MS);

  async centre(id) {
    await this.page.locator(`[data-id="${id}"][aria-disabled="false"]`).waitFor();
    const { x, y, width, height } = await this.button(id).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  // A real tap or click on the canvas, where the mirror says that the control is.
  async press(...ids) {
    for (const id of ids) {
      if (this.pressed) {
        await this.frames();
        const [x, y] = await this.centre(id);
        if (Math.hypot(x - this.pressed.x, y - this.pressed.y) < FINGER_WIDTH) await this.outlastDoubleTap();
      }
      const [x, y] = await this.centre(id);
      await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      this.pressed = { x, y };
    }
  }

  async move(act) {
    await this.phase(/turn/);
    const before = await this.moves();
    await act();
    await this.until("data-moves", new RegExp(`^(?!${before}$)`));
  }

  async type(moves) {
    for (const move of moves.split(" ")) await this.move(() => this.page.keyboard.type(move));
  }

  async playOut(press = (id) => this.press(id)) {
    const free = '[data-id^="cell"][aria-label$="empty"], [aria-label$="vuota"], [data-id^="column"][aria-disabled="false"]';
    while ((await this.phase(/turn|over/)) === "turn") {
      await this.move(async () => press(await this.page.locator(free).first().getAttribute("data-id")));
    }
  }

  isAt = (hash) => this.page.waitForFunction((hash) => location.hash === hash, hash, { polling: 30 });

  async loseContext() {
    const reloaded = this.page.waitForEvent("load");
    await this.page.evaluate(() => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await reloaded;
  }

  async reload() {
    await this.page.reload();
    await this.phase(/./);
  }

  // Each cell's pixels must show what its label says.
  async checkPixels() {
    await this.page.mouse.move(0, 0);
    await this.still();
    const picture = PNG.sync.read(await this.page.screenshot({ scale: "css" }));
    const cells = await this.page.locator('[data-id^="cell"]').all();
    assert.equal(cells.length, 16);
    for (const cell of cells) {
      const { x, y, width, height } = await cell.boundingBox();
      const at = 4 * (Math.round(y + 0.57 * height) * picture.width + Math.round(x + 0.34 * width));
      const [red, green, blue] = picture.data.subarray(at, at + 3);
      const seen = red > blue + 15 ? "orange" : green > red + 24 ? "light blue" : "empty";
      assert.equal((await cell.getAttribute("aria-label")).split(", ")[1], seen);
    }
  }
}

export const results = (save) =>
  Object.values(save.stats)
    .flatMap(Object.values)
    .reduce((sum, { wins, draws, losses }) => sum + wins + draws + losses, 0);
