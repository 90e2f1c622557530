// The CPU time of a page's thread and of the GPU's process, which other load moves little.

import { readFileSync } from "node:fs";
import { Player } from "./site.js";

/** @param {number[]} values */
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/**
 * Prints the times of both sites, which were taken in pairs.
 * @param {string} what
 * @param {number[][]} times
 */
export function compare(what, [before, now]) {
  const list = (/** @type {number[]} */ times) =>
    `${median(times).toFixed(1)} ms (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`;
  const ratio = median(now.map((time, turn) => time / before[turn]));
  console.log(`${what}: ${list(now)} against ${list(before)}. The median ratio of the pairs is ${ratio.toFixed(2)}`);
}

/** The most that a save keeps of past games and of games with friends, as it is stored. */
export function fullSave() {
  const save = JSON.parse(readFileSync(new URL("../fixtures/save-v2.json", import.meta.url), "utf8"));
  const copies = (/** @type {number} */ count, /** @type {object[]} */ games, /** @type {number} */ from) =>
    Array.from({ length: count }, (_, index) => ({ ...games[index % games.length], number: from + index, seed: from + index }));
  const friends = copies(20, [{ ...save.game, opponent: "friend" }], 200);
  const full = { ...save, history: copies(50, save.history, 100), other_games: friends, unseen: [], started: 300, rules: "orbit", settings: {} };
  return JSON.stringify(JSON.stringify(full));
}

/** Runs in the page. Counts frames, and holds back those after the one that `isDone` waits for. */
function watchFrames() {
  const request = requestAnimationFrame;
  const meter = (window.meter = { frames: 0, updated: 0, drawn: 0, hasDrawn: false, hasChanged: false, isDone: () => false });
  meter.holdWhen = (isDone) => Object.assign(meter, { isDone, held: new Promise((hold) => (meter.hold = hold)) });
  // The worker's answers wait for a frame too, so more than one callback can be held.
  const waiting = [];
  meter.goOn = () => {
    meter.isDone = () => false;
    waiting.splice(0).forEach((frame) => requestAnimationFrame(frame));
  };
  const counted = new Set();
  const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
  // Only text and boxes have indices, so a frame that is still blank does not count.
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...given) {
    meter.hasDrawn = true;
    draw.apply(this, given);
  };
  // wgpu ends every frame of the game with a fence, and presents those that were drawn with a call of their own.
  for (const [name, counter] of [["fenceSync", "updated"], ["drawArrays", "drawn"]]) {
    const call = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      counted.add(counter);
      return call.apply(this, given);
    };
  }
  new MutationObserver(() => (meter.hasChanged = true)).observe(document, { subtree: true, childList: true, attributes: true });
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      if (meter.isDone()) return meter.hold(waiting.push(frame));
      meter.frames++;
      frame(time);
      counted.forEach((counter) => meter[counter]++);
      counted.clear();
    });
  meter.holdWhen(() => meter.hasDrawn && document.querySelector("[data-phase]"));
}

export class Meter {
  #metric = "ThreadTime";

  /**
   * A page of the site that has not loaded the game yet.
   * @param {import("playwright-core").Browser} browser
   * @param {string} url
   * @param {import("playwright-core").BrowserContextOptions} device
   */
  static async open(browser, url, device) {
    const context = await browser.newContext({ locale: "en-GB", colorScheme: "dark", serviceWorkers: "block", ...device });
    await context.addInitScript(watchFrames);
    await context.addInitScript(() => (StorageManager.prototype.persist = async () => true));
    const player = await Player.open(context, `${url}licences.txt`, device);
    const devtools = await context.newCDPSession(player.page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    return Object.assign(new Meter(), { player, devtools, url, system: await browser.newBrowserCDPSession() });
  }

  /**
   * Playwright's own way would add its scripts' time to the page's.
   * @param {string} expression
   */
  #run(expression) {
    return this.devtools.send("Runtime.evaluate", { expression, awaitPromise: true });
  }

  async milliseconds() {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === this.#metric).value;
  }

  /** The time of the process that draws for all pages, once it has drawn all that this one asked for. */
  async #gpuMilliseconds() {
    await this.player.still();
    const { processInfo } = await this.system.send("SystemInfo.getProcessInfo");
    return 1000 * processInfo.find(({ type }) => type === "GPU").cpuTime;
  }

  /**
   * Chromium's throttle spins an idle thread too, so from now on only the time within tasks counts.
   * @param {number} rate
   */
  async #slowDown(rate) {
    this.#metric = "TaskDuration";
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate });
  }

  /**
   * The time from `act` to the end of the frame that is waited for. Frames go on afterwards.
   * @param {() => Promise<unknown>} act
   * @param {() => Promise<unknown>} [look] runs while that frame is on screen
   */
  async #until(act, look) {
    const before = await this.milliseconds();
    await act();
    await this.#run("meter.held");
    const time = (await this.milliseconds()) - before;
    await look?.();
    await this.#goOn();
    return time;
  }

  #goOn() {
    return this.#run("meter.goOn()");
  }

  /** The time until the first screen is drawn and takes input. */
  start() {
    return this.#until(() => this.player.page.goto(`${this.url}?seed=1`));
  }

  /**
   * The times until a tap shows at all, and until the screen says what it has done.
   * @param {string} id
   * @param {number} slowdown
   */
  async tap(id, slowdown) {
    const { player } = this;
    await player.still();
    await player.outlastDoubleTap();
    const [[x, y], untouched] = [await player.centre(id), await player.page.screenshot()];
    const touch = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    let touched;
    await this.#slowDown(slowdown);
    await this.#run("meter.updated = 0; meter.holdWhen(() => meter.updated > 0), 0");
    const down = await this.#until(
      () => touch("touchStart", [{ x, y }]),
      async () => (touched = await player.page.screenshot()),
    );
    await player.still();
    await this.#run("meter.hasChanged = false; meter.holdWhen(() => meter.hasChanged), 0");
    const up = await this.#until(() => touch("touchEnd", []));
    // A slowed page keeps a core busy, even while it waits for the other site.
    await this.#slowDown(1);
    await player.still();
    return [touched.equals(untouched) ? down + up : down, up];
  }

  /**
   * The mean times of a frame, from these moves' keys to the end of their spins. From now on the page's
   * clock goes by its frames, 60 to a second, so that a move has as many as on a device that keeps up.
   * @param {string} moves
   */
  async frame(moves) {
    const { page } = this.player;
    await page.evaluate(() => {
      const zero = performance.now() - (window.meter.frames * 1000) / 60;
      performance.now = () => zero + (window.meter.frames * 1000) / 60;
    });
    const gpuBefore = await this.#gpuMilliseconds();
    await page.evaluate("meter.updated = meter.drawn = 0");
    const before = await this.milliseconds();
    for (const move of moves.split(" ")) {
      await page.keyboard.type(move);
      await this.#run(`meter.holdWhen(() => document.querySelector('[data-phase="turn"][data-moves$="${move}"]')).held`);
      await this.#goOn();
    }
    const ofThePage = ((await this.milliseconds()) - before) / (await page.evaluate("meter.updated"));
    const gpu = (await this.#gpuMilliseconds()) - gpuBefore;
    const [updated, drawn] = await page.evaluate("[meter.updated, meter.drawn]");
    return { page: ofThePage, gpu: gpu / updated, gpuIfDrawn: gpu / drawn };
  }
}
