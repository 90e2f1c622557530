// The browser's figures for docs/performance.md. Not a test: it only prints.

import { DESKTOP, Player, SMALL, launch, serve } from "./site.js";

const [site, browser] = await Promise.all([serve(), launch()]);
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1].toFixed(1);

function watch() {
  new MutationObserver(() => (window.playableAt ??= performance.now())).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
  window.drawn = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      window.drawn.push({ start, work: performance.now() - start });
    });
}

async function open(device, megabits) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  await context.addInitScript(watch);
  const player = await Player.open(context, "about:blank", device);
  if (megabits) {
    const devtools = await context.newCDPSession(player.page);
    const throughput = megabits * 125_000;
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 50, downloadThroughput: throughput, uploadThroughput: throughput });
  }
  await player.page.goto(`${site.url}?seed=1`);
  await player.phase(/home/);
  return player;
}

for (const megabits of [0, 20]) {
  const times = [];
  for (let visit = 0; visit < 3; visit++) {
    const { page } = await open(DESKTOP, megabits);
    times.push((await page.evaluate(() => window.playableAt)) / 1000);
    await page.context().close();
  }
  console.log(`first playable screen, ${megabits ? `${megabits} Mbit/s` : "no throttle"}: ${median(times)} s`);
}

const player = await open(SMALL);
await player.press("play-two");
await player.type("b2 a1");
await player.page.evaluate(() => (window.drawn = []));
await player.type("d4 a4 c1");
await player.phase(/turn/);
const frames = await player.page.evaluate(() => window.drawn.filter(({ work }) => work > 0.3));
const gaps = frames.slice(1).map(({ start }, index) => start - frames[index].start);
console.log(`a frame during spins: ${median(frames.map(({ work }) => work))} ms of work, one every ${median(gaps)} ms`);
await player.still();
await player.page.evaluate(() => (window.drawn = []));
await player.page.waitForTimeout(5000);
console.log(`frames in 5 s of a still screen: ${await player.page.evaluate(() => window.drawn.length)}`);

await player.press("back", "rules-nudge", "play-perfect");
await player.playOut();
const thinking = async ({ status }) => Number(await status.getAttribute("data-thinking")).toFixed(1);
console.log(`most thinking in one frame, in Nudge: ${await thinking(player)} ms`);

const classic = await open(SMALL);
await classic.press("rules-classic", "play-perfect");
await classic.playOut();
await classic.page.evaluate(() => (location.hash = "classic/4444443265555531"));
await classic.until("data-moves", /^4444443/);
await classic.page.waitForTimeout(15_000);
await classic.page.evaluate(() => (location.hash = "puzzle/classic-19"));
await classic.press("hint");
await classic.says(/^Play/);
console.log(`the same in Classic: ${await thinking(classic)} ms`);

await browser.close();
site.stop();
