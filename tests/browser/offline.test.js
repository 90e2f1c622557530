// Offline play, and the change from one release to the next.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SMALL, serve, setUp } from "./site.js";

const visit = await setUp();
const NEXT = "r0123456789ab";

// A host whose files a test can change. `change` and `hide` return their undoing.
async function host(t) {
  const site = await serve();
  t.after(site.stop);
  const run = (command) => execSync(command, { cwd: site.folder });
  const dropTwins = (path) => run(`rm -f ${path}.br ${path}.gz`);
  const [release] = readFileSync(join(site.folder, "sw.js"), "utf8").match(/r[0-9a-f]{12}/);
  // The host tells a changed file by its time, in whole seconds.
  let time = Date.now() / 1000;
  function write(path, contents) {
    dropTwins(path);
    writeFileSync(join(site.folder, path), contents);
    utimesSync(join(site.folder, path), (time += 1000), time);
  }
  function change(path, alter) {
    const before = readFileSync(join(site.folder, path));
    write(path, alter(before));
    return () => write(path, before);
  }
  return {
    ...site,
    release,
    change,
    publish() {
      run(`mv ${release} ${NEXT}`);
      for (const path of ["index.html", "sw.js"]) change(path, (text) => String(text).replaceAll(release, NEXT));
    },
    hide(path) {
      dropTwins(path);
      run(`mv ${path} hidden`);
      return () => run(`mv hidden ${path}`);
    },
  };
}

const half = (bytes) => bytes.subarray(0, bytes.length / 2);

// Playwright's own wait takes a promise for a yes.
async function until({ page }, holds, argument) {
  const deadline = Date.now() + 60_000;
  while (!(await page.evaluate(holds, argument))) {
    assert.ok(Date.now() < deadline, `never true of ${argument}: ${holds}`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

const holds = (player, release) =>
  until(
    player,
    async (release) => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      const cacheName = `four-in-orbit ${new URL(".", location)} ${release}`;
      const cached = await Promise.all(["./", `${release}/orbita_bg.wasm`].map((path) => caches.match(path, { cacheName })));
      return cached.every(Boolean) && active.state === "activated" && !installing && !waiting;
    },
    release,
  );

// The release whose game runs, or the page's complaint.
async function running({ page }) {
  await page.locator("#status[data-phase], #retry:visible").first().waitFor({ state: "attached" });
  if (await page.locator("#retry").isVisible()) return page.locator("#problem").innerText();
  return page.evaluate(() => {
    const games = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/orbita_bg.wasm"));
    return games.at(-1).name.split("/").at(-2);
  });
}

async function reload(player) {
  await player.page.reload();
  return running(player);
}

// The check for a new release, to its end, whether it succeeds or not.
const update = ({ page }) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
    }
  });

async function firstVisit(t, site, options) {
  const player = await visit(t, SMALL, { site, ...options });
  await holds(player, site.release);
  return player;
}

async function goOffline(player, site) {
  site.stop();
  await player.page.context().setOffline(true);
}

test("it installs, takes a new release whole, and plays it offline", async (t) => {
  const site = await host(t);
  const player = await firstVisit(t, site);
  const devtools = await player.page.context().newCDPSession(player.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).name], [[], "Four in Orbit"]);

  site.publish();
  await player.reload();
  await holds(player, NEXT);
  await goOffline(player, site);
  assert.equal(await reload(player), NEXT);
  await until(player, async () => (await caches.keys()).length === 1);
  await player.press("play-two");
  await player.type("b2");
  await player.page.evaluate(() => (location.hash = "classic/4444443265555531"));
  await player.says(/can win in|force a win/);
  assert.deepEqual(player.page.workers().map((worker) => worker.url()), [`${site.url}${NEXT}/worker.js`]);
});

test("a release that arrives in part leaves the cached one playing, until it arrives whole", async (t) => {
  const site = await host(t);
  const player = await firstVisit(t, site, { expectErrors: true });
  site.publish();
  for (const damage of [
    () => site.hide(`${NEXT}/mirror.js`),
    () => site.change(`${NEXT}/orbita_bg.wasm`, half),
    () => site.change("index.html", (html) => html.subarray(0, html.lastIndexOf("</script>"))),
  ]) {
    const mend = damage();
    await update(player);
    assert.equal(await reload(player), site.release, String(damage));
    await update(player);
    mend();
  }
  await player.reload();
  await holds(player, NEXT);
  assert.equal(await reload(player), NEXT);
});

test("an open page keeps its files while another runs a new release", async (t) => {
  const site = await host(t);
  const player = await firstVisit(t, site);
  site.publish();
  await update(player);
  const other = await player.secondTab();
  assert.equal(await running(other), NEXT);
  await update(other);
  const search = `${site.release}/search_bg.wasm`;
  assert.equal(await player.page.evaluate(async (path) => (await fetch(path, { cache: "no-store" })).status, search), 200);
});

for (const [name, evict] of [
  ["an emptied cache", async () => caches.delete((await caches.keys())[0])],
  ["a cache that has lost a file", async (release) => (await caches.open((await caches.keys())[0])).delete(`${release}/orbita_bg.wasm`)],
]) {
  test(`${name} is filled again by one visit`, async (t) => {
    const site = await host(t);
    const player = await firstVisit(t, site);
    assert.ok(await player.page.evaluate(evict, site.release));
    await player.reload();
    await holds(player, site.release);
    await goOffline(player, site);
    assert.equal(await reload(player), site.release);
  });
}
