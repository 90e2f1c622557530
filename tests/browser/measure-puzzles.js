// How long puzzles of every kind and level, and dealt boards, take to open, for docs/performance.md. Not a test: it only prints.

import { readFileSync } from "node:fs";
import { Player, SMALL, launch, serve } from "./site.js";

const EACH = Number(process.argv[2] ?? 5);
const RULES = ["orbit", "nudge", "classic"];
// The save's levels at which the wins take 3, 5, 7 and 9 moves.
const LEVELS = [0, 4, 8, 12];
const STAGES = [
  ...[10, 11, 12].map((rank) => ({ opponent: `rank${rank}`, won: 0 })),
  ...[0, 1, 3, 6, 9, 10].map((won) => ({ opponent: "deep", won })),
];

/**
 * Runs in the page. The milliseconds until that address has a board.
 * @param {string} address
 * @returns {Promise<number>}
 */
function timeToOpen(address) {
  const start = performance.now();
  location.hash = address;
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-id="hint"]')) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

const [site, browser] = await Promise.all([serve(), launch()]);
const save = JSON.parse(readFileSync(new URL("../fixtures/save-v2.json", import.meta.url), "utf8"));
for (const level of LEVELS) {
  // A new page has solved nothing yet, as when a player first opens a puzzle.
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...SMALL });
  const progress = { puzzle_level: Object.fromEntries(RULES.map((rules) => [rules, level])) };
  const text = JSON.stringify(JSON.stringify({ ...save, progress, reopen: false, settings: {} }));
  await context.addInitScript((/** @type {string} */ text) => localStorage.setItem("four-in-orbit.save", text), text);
  const player = await Player.open(context, site.url, SMALL);
  await player.phase(/home/);
  for (const series of RULES.flatMap((rules) => [`puzzle/${rules}`, `block/${rules}`])) {
    const times = [];
    for (let number = 1; number <= EACH; number++) {
      await player.still();
      times.push(Math.round(await player.page.evaluate(timeToOpen, `${series}-${number}`)));
      await player.page.evaluate(() => (location.hash = "puzzles"));
      await player.button("puzzle-daily").waitFor();
    }
    times.sort((one, other) => one - other);
    console.log(`${series} at level ${level}: median ${times[EACH >> 1]} ms, worst ${times.at(-1)} ms`);
  }
  await context.close();
}

// Each deal is the first thing that its page does, so it includes starting the worker and solving the game.
for (const rules of RULES) {
  const times = [];
  for (const stage of STAGES) {
    const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block", ...SMALL });
    const text = JSON.stringify(JSON.stringify({ version: 2, runs: { [rules]: { won: stage.won } } }));
    await context.addInitScript((/** @type {string} */ text) => localStorage.setItem("four-in-orbit.save", text), text);
    const player = await Player.open(context, site.url, SMALL);
    await player.still();
    times.push(Math.round(await player.page.evaluate(timeToOpen, `new/${rules}-${stage.opponent}`)));
    await context.close();
  }
  console.log(`deals of ${rules}: ${times.join(" ")} ms`);
}

await browser.close();
site.stop();
