import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, setUp } from "./site.js";

const visit = await setUp();
const CALM = { ...SMALL, reducedMotion: "reduce" };
// Nine pieces: just past the book.
const EARLY = "#classic/444444325";
const VERDICT = /can win in 17 moves/;

// Notes what passes between the page and its workers.
function listen() {
  window.traffic = { workers: [], asked: [], stopped: [], answered: [] };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      traffic.workers.push(this);
      this.addEventListener("message", ({ data }) => data.answers && traffic.answered.push(data.id));
    }
    postMessage(message) {
      (message.words ? traffic.asked : traffic.stopped).push(message.id);
      if (!window.holdBack || !message.words) super.postMessage(message);
    }
  };
}
const listening = (context) => context.addInitScript(listen);
const count = (player, what) => player.page.evaluate((what) => traffic[what].length, what);
const some = (player, what) => player.page.waitForFunction((what) => traffic[what].length > 0, what, { polling: 10 });

test("the worker answers a Classic review, and the book its opening", async (t) => {
  const player = await visit(t, CALM, { address: "#classic/4443?move=1", prepare: listening });
  await player.says(/Orange can win in 21 moves/);
  assert.equal(await count(player, "asked"), 0);
  await player.page.evaluate((hash) => (location.hash = hash), EARLY);
  await player.says(VERDICT);
  assert.ok((await count(player, "answered")) > 0);
  assert.equal(await player.page.evaluate(() => crossOriginIsolated), false);
});

test("the worker solves Nudge once, and the page looks the rest up", async (t) => {
  const player = await visit(t, CALM, { address: "#nudge/start", prepare: listening });
  await player.says(/can win in/);
  await player.press("cell-b2");
  await player.still();
  assert.equal(await count(player, "answered"), 1);
});

test("leaving stops the search", async (t) => {
  const player = await visit(t, CALM, { prepare: listening });
  await player.page.evaluate((hash) => ((window.holdBack = true), (location.hash = hash)), EARLY);
  await some(player, "asked");
  await player.page.keyboard.press("Escape");
  await some(player, "stopped");
  const { asked, stopped } = await player.page.evaluate(() => ({ ...traffic, workers: [] }));
  assert.deepEqual(stopped, asked);

  // The worker drops what is stopped, and answers the same question asked again.
  const answered = await player.page.evaluate(async () => {
    const [worker] = traffic.workers;
    const ninePieces = new BigUint64Array([0n, 64n, 4398317060352n, 8830452760705n]);
    window.holdBack = false;
    worker.postMessage({ id: -1, words: ninePieces });
    worker.postMessage({ id: -1 });
    // Searches take turns, so one that was not dropped would end before two more have, one after the other.
    for (const id of [-2, -3]) {
      worker.postMessage({ id, words: ninePieces });
      while (!traffic.answered.includes(id)) await new Promise((resolve) => worker.addEventListener("message", resolve, { once: true }));
    }
    return traffic.answered;
  });
  assert.deepEqual(answered, [-2, -3]);
});

for (const [name, prepare] of [
  ["no workers", (context) => context.addInitScript(() => delete window.Worker)],
  ["a worker whose code is missing", (context) => context.route("**/search_bg.wasm", (route) => route.abort())],
  ["a worker that dies in silence", (context) => context.addInitScript(() => (Worker.prototype.postMessage = Worker.prototype.terminate))],
]) {
  test(`with ${name} the page finds the same answer`, async (t) => {
    const player = await visit(t, CALM, { address: EARLY, prepare, expectErrors: true });
    await player.says(VERDICT);
    assert.ok(await player.page.locator("#cover").isHidden());
  });
}

test("Perfect wins a Classic game, and a Classic puzzle is solved", async (t) => {
  const player = await visit(t, CALM, { address: "#practice/classic?moves=4&from=1&against=perfect&you=second" });
  await player.playOut((id) => player.page.keyboard.type(id.at(-1)));
  await player.phase(/over first/);
  await player.page.evaluate(() => (location.hash = "puzzles"));
  await player.press("puzzle-classic");
  await player.says(/Win in 2 moves/);
  while ((await player.phase(/turn|over/)) === "turn") {
    await player.press("hint", "show-move");
    await player.type((await player.says(/^Play column/))[12]);
  }
  assert.equal((await player.save()).progress.puzzles.classic, 1);
});
