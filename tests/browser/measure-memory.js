// What the site holds after many screens, and what a still one draws, for docs/performance.md. Not a test: it only prints.

import { Meter, fullSave } from "./meter.js";
import { SMALL, launch, serve } from "./site.js";

const SCREENS = 500;
const TOUR = `games orbit/b2-c3-a1 settings lessons lesson/landing puzzles puzzle/orbit-1 dailies ladder/nudge classic/4455
  rules/classic set-up/nudge?board=xx2:4:4:4 even-game/orbit friends backups nudge/start good-to-know
  moment/orbit?moves=b3-d3-c1-a1-c3-a2-b1&against=rank5&you=second settings/language game/200`.split(/\s+/);

/** Runs in the page. Keeps hold of the game's memory, and counts the WebGL objects that are alive. */
function watchMemory() {
  const held = (window.held = { objects: 0, memory: null });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    held.memory = instance.exports.memory;
    return instance;
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ["Buffer", "Texture", "Framebuffer", "Program", "Sampler"]) {
    for (const [name, change] of [[`create${kind}`, 1], [`delete${kind}`, -1]]) {
      const call = gl[name];
      gl[name] = function (...given) {
        held.objects += change;
        return call.apply(this, given);
      };
    }
  }
}

const [site, browser] = await Promise.all([serve(), launch()]);
const meter = await Meter.open(browser, site.url, SMALL);
const { player, devtools } = meter;
await player.page.addInitScript(watchMemory);
await player.page.evaluate((save) => localStorage.setItem("four-in-orbit.save", save), fullSave());
await meter.start();
for (let screen = 1; screen <= SCREENS; screen++) {
  // Every other screen is home, by the browser's Back.
  if (screen % 2 === 0) await player.page.goBack();
  else await player.page.evaluate((address) => (location.hash = address), TOUR[(screen >> 1) % TOUR.length]);
  await player.frames();
  if (screen % 100 > 0) continue;
  await player.still();
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const [bytes, objects] = await player.page.evaluate("[held.memory.buffer.byteLength, held.objects]");
  const megabytes = (/** @type {number} */ count) => `${(count / 1e6).toFixed(1)} MB`;
  console.log(`After ${screen} screens: ${megabytes(bytes)} of wasm memory, ${megabytes(usedSize)} of JavaScript, ${objects} WebGL objects`);
}

const frames = await player.page.evaluate("meter.frames");
await player.page.waitForTimeout(5000);
console.log(`Frames in 5 s of a still screen: ${(await player.page.evaluate("meter.frames")) - frames}`);

await browser.close();
site.stop();
