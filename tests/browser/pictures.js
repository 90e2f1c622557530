// Plays the site, and writes what it shows into a folder, for scripts/pictures. Not a test.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { DESKTOP, PHONE, Player, launch, serve } from "./site.js";

const [folder, engine, frameMs] = [process.argv[2], process.argv[3], Number(process.argv[4])];
const [site, browser] = await Promise.all([serve(), launch()]);

const BLOCK = "moment/orbit?moves=b3-d3-c1-a1-c3-a2-b1&against=rank5&you=second";
const ranking = { rank: 5, best: 5, has_lost: true, bot_starts: [] };
const SAVE = {
  version: 2,
  ranks: { orbit: ranking, classic: { ...ranking, rank: 9, best: 9 } },
  stats: { orbit: { easy: { wins: 12, draws: 1, losses: 3 }, medium: { wins: 4, draws: 3, losses: 6 } } },
  history: [{ number: 1, rules: "orbit", opponent: "easy", player: "first", starter: "orange", seed: 1, practice: false, moves: "b3 d3 c1 a1 c3 a2 b1" }],
  started: 1,
};

/** Runs in the page. From then on its time passes only by `step`, so a slow machine films evenly. */
function stopTheClock() {
  let now = performance.now();
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (draw) => waiting.push(draw);
  window.cancelAnimationFrame = () => {};
  /** @param {number} ms */
  window.step = async (ms) => {
    now += ms;
    waiting.splice(0).forEach((draw) => draw(now));
    // The game asks for its next frame in a later task.
    await new Promise((resolve) => setTimeout(resolve, 20));
  };
}

/**
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {string} address
 */
async function open(device, address = "") {
  const context = await browser.newContext({ locale: "en-GB", colorScheme: "dark", ...device });
  await context.addInitScript((save) => {
    localStorage["four-in-orbit.save"] ??= JSON.stringify(JSON.stringify(save));
    StorageManager.prototype.persist = async () => true;
  }, SAVE);
  const player = await Player.open(context, `${site.url}?seed=1#${address}`, device);
  await player.phase(/./);
  await player.still();
  return player;
}

/**
 * @param {Player} player
 * @param {string} name
 */
async function photograph(player, name) {
  await player.still();
  await player.page.screenshot({ path: `${folder}/${name}.png` });
}

/**
 * The control of the quickest win, or else of a draw.
 * @param {Player} player
 */
async function bestCell(player) {
  const verdicts = String(execFileSync(engine, ["analyse", "orbit"], { input: await player.moves() }));
  const moves = [...verdicts.matchAll(/(\w\d)=(?:W(\d+)|D)/g)];
  return `cell-${moves.sort((one, other) => (one[2] ?? 99) - (other[2] ?? 99))[0][1]}`;
}

/** @param {Player} player */
async function film(player) {
  mkdirSync(`${folder}/film`);
  await player.page.evaluate(stopTheClock);
  let count = 0;
  /** @param {number} ms */
  const roll = async (ms) => {
    for (let passed = 0; passed < ms; passed += frameMs) {
      await player.page.evaluate((ms) => window.step(ms), frameMs);
      await player.page.screenshot({ path: `${folder}/film/${String(count++).padStart(4, "0")}.png` });
    }
  };
  while ((await player.phase(/./)) === "turn") {
    await roll(400);
    await player.page.touchscreen.tap(...(await player.centre(await bestCell(player))));
    do await roll(200);
    while ((await player.phase(/./)) === "busy");
  }
  await roll(3000);
}

const phone = { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const light = { ...phone, colorScheme: "light" };
await film(await open({ ...phone, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 }, "new/orbit-rank"));

const player = await open(phone);
await photograph(player, "1-home");
await player.press("play-rank");
while ((await player.phase(/turn|over/)) === "turn") await player.move(async () => player.press(await bestCell(player)));
await photograph(player, "2-win");
await photograph(await open(phone, BLOCK), "3-ahead");
await photograph(await open(light, "classic/34455656626?move=9"), "4-review");
const wide = { ...DESKTOP, viewport: { width: 1280, height: 720 } };
await photograph(await open(wide), "desktop");

await browser.close();
site.stop();
