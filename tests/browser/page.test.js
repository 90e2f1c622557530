import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { PHONE, SMALL, setUp } from "./site.js";

const visit = await setUp();

// As in a browser that asks with a bubble, and knows no clipboard permission.
function refuseClipboard() {
  const refuse = () => Promise.reject(new DOMException("dismissed", "NotAllowedError"));
  Object.assign(navigator.clipboard ?? {}, { readText: () => ((window.asked = true), refuse()), writeText: refuse });
  navigator.permissions.query = () => Promise.reject(new TypeError());
  window.prompt = () => (window.prompted = true) && null;
}

test("a link that cannot be copied can be selected, and a dismissed paste asks no more", async (t) => {
  const player = await visit(t, SMALL, { address: "#orbit/b2", prepare: (context) => context.addInitScript(refuseClipboard) });
  await player.press("copy-link");
  await player.page.locator("#link:focus").waitFor();
  const selected = await player.page.locator("#link").evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  assert.equal(selected, player.page.url());
  await player.press("back", "games", "paste-link");
  await player.page.waitForFunction(() => window.asked);
  assert.deepEqual([await player.page.evaluate(() => window.prompted), await player.page.locator("#link").isVisible()], [undefined, false]);
});

test("a Russian layout types a cell, and Ctrl with the wheel is left to the browser", async (t) => {
  const player = await visit(t, SMALL, { address: "#new/orbit-two" });
  const keys = [{ key: "и", code: "KeyB" }, { key: "2", code: "Digit2" }];
  await player.move(() => player.page.evaluate((keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent("keydown", key))), keys));
  assert.equal(await player.moves(), "b2");
  const isLeft = (ctrlKey) => document.getElementById("game").dispatchEvent(new WheelEvent("wheel", { ctrlKey, deltaY: 9, cancelable: true, bubbles: true }));
  assert.deepEqual([await player.page.evaluate(isLeft, true), await player.page.evaluate(isLeft, false)], [true, false]);
});

test("the theme follows the browser until one is chosen, and so does the page around the canvas", async (t) => {
  const player = await visit(t, { ...SMALL, colorScheme: "light", reducedMotion: "reduce" }, { address: "#settings/theme" });
  async function isIn(theme, ground) {
    await player.page.locator(`html[data-theme="${theme}"]`).waitFor();
    assert.equal(await player.page.locator('meta[name="theme-color"]').getAttribute("content"), `rgb(${ground.join(", ")})`);
    await player.still();
    // The glow tints even the corner a little.
    const corner = PNG.sync.read(await player.page.screenshot()).data.subarray(0, 3);
    assert.ok(ground.every((value, index) => Math.abs(value - corner[index]) < 30), `${corner.join()} in ${theme}`);
  }
  await isIn("light", [241, 236, 228]);
  await player.page.emulateMedia({ colorScheme: "dark" });
  await isIn("dark", [8, 11, 28]);
  await player.button("theme-light").press("Enter");
  await isIn("light", [241, 236, 228]);
});

