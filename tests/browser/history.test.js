import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, setUp } from "./site.js";

const visit = await setUp();
const CALM = { ...SMALL, reducedMotion: "reduce" };

test("Back, Forward and a reload keep to the screens that were opened", async (t) => {
  const player = await visit(t, CALM);
  await player.press("lessons", "lesson-2");
  await player.isAt("#lesson/together");
  await player.reload();
  await player.says(/Your pieces move too/);
  for (const [go, address, words] of [
    ["goBack", "#lessons", /How to play/],
    ["goBack", "", /Four in Orbit/],
    ["goForward", "#lessons", /How to play/],
    ["goForward", "#lesson/together", /Your pieces move too/],
  ]) {
    await player.page[go]();
    await player.says(words);
    await player.isAt(address);
  }
  await player.press("back", "back", "puzzles", "puzzle-nudge");
  await player.isAt("#puzzle/nudge-1");
  await player.loseContext();
  await player.says(/Win in 2 moves/);
  await player.page.goBack();
  await player.says(/Puzzles/);
});

test("the address follows a second link, and the move in a review", async (t) => {
  const prepare = (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await visit(t, CALM, { address: "#orbit/a1", prepare });
  await player.page.evaluate(() => navigator.clipboard.writeText("orbit/b2-c3-a1"));
  await player.page.keyboard.press("Control+V");
  await player.isAt("#orbit/b2-c3-a1");
  await player.press("previous-move");
  await player.isAt("#orbit/b2-c3-a1?move=3");
  await player.reload();
  assert.equal(await player.moves(), "b2 c3");

  await player.page.evaluate(() => (location.hash = "orbit/b2-x9"));
  await player.says(/Move 2 \(x9\)/);
  await player.isAt("#orbit/b2-c3-a1?move=3");
  await player.page.goBack();
  await player.until("data-moves", /^a1$/);
});

test("a language chosen in Settings outlasts the one in the address", async (t) => {
  const player = await visit(t, CALM, { address: "?lang=it" });
  await player.press("settings", "setting-language", "language-es", "back", "back");
  await player.says(/Cuatro/);
  await player.isAt("");
  await player.reload();
  await player.says(/Cuatro/);
});
