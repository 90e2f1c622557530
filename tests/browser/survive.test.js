import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SMALL, results, setUp } from "./site.js";

const visit = await setUp();
const withScript = (script) => ({ prepare: (context) => context.addInitScript(script) });

function blockStorage() {
  const get = () => {
    throw new DOMException("blocked", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
}

test("a reload in mid-spin keeps the move", async (t) => {
  const player = await visit(t, SMALL);
  await player.press("play-two");
  await player.type("b2 a1");
  await player.reload();
  await player.phase(/turn/);
  assert.equal(await player.moves(), "b2 a1");
  await player.checkPixels();
});

test("a reload at home, before anything is saved, stays there", async (t) => {
  const player = await visit(t, SMALL);
  await player.reload();
  await player.still();
  await player.press("settings");
  await player.isAt("#settings");
});

test("a lost context comes back to the same game, even with storage blocked", async (t) => {
  const player = await visit(t, SMALL, withScript(blockStorage));
  await player.says(/nothing will be saved/);
  await player.press("play-two");
  await player.type("b2 a1");
  await player.says(/not being saved/);
  await player.loseContext();
  await player.type("d4");
  assert.equal(await player.moves(), "b2 a1 d4");
  await player.phase(/turn/);
  await player.checkPixels();
});

test("a reload keeps a friend's game with storage blocked, or cleared", async (t) => {
  for (const options of [withScript(blockStorage), withScript(() => location.host && localStorage.clear())]) {
    const player = await visit(t, SMALL, { address: "#new/orbit-friend", ...options });
    await player.type("b2");
    // Only then does the address hold the move.
    await player.press("send-move");
    await player.page.waitForFunction(() => location.hash.includes("orbit-b2/"));
    await player.reload();
    await player.until("data-moves", /^b2$/);
  }
});

function fillStorage() {
  for (let size = 1 << 22, key = 0; size > 0; key++) {
    try {
      localStorage.setItem(key, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("a move that full storage refused outlasts a reload, before and after room is made", async (t) => {
  const player = await visit(t, SMALL);
  await player.press("play-two");
  await player.type("b2");
  await player.page.evaluate(fillStorage);
  await player.type("a1");
  await player.says(/not being saved/);
  await player.reload();
  await player.until("data-moves", /^b2 a1$/);
  await player.page.evaluate(() => localStorage.removeItem("0"));
  await player.reload();
  await player.until("data-moves", /^b2 a1$/);
  assert.equal((await player.save()).game.moves, "b2 a1");
});

test("with storage full the game plays on, and saves once there is room", async (t) => {
  const player = await visit(t, SMALL);
  await player.page.evaluate(fillStorage);
  await player.press("play-two");
  await player.type("b2");
  await player.says(/not being saved/);
  await player.page.evaluate(() => localStorage.clear());
  await player.type("a1");
  assert.equal((await player.save()).game.moves, "b2 a1");
});

test("a damaged save is kept under another key", async (t) => {
  const player = await visit(t, SMALL, withScript(() => location.host && localStorage.setItem("four-in-orbit.save", "{oops")));
  await player.says(/kept as four-in-orbit.damaged-1/);
  assert.equal(await player.page.evaluate(() => localStorage.getItem("four-in-orbit.damaged-1")), "{oops");
});

test("a save of format 1 opens whole, and is copied before the first write", async (t) => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/save-v1-played.${name}`, import.meta.url), "utf8");
  const [stored, old] = [JSON.stringify(fixture("stored").trim()), JSON.parse(fixture("json"))];
  const prepare = (context) => context.addInitScript((save) => location.host && localStorage.setItem("four-in-orbit.save", save), stored);
  const player = await visit(t, SMALL, { prepare });
  await player.press("rules-classic", "rules-nudge", "resume");
  await player.until("data-moves", new RegExp(`^${old.game.moves}`));
  const { version, history, stats, progress } = await player.save();
  assert.deepEqual([version, history, stats, progress.lessons], [2, old.history, old.stats, old.progress.lessons]);
  assert.equal(await player.page.evaluate(() => localStorage.getItem("four-in-orbit.format1-1")), stored);
});

test("two tabs keep each other's results", async (t) => {
  const one = await visit(t, { ...SMALL, reducedMotion: "reduce" });
  const other = await one.secondTab();
  // A tab that is behind another gets about one frame a second.
  await one.page.bringToFront();
  await one.press("play-perfect");
  await one.playOut();
  await other.page.bringToFront();
  await other.press("play-hard");
  await other.playOut();
  await one.page.bringToFront();
  await one.press("play-again");
  await one.phase(/turn/);
  assert.equal(results(await one.save()), 2);
});

for (const [name, prepare, message] of [
  ["no WebGL2", (context) => context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)), /needs WebGL2/],
  ["a failed download", (context) => context.route("**/*.wasm", (route) => route.abort()), /could not be downloaded/],
  ["a missing script", (context) => context.route("**/mirror.js", (route) => route.fulfill({ status: 404 })), /could not be downloaded/],
  // Bevy panics when its canvas is gone.
  ["a panic", (context) => context.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.querySelector = () => null))), /has stopped/],
]) {
  test(`${name} gives a plain message`, async (t) => {
    const { page } = await visit(t, SMALL, { prepare, expectErrors: true });
    await page.locator("#retry").waitFor();
    assert.match(await page.locator("#problem").innerText(), message);
  });
}
