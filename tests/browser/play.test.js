import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, SMALL, results, setUp } from "./site.js";

const visit = await setUp();
const NO_LINE = "c4 a2 d1 a4 c4 b1 a2 c4 b2 b3 c1 b4 a2 c3 c2 d3";

for (const [name, device] of [["a phone, by touch", PHONE], ["a desktop, by mouse", DESKTOP]]) {
  test(`a whole game against the bot on ${name}`, async (t) => {
    const player = await visit(t, device);
    await player.press("play-medium");
    await player.move(() => player.press("cell-a1"));
    await player.phase(/turn/);
    await player.checkPixels();
    await player.playOut();
    await player.checkPixels();
    assert.equal(results(await player.save()), 1);
    await player.page.mouse.wheel(300, 300);
    await player.page.keyboard.press("PageDown");
    assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
    await player.page.goBack();
    await player.phase(/home/);
  });
}

test("two players go through the final spins", async (t) => {
  const player = await visit(t, SMALL);
  await player.press("play-two");
  for (const cell of NO_LINE.split(" ")) await player.move(() => player.press(`cell-${cell}`));
  for (const spin of [1, 2, 3, 4, 5]) await player.says(new RegExp(`Final spin ${spin} of 5`));
  await player.phase(/over draw/);
  await player.checkPixels();
});

test("a game of Nudge, with a slide", async (t) => {
  const player = await visit(t, { ...SMALL, hasTouch: true });
  await player.press("rules-nudge", "play-easy");
  await player.move(() => player.press("cell-a1"));
  await player.phase(/turn/);
  await player.press(await player.page.locator('[aria-label$="can slide"]').first().getAttribute("data-id"));
  const target = await player.page.locator('[aria-label$="slide here"]').first().getAttribute("data-id");
  await player.press(target);
  await player.says(/Now place/);
  await player.playOut();
  assert.match((await player.moves()).split(" ")[2], new RegExp(`^..${target.slice(5)}..$`));
  await player.checkPixels();
});

test("a game of Classic against Hard", async (t) => {
  const player = await visit(t, SMALL);
  await player.press("rules-classic", "play-hard");
  await player.playOut();
  assert.equal((await player.save()).stats.classic.hard.losses, 1);
});

test("a game by the mirror's buttons alone, which is the game that the desktop plays", async (t) => {
  const player = await visit(t, SMALL, { address: "?seed=7&lang=it" });
  const activate = (id) => player.button(id).press("Enter");
  await player.says(/Quattro in orbita/);
  await activate("play-hard");
  await player.playOut(activate);
  assert.equal(await player.moves(), readFileSync(new URL("../fixtures/seed-7.txt", import.meta.url), "utf8").trim());
});

test("the keyboard reaches a game, plays and leaves", async (t) => {
  const player = await visit(t, SMALL);
  const focusIs = (id) => player.page.locator(`[data-id="${id}"]:focus`).waitFor();
  await player.page.keyboard.press("ArrowDown");
  await focusIs("play-rank");
  for (let tile = 0; tile < 5; tile++) await player.page.keyboard.press("Tab");
  await player.page.keyboard.press("Space");
  await focusIs("cell-b3");
  await player.page.keyboard.press("ArrowLeft");
  await focusIs("cell-a3");
  await player.move(() => player.page.keyboard.press("Enter"));
  await player.type("D4");
  assert.equal(await player.moves(), "a3 d4");
  await player.page.keyboard.press("Escape");
  await player.phase(/home/);
});

test("the canvas stays sharp and clear of a notch through a rotation", async (t) => {
  const player = await visit(t, PHONE);
  await player.press("play-two");
  await player.type("b2");
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 60 } });
  await player.page.setViewportSize({ width: 700, height: 360 });
  await player.page.waitForFunction(() => document.getElementById("game").width === 1050);
  await player.phase(/turn/);
  await player.checkPixels();
  assert.ok((await player.button("cell-a1").boundingBox()).x >= 60);
});

test("a still screen draws nothing", async (t) => {
  const player = await visit(t, SMALL);
  await player.press("play-two");
  await player.type("b2");
  await player.phase(/turn/);
  await player.page.evaluate(() => {
    const request = requestAnimationFrame;
    window.lastFrame = performance.now();
    window.requestAnimationFrame = (callback) => ((window.lastFrame = performance.now()), request(callback));
  });
  await player.page.waitForFunction(() => performance.now() - window.lastFrame > 2000, null, { polling: 100 });
  const still = await player.page.evaluate(() => window.lastFrame);
  await player.type("a1");
  assert.ok((await player.page.evaluate(() => window.lastFrame)) > still, "the spy sees no frames");
});

test("a frame in which nothing changes is not drawn", async (t) => {
  const player = await visit(t, SMALL, { address: "#new/orbit-two" });
  await player.still();
  await player.page.evaluate(() => {
    const gl = document.getElementById("game").getContext("webgl2");
    window.calls = { fenceSync: 0, drawArrays: 0 };
    for (const name in calls) gl[name] = (...given) => (calls[name]++, WebGL2RenderingContext.prototype[name].apply(gl, given));
  });
  await player.page.mouse.move(2, 2);
  await player.still();
  assert.deepEqual(await player.page.evaluate("[calls.fenceSync > 0, calls.drawArrays]"), [true, 0]);
  await player.type("b2");
  await player.checkPixels();
});

test("shaders are compiled before they are needed, and flat values come from the first corner", async (t) => {
  function spy() {
    const gl = WebGL2RenderingContext.prototype;
    const [link, getExtension] = [gl.linkProgram, gl.getExtension];
    window.programs = 0;
    gl.linkProgram = function (program) {
      window.programs++;
      link.call(this, program);
    };
    // As in Safari. Chromium offers it only where the first corner is the faster one.
    const provoking = { FIRST_VERTEX_CONVENTION_WEBGL: "first", provokingVertexWEBGL: (corner) => (window.corner = corner) };
    gl.getExtension = function (name) {
      return name === "WEBGL_provoking_vertex" ? provoking : getExtension.call(this, name);
    };
  }
  const player = await visit(t, { ...SMALL, reducedMotion: "reduce" }, { prepare: (context) => context.addInitScript(spy) });
  await player.still();
  const programs = await player.page.evaluate("programs");
  await player.press("rules-classic", "play-two");
  await player.type("1 2 1 2 1 2 1");
  await player.phase(/over/);
  await player.press("back", "games");
  await player.still();
  assert.deepEqual(await player.page.evaluate("[programs, corner]"), [programs, "first"]);
});

test("a screen past the texture limit still plays", async (t) => {
  const lowerLimit = () => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  };
  const player = await visit(t, { viewport: { width: 2400, height: 400 } }, { prepare: (context) => context.addInitScript(lowerLimit) });
  await player.press("play-two");
  await player.move(() => player.press("cell-d1"));
  assert.equal(await player.moves(), "d1");
});
