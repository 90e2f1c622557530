// The CPU time of a page's thread, which other load moves little.

import { Player } from "./site.js";

/** Runs in the page. Counts frames, and holds back those after the one that `isDone` waits for. */
function watchFrames() {
  const request = requestAnimationFrame;
  const meter = (window.meter = { frames: 0, hasDrawn: false, hasChanged: false, isDone: () => false });
  meter.holdWhen = (isDone) => Object.assign(meter, { isDone, held: new Promise((hold) => (meter.hold = hold)) });
  const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
  // Only text and boxes have indices, so a frame that is still blank does not count.
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...given) {
    meter.hasDrawn = true;
    draw.apply(this, given);
  };
  new MutationObserver(() => (meter.hasChanged = true)).observe(document, { subtree: true, childList: true, attributes: true });
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      if (meter.isDone()) return meter.hold(frame);
      meter.frames++;
      frame(time);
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
    return Object.assign(new Meter(), { player, devtools, url });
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

  /**
   * Chromium's throttle spins an idle thread too, so from now on only the time within tasks counts.
   * @param {number} rate
   */
  async slowDown(rate) {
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
    return this.#run("meter.isDone = () => false; meter.held.then(requestAnimationFrame)");
  }

  /** The time until the first screen is drawn and takes input. */
  start() {
    return this.#until(() => this.player.page.goto(`${this.url}?seed=1`));
  }

  /**
   * The times until a tap shows at all, and until the screen says what it has done.
   * @param {string} id
   */
  async tap(id) {
    const { player } = this;
    await player.still();
    await player.outlastDoubleTap();
    const [[x, y], untouched] = [await player.centre(id), await player.page.screenshot()];
    const touch = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    let touched;
    await this.#run("meter.hasDrawn = false; meter.holdWhen(() => meter.hasDrawn), 0");
    const down = await this.#until(
      () => touch("touchStart", [{ x, y }]),
      async () => (touched = await player.page.screenshot()),
    );
    await player.still();
    await this.#run("meter.hasChanged = false; meter.holdWhen(() => meter.hasChanged), 0");
    const up = await this.#until(() => touch("touchEnd", []));
    return [touched.equals(untouched) ? down + up : down, up];
  }

  /**
   * The mean time of a frame, from these moves' keys to the end of their spins. From now on the page's
   * clock goes by its frames, 60 to a second, so that a move has as many as on a device that keeps up.
   * @param {string} moves
   */
  async frame(moves) {
    const { page } = this.player;
    await page.evaluate(() => {
      const zero = performance.now() - (window.meter.frames * 1000) / 60;
      performance.now = () => zero + (window.meter.frames * 1000) / 60;
    });
    const [time, frames] = [await this.milliseconds(), await page.evaluate("meter.frames")];
    for (const move of moves.split(" ")) {
      await page.keyboard.type(move);
      await this.#run(`meter.holdWhen(() => document.querySelector('[data-phase="turn"][data-moves$="${move}"]')).held`);
      await this.#goOn();
    }
    return ((await this.milliseconds()) - time) / ((await page.evaluate("meter.frames")) - frames);
  }
}
