import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SMALL, setUp } from "./site.js";

const visit = await setUp();
const CALM = { ...SMALL, reducedMotion: "reduce" };

test("a lesson is failed, tried again and solved", async (t) => {
  const player = await visit(t, PHONE);
  await player.press("learn");
  await player.move(() => player.press("cell-a4"));
  await player.says(/Not quite/);
  await player.press("try-again");
  await player.move(() => player.press("cell-b4"));
  await player.says(/That’s it/);
  await player.press("next-lesson");
  await player.says(/Your pieces move too/);
  assert.deepEqual((await player.save()).progress.lessons, ["landing"]);
});

test("a hint warns, then names an idea, and then shows the move", async (t) => {
  const player = await visit(t, CALM);
  await player.press("play-two", "hint");
  await player.says(/into practice/);
  await player.press("show-hint");
  await player.says(/Centre first/);
  await player.press("show-move");
  await player.says(/Play [bc][23]\. It takes the centre.* in 6 moves/);
});

test("a link opens a review, whose losing move can be tried again", async (t) => {
  const player = await visit(t, CALM, { address: "#orbit/c4-c2-c4-d2-a1-a4-a1" });
  await player.phase(/review/);
  assert.equal(await player.moves(), "c4 c2 c4 d2 a1 a4 a1");
  await player.press("turning-point");
  await player.says(/Blue missed a/);
  const before = await player.moves();
  await player.press("play-bot");
  await player.move(async () => player.press(await player.page.locator('[aria-label$="empty"]').first().getAttribute("data-id")));
  await player.press("take-back");
  await player.until("data-moves", new RegExp(`^${before}$`));
  await player.page.goBack();
  await player.phase(/review/);
  assert.match(await player.page.evaluate(() => location.hash), /^#orbit/);
  await player.page.goBack();
  await player.phase(/home/);
  assert.equal(await player.page.evaluate(() => localStorage.length), 0);
});

test("a puzzle is solved by following its hints", async (t) => {
  const player = await visit(t, CALM);
  await player.press("puzzles", "puzzle-orbit");
  await player.says(/Win in 2 moves/);
  while ((await player.phase(/turn|over/)) === "turn") {
    await player.press("hint", "show-move");
    await player.type((await player.says(/^Play/)).slice(5, 7));
  }
  await player.says(/Solved/);
  assert.equal((await player.save()).progress.puzzles.orbit, 1);
});

test("the daily puzzle is solved with help, and shared with the site's address", async (t) => {
  const prepare = (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await visit(t, CALM, { prepare });
  await player.press("daily", "daily-medium", "hint", "show-hint", "show-move");
  for (;;) {
    await player.type((await player.says(/^Play/)).slice(5, 7));
    if ((await player.phase(/turn|over/)) !== "turn") break;
    await player.press("hint", "show-move");
  }
  await player.press("share");
  await player.says(/Copied, ready to paste/);
  assert.match(await player.page.evaluate(() => navigator.clipboard.readText()), /🟨⬜⬜ Medium\n.*\nStreak: 1 day\s+http.*\/four\/#dailies\/\d+$/);
});

test("links are copied and pasted, and a bad one stays text", async (t) => {
  const prepare = (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await visit(t, CALM, { address: "#nudge/a1-b1b2b1", prepare });
  await player.press("copy-link");
  await player.says(/Link copied/);
  await player.press("back", "games", "paste-link");
  await player.until("data-moves", /^a1 b1b2b1$/);

  await player.page.evaluate(() => navigator.clipboard.writeText("orbit/b2-<img/src=x>a"));
  await player.page.keyboard.press("Control+V");
  await player.says(/Move 2 \(<img\/src=x>a\): not a cell/);
  assert.equal(await player.page.locator("#mirror img").count(), 0);

  await player.page.evaluate(() => (location.hash = "classic/4453"));
  await player.until("data-moves", /^4453$/);
});

test("a missed block is shown, and then found", async (t) => {
  const player = await visit(t, CALM, { address: "#moment/orbit?moves=b3-d3-c1-a1-c3-a2-b1&against=easy&you=second" });
  await player.says(/Watch their centre pair. Two spins/);
  await player.checkPixels();
  await player.press("show-me");
  await player.until("data-moves", /a2 b1$/);
  await player.until("data-moves", /c3$/);
  await player.says(/Two spins from now/);
  await player.press("cell-c1");
  await player.says(/Play on the mark, a1/);
  await player.type("a1");
  await player.says(/That’s it/);
});

test("a board is set up through the mirror, studied, and is there after a reload", async (t) => {
  const player = await visit(t, CALM);
  for (const id of ["rules-classic", "study", "set-up", "place-blue", "column-4", "place-orange", "column-4", "mover-orange", "study"]) {
    await player.centre(id);
    await player.button(id).dispatchEvent("click");
  }
  await player.until("data-moves", /^7:7:7:7:3x3:3o3$/);
  await player.says(/Columns worked out/);
  await player.says(/Orange can win in 16 moves/);
  await player.press("column-4");
  await player.isAt("#classic/7:7:7:7:3x3:3o3?try=7:7:7:7:3x3:3o3-4");
  await player.reload();
  await player.until("data-moves", /3o3 4$/);
});
