// How long taps wait on a slow phone, for docs/performance.md, beside the site that is named. Not a test: it only prints.

import { Meter, fullSave, median } from "./meter.js";
import { PHONE, launch, serve } from "./site.js";

const ROUNDS = Number(process.argv[3] ?? 3);
const SLOWDOWN = 4;
const DEVICE = { ...PHONE, deviceScaleFactor: 1 };

// An id in brackets opens or leaves a page that the older site lacks. It is pressed only on this one, and is not timed.
const TAPS = `play-rank cell-b2 ahead-2 ahead-0 hint show-hint back games game-1 previous-move back rules-classic back
  puzzles puzzle-orbit back back lessons lesson-1 back back study column-4 back settings (setting-theme) theme-light (back)
  (setting-language) language-de (back) back rules-nudge rules-classic play-rank column-4 back`.split(/\s+/);
const TIMED = TAPS.filter((id) => !id.startsWith("("));

const [browser, ...sites] = await Promise.all([launch(), serve(process.argv[2]), serve()]);

/** For each site and each tap, its waits in every round. */
const waits = sites.map(() => TIMED.map(() => /** @type {number[][]} */ ([])));
for (let round = 0; round < ROUNDS; round++) {
  const meters = [];
  for (const { url } of sites) {
    const meter = await Meter.open(browser, url, DEVICE);
    await meter.player.page.evaluate((save) => localStorage.setItem("four-in-orbit.save", save), fullSave());
    await meter.start();
    await meter.player.still();
    meters.push(meter);
  }
  let tap = 0;
  for (const id of TAPS) {
    if (id.startsWith("(")) {
      await meters[1].tap(id.slice(1, -1), 1);
      continue;
    }
    for (const [index, meter] of meters.entries()) waits[index][tap].push(await meter.tap(id, SLOWDOWN));
    tap++;
  }
  for (const { player } of meters) await player.page.context().close();
}

for (const [part, name] of ["first", "whole"].entries()) {
  const [before, now] = waits.map((taps) => taps.map((rounds) => Math.round(median(rounds.map((wait) => wait[part])))));
  console.log(`To the ${name} answer, in ms: ${TIMED.map((id, tap) => `${id} ${now[tap]}/${before[tap]}`).join(", ")}`);
  for (const [which, pick] of Object.entries({ median, longest: (/** @type {number[]} */ times) => Math.max(...times) })) {
    console.log(`The ${which} ${name} answer: ${pick(now)} ms against ${pick(before)}, which is ${(pick(now) / pick(before)).toFixed(2)}`);
  }
}

await browser.close();
sites.forEach(({ stop }) => stop());
