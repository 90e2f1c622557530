// The CPU time of a frame during spins, for each built site that is named. Not a test: it only prints.

import { PHONE, Player, launch, serve } from "./site.js";

const ROUNDS = 3;
const browser = await launch();
const system = await browser.newBrowserCDPSession();

/** Runs in the page. */
function countFrames() {
  const request = requestAnimationFrame;
  window.drawn = 0;
  window.requestAnimationFrame = (draw) => request((time) => (window.drawn++, draw(time)));
}

/**
 * The milliseconds of the page's thread, and of the process that draws, for one frame.
 * @param {string} url
 */
async function measure(url) {
  const context = await browser.newContext({ ...PHONE, colorScheme: "dark" });
  await context.addInitScript(countFrames);
  const player = await Player.open(context, `${url}?seed=1#new/orbit-two`, PHONE);
  const devtools = await context.newCDPSession(player.page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function read() {
    await player.phase(/turn/);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const thread = metrics.find(({ name }) => name === "TaskDuration").value;
    return [await player.page.evaluate("drawn"), thread, processInfo.find(({ type }) => type === "GPU").cpuTime];
  }
  await player.type("b2 a1");
  const before = await read();
  await player.type("d4 a4 c1 b3");
  const [frames, ...seconds] = (await read()).map((value, index) => value - before[index]);
  await context.close();
  return seconds.map((time) => (1000 * time) / frames);
}

const folders = process.argv.slice(2);
const sites = await Promise.all(folders.map((folder) => serve(folder)));
const times = sites.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, site] of sites.entries()) times[index].push(await measure(site.url));
}
const medians = times.map((rounds) => [0, 1].map((kind) => rounds.map((round) => round[kind]).sort((one, other) => one - other)[ROUNDS >> 1]));
for (const [index, folder] of folders.entries()) {
  const [thread, drawing] = medians[index].map((time, kind) => `${time.toFixed(1)} ms (${(time / medians[0][kind]).toFixed(2)})`);
  console.log(`${folder}: the page's thread ${thread}, drawing ${drawing}`);
}
await browser.close();
sites.forEach((site) => site.stop());