test("high contrast, the text's size and help on keys follow the browser", async (t) => {
  const player = await visit(t, { ...SMALL, hasTouch: true, isMobile: true, contrast: "more" }, { address: "#settings" });
  await player.button("contrast-off").waitFor();
  const height = async () => (await player.button("setting-theme").boundingBox()).height;
  const usual = await height();
  await player.page.evaluate(() => {
    document.documentElement.style.fontSize = "24px";
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.page.waitForFunction((usual) => document.querySelector('[data-id="setting-theme"]').offsetHeight > 1.2 * usual, usual);
  await player.page.evaluate(() => (location.hash = "rules/orbit"));
  await player.page.getByText("Games and results").waitFor({ state: "attached" });
  assert.equal(await player.page.getByText("Keyboard").count(), 0);
});

// Stands in for the date alone: timers and frames keep their pace, but for the slow look at the date.
function settableDate() {
  const [RealDate, realInterval] = [Date, setInterval];
  window.now = RealDate.UTC(2026, 0, 10, 12);
  window.Date = class extends RealDate {
    constructor() {
      super(window.now);
    }
  };
  window.setInterval = (work, wait) => realInterval(work, Math.min(wait, 200));
}

test("a list left open follows the date, even to before 1970", async (t) => {
  const save = JSON.stringify(JSON.stringify({ version: 1, progress: { last_daily: 20463, streak: 3 } }));
  const prepare = async (context) => {
    await context.addInitScript(settableDate);
    await context.addInitScript((save) => location.host && localStorage.setItem("four-in-orbit.save", save), save);
  };
  const player = await visit(t, { ...SMALL, timezoneId: "UTC" }, { address: "#puzzles", prepare });
  const shows = (words) => player.page.locator(`[data-id="puzzle-daily"][aria-label*="${words}"]`).waitFor();
  await shows("puzzles. solved");
  // So that only the new day can wake the game.
  await player.still();
  await player.page.evaluate(() => (window.now += 86_400_000));
  await shows("not solved yet. Streak: 3");
  await player.page.evaluate(() => (window.now = -1e10));
  await shows("not solved yet. Days");
  await player.press("puzzle-daily", "daily-medium");
  await player.isAt("#daily/0");
});

test("an exploring finger finds the controls, and each kind of press acts once", async (t) => {
  const player = await visit(t, { ...SMALL, hasTouch: true, reducedMotion: "reduce" }, { address: "#orbit/b2-c3-a1-d4-a1" });
  const [x, y] = await player.centre("previous-move");
  assert.equal(await player.page.evaluate(([x, y]) => document.elementFromPoint(x, y).dataset.id, [x, y]), "previous-move");
  const button = player.button("previous-move");
  // As VoiceOver does it.
  async function doubleTap() {
    for (const type of ["pointerdown", "pointerup"]) await button.dispatchEvent(type, { width: 0, height: 0, pointerType: "touch" });
    await button.dispatchEvent("click", { detail: 1 });
  }
  for (const [press, left] of [[() => button.click(), "b2 c3 a1 d4"], [() => button.tap(), "b2 c3 a1"], [doubleTap, "b2 c3"]]) {
    await press();
    await player.until("data-moves", new RegExp(`^${left}$`));
    await player.outlastDoubleTap();
    await player.still();
    assert.equal(await player.moves(), left);
  }
  await player.says(/Blue plays c3, and it lands on b3/);
});

test("the wheel scrolls over a control, and what is out of view is not under the finger", async (t) => {
  const player = await visit(t, { ...SMALL, viewport: { width: 320, height: 454 } }, { address: "#settings" });
  const isFound = (id) => player.button(id).evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === button;
  });
  assert.equal(await isFound("reset-stats"), false);
  await player.page.mouse.move(...(await player.centre("setting-motion")));
  await player.page.mouse.wheel(0, 300);
  await player.page.waitForFunction(() => document.querySelector('[data-id="setting-language"]').style.pointerEvents === "none");
  assert.deepEqual([await isFound("reset-stats"), await isFound("back")], [true, true]);
});

test("the loading page follows the saved language, and else the first that it knows", async (t) => {
  const save = JSON.stringify(JSON.stringify({ version: 2, settings: { language: "fr" } }));
  for (const [address, stored, title] of [["", save, "Quatre en orbite"], ["", "{oops", "Quatro em órbita"], ["?lang=nl, de", save, "Vier im Orbit"]]) {
    async function prepare(context) {
      await context.route("**/*.wasm", (route) => route.abort());
      await context.addInitScript((save) => location.host && localStorage.setItem("four-in-orbit.save", save), stored);
    }
    const { page } = await visit(t, { ...SMALL, locale: "pt-BR" }, { address, prepare, expectErrors: true });
    assert.equal(await page.locator("#cover h1").innerText(), title);
  }
});

test("the very first screen is laid out for the window", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      const look = () => (window.firstPlace ??= document.querySelector('[data-id="settings"]')?.style.cssText);
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
  for (const device of [SMALL, PHONE]) {
    const player = await visit(t, device, { prepare });
    await player.still();
    const [first, settled] = await player.button("settings").evaluate((button) => [firstPlace, button.style.cssText]);
    assert.equal(first, settled);
    await player.page.close();
  }
});
